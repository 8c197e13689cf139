//! A tree of elements, made by following the steps that `view!` wrote.
//!
//! Each step is a line that starts with its sign: `<` or `[` opens an HTML or an SVG element and `>`
//! closes it, `=` is a fixed attribute and `'` fixed text. The others each take the next hole: `{` a
//! child, `?` an attribute, `.` a class, `%` a style, `:` a property, `@` or `^` a listener, `#` a node ref.

use leptos::ev::EventDescriptor;
use leptos::prelude::{Owner, RenderEffect};
use leptos::tachys::renderer::{RemoveEventHandler, Rndr};
use leptos::tachys::view::{Mountable, Render};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};

use super::View;
use super::drawn::Drawn;
use super::node_ref::{NodeRef, Reference};
use super::value::{IntoValue, Setting, Text, Value};
use super::view::Content;
use crate::reactive::tasks;

const SVG: &str = "http://www.w3.org/2000/svg";

/// A template whose holes are being filled, in order.
pub struct Template(Box<Filled>);

pub(super) struct Filled {
    steps: &'static str,
    holes: Vec<Hole>,
}

enum Hole {
    Child(View),
    Value(Box<Value>),
    Listener(Option<Owner>, Box<dyn Listener>),
    Reference(Reference),
}

trait Listener {
    fn hear(&mut self, event: JsValue);
}

struct Handler<E, F>(F, std::marker::PhantomData<E>);

impl<E: JsCast, F: FnMut(E)> Listener for Handler<E, F> {
    fn hear(&mut self, event: JsValue) {
        self.0(event.unchecked_into());
    }
}

impl Template {
    #[inline(never)]
    pub fn new(steps: &'static str) -> Self {
        Self(Box::new(Filled { steps, holes: Vec::new() }))
    }

    #[inline(never)]
    pub fn child(self, view: View) -> Self {
        self.fill(Hole::Child(view))
    }

    #[inline(always)]
    pub fn value(self, value: impl IntoValue) -> Self {
        self.set(value.into_value())
    }

    #[inline(always)]
    pub fn on<E>(self, _event: E, handle: impl FnMut(E::EventType) + 'static) -> Self
    where
        E: EventDescriptor<EventType: JsCast + 'static>,
    {
        self.listen(Box::new(Handler(handle, std::marker::PhantomData)))
    }

    pub fn node_ref<T>(self, node_ref: NodeRef<T>) -> Self {
        self.fill(Hole::Reference(node_ref.0))
    }

    #[inline(never)]
    pub fn finish(self) -> View {
        View::of(Content::Element(*self.0))
    }

    #[inline(never)]
    fn set(self, value: Box<Value>) -> Self {
        self.fill(Hole::Value(value))
    }

    #[inline(never)]
    fn listen(self, listener: Box<dyn Listener>) -> Self {
        self.fill(Hole::Listener(Owner::current(), listener))
    }

    fn fill(mut self, hole: Hole) -> Self {
        self.0.holes.push(hole);
        self
    }
}

/// A template in the page.
pub(super) struct Tree {
    steps: &'static str,
    pub root: Element,
    slots: Vec<Slot>,
}

/// A hole in the page: its element, its step, and what must be kept for as long as it is there.
struct Slot {
    element: Element,
    step: &'static str,
    held: Held,
}

enum Held {
    Child(Drawn),
    Fixed(Text),
    Live { _effect: RenderEffect<Text> },
    Listener { _handle: RemoveEventHandler<Element> },
    Nothing,
}

impl Filled {
    pub fn build(self) -> Option<Tree> {
        let (mut holes, mut slots) = (self.holes.into_iter(), Vec::new());
        let mut open: Vec<Element> = Vec::new();
        for step in self.steps.split('\n') {
            let (sign, name) = step.split_at(1);
            if let "<" | "[" = sign {
                let element = Rndr::create_element(name, (sign == "[").then_some(SVG));
                open.last().inspect(|parent| Rndr::insert_node(parent, &element, None));
                open.push(element);
                continue;
            }
            let element = open.last()?;
            match sign {
                ">" => drop(open.pop()),
                "=" => {
                    let (name, value) = name.split_once(' ')?;
                    Rndr::set_attribute(element, Rndr::intern(name), Rndr::intern(value));
                }
                "'" => Rndr::insert_node(element, &Rndr::create_text_node(name), None),
                _ => {
                    let mut slot = Slot { element: element.clone(), step, held: Held::Fixed(None) };
                    slot.fill(holes.next()?);
                    slots.push(slot);
                }
            }
        }
        Some(Tree { steps: self.steps, root: open.into_iter().next()?, slots })
    }

    pub fn fits(&self, tree: &Tree) -> bool {
        self.steps == tree.steps
    }

    /// Keeps the elements of a tree that it [fits](Self::fits), and changes only what differs.
    pub fn refill(self, tree: &mut Tree) {
        for (slot, hole) in tree.slots.iter_mut().zip(self.holes) {
            slot.fill(hole);
        }
    }
}

impl Slot {
    fn fill(&mut self, hole: Hole) {
        let (element, step) = (&self.element, self.step);
        self.held = match (hole, &mut self.held) {
            (Hole::Child(view), Held::Child(drawn)) => return view.rebuild(drawn),
            (Hole::Child(view), _) => {
                let mut drawn = view.build();
                drawn.mount(element, None);
                Held::Child(drawn)
            }
            (Hole::Value(value), held) => {
                let mut before = if let Held::Fixed(text) = held { Some(text.take()) } else { None };
                match value.0 {
                    Setting::Fixed(text) => Held::Fixed(set(element, step, before, text)),
                    Setting::Live(mut source) => {
                        let element = element.clone();
                        let update = move |last: Option<Text>| {
                            set(&element, step, last.or_else(|| before.take()), source.get())
                        };
                        Held::Live { _effect: RenderEffect::new(update) }
                    }
                }
            }
            (Hole::Listener(owner, mut listener), _) => {
                let owner = owner.unwrap_or_default();
                let hear = Box::new(move |event: JsValue| {
                    #[cfg(debug_assertions)]
                    let _zone = leptos::reactive::diagnostics::SpecialNonReactiveZone::enter();
                    tasks::timed(|_| owner.with(|| listener.hear(event)));
                });
                let _handle = match step.split_at(1) {
                    ("^", name) => Rndr::add_event_listener_use_capture(element, name, hear),
                    (_, name) => Rndr::add_event_listener(element, name, hear),
                };
                Held::Listener { _handle }
            }
            (Hole::Reference(reference), _) => {
                reference.load(element);
                Held::Nothing
            }
        };
    }
}

/// Gives a slot's element the `text`, and returns it. `before` is what it had, if that is known.
fn set(element: &Element, step: &'static str, before: Option<Text>, text: Text) -> Text {
    let (sign, name) = step.split_at(1);
    let style = || element.unchecked_ref::<HtmlElement>().style();
    match (sign, text.as_deref()) {
        // A visitor may have changed a property, and a new list of classes may have dropped one.
        (":", text) if name == "value" => {
            Rndr::set_property_or_value(element, name, &text.unwrap_or("").into())
        }
        (":", text) => Rndr::set_property(element, name, &JsValue::from(text.is_some())),
        (".", text) => drop(element.class_list().toggle_with_force(name, text.is_some())),
        _ if before.as_ref() == Some(&text) => {}
        ("%", text) => drop(style().set_property(Rndr::intern(name), text.unwrap_or(""))),
        (_, Some(text)) => Rndr::set_attribute(element, Rndr::intern(name), text),
        (_, None) => Rndr::remove_attribute(element, name),
    }
    text
}
