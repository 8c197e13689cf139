//! A view in the page, which Leptos's renderer mounts and keeps up to date.

use std::borrow::Cow;

use leptos::prelude::RenderEffect;
use leptos::tachys::renderer::Rndr;
use leptos::tachys::view::iterators::VecState;
use leptos::tachys::view::{Mountable, Render};
use web_sys::{Comment, Element, Node, Text};

use super::View;
use super::rows::Rows;
use super::template::Tree;
use super::view::{Content, Source};
use crate::reactive::{staging, tasks};

pub struct Drawn(State);

enum State {
    /// Holds the place.
    Nothing(Comment),
    Text(Text, Cow<'static, str>),
    Element(Tree),
    List(VecState<Drawn>),
    Live(RenderEffect<Drawn>),
    Rows(Rows),
}

fn live(mut source: Box<dyn Source<View>>) -> RenderEffect<Drawn> {
    let mut has_run = false;
    RenderEffect::new(move |drawn| {
        has_run = has_run || !staging::view_must_wait();
        let view = if has_run { source.get() } else { View::default() };
        let Some(mut drawn) = drawn else { return view.build() };
        view.rebuild(&mut drawn);
        drawn
    })
}

impl Render for View {
    type State = Drawn;

    fn build(self) -> Drawn {
        let drawn = self.0.and_then(|content| {
            Some(Drawn(match *content {
                Content::Unhurried(view) => return Some(tasks::with_unhurried(true, || view.build())),
                Content::Text(text) => State::Text(Rndr::create_text_node(&text), text),
                Content::Element(filled) => State::Element(filled.build()?),
                Content::List(views) => State::List(views.build()),
                Content::Rows(parent, rows) => State::Rows(Rows::build(&parent, rows)),
                Content::Live(source) => State::Live(live(source)),
            }))
        });
        drawn.unwrap_or_else(|| Drawn(State::Nothing(Rndr::create_placeholder())))
    }

    fn rebuild(self, drawn: &mut Drawn) {
        match (self.0.map(|content| *content), &mut drawn.0) {
            (None, State::Nothing(_)) => {}
            (Some(Content::Text(text)), State::Text(node, shown)) => {
                if text != *shown {
                    Rndr::set_text(node, &text);
                    *shown = text;
                }
            }
            (Some(Content::Element(filled)), State::Element(tree)) if filled.fits(tree) => {
                filled.refill(tree)
            }
            (Some(Content::List(views)), State::List(list)) => views.rebuild(list),
            (Some(Content::Rows(_, rows)), State::Rows(shown)) => shown.follow(rows),
            (content, _) => {
                let mut fresh = content.map_or_else(Self::default, Self::of).build();
                drawn.insert_before_this(&mut fresh);
                drawn.unmount();
                *drawn = fresh;
            }
        }
    }
}

impl Drop for Drawn {
    /// An effect keeps its value until its task next runs. The effects in that must stop now, with their signals.
    fn drop(&mut self) {
        if let State::Live(effect) = &self.0 {
            effect.take_value();
        }
    }
}

impl Drawn {
    fn nodes_mut(&mut self) -> &mut dyn Mountable {
        match &mut self.0 {
            State::Nothing(comment) => comment,
            State::Text(node, _) => node,
            State::Element(tree) => &mut tree.root,
            State::List(list) => list,
            State::Live(effect) => effect,
            State::Rows(rows) => rows,
        }
    }

    fn nodes(&self) -> &dyn Mountable {
        match &self.0 {
            State::Nothing(comment) => comment,
            State::Text(node, _) => node,
            State::Element(tree) => &tree.root,
            State::List(list) => list,
            State::Live(effect) => effect,
            State::Rows(rows) => rows,
        }
    }
}

impl Mountable for Drawn {
    fn unmount(&mut self) {
        self.nodes_mut().unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.nodes_mut().mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.nodes().insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.nodes().elements()
    }
}
