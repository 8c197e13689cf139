//! Work that is done later: when signals change, when an owner goes, or when the browser calls.

use std::pin::Pin;

use leptos::ev::EventDescriptor;
use leptos::prelude::{WindowListenerHandle, untrack, window_event_listener_untyped};
use wasm_bindgen::JsCast;

use super::{Held, staging, tasks};

pub struct Effect;

impl Effect {
    /// Runs soon, and again whenever a signal that it read changes.
    #[expect(clippy::new_ret_no_self, reason = "Leptos's is called so, and no effect here needs a handle")]
    pub fn new(run: impl FnMut() + 'static) {
        #[inline(never)]
        fn start(mut run: Box<dyn FnMut()>) {
            leptos::prelude::Effect::new(move |_| {
                if !staging::effect_must_wait() {
                    run();
                }
            });
        }
        start(Box::new(run));
    }

    /// Gives `handle` each new result of `watched` and the one before. `at_once` gives it the first too.
    pub fn watch<T: 'static>(
        watched: impl Fn() -> T + 'static,
        mut handle: impl FnMut(&T, Option<&T>) + 'static,
        at_once: bool,
    ) {
        let mut last = None;
        Self::new(move || {
            let now = watched();
            if at_once || last.is_some() {
                untrack(|| handle(&now, last.as_ref()));
            }
            last = Some(now);
        });
    }
}

pub fn on_cleanup(tidy: impl FnOnce() + Held) {
    #[inline(never)]
    fn register(tidy: Box<dyn FnOnce() + Send + Sync>) {
        leptos::prelude::on_cleanup(tidy);
    }
    register(Box::new(tidy));
}

/// Runs once every view has caught up with what has happened so far.
pub fn request_animation_frame(run: impl FnOnce() + 'static) {
    #[inline(never)]
    fn request(run: Box<dyn FnOnce()>) {
        leptos::prelude::request_animation_frame(|| match tasks::are_waiting() {
            true => tasks::with_unhurried(true, || spawn_local(async { run() })),
            false => run(),
        });
    }
    request(Box::new(run));
}

pub fn spawn_local(task: impl Future<Output = ()> + 'static) {
    #[inline(never)]
    fn spawn(task: Pin<Box<dyn Future<Output = ()>>>) {
        leptos::task::spawn_local(task);
    }
    spawn(Box::pin(task));
}

pub fn window_event_listener<E: EventDescriptor<EventType: JsCast>>(
    event: E,
    hear: impl Fn(E::EventType) + 'static,
) -> WindowListenerHandle {
    #[inline(never)]
    fn listen(name: &str, hear: Box<dyn Fn(web_sys::Event)>) -> WindowListenerHandle {
        window_event_listener_untyped(name, hear)
    }
    listen(&event.name(), Box::new(move |event| hear(event.unchecked_into())))
}
