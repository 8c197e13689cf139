//! Spreads the drawing of the first page over short tasks. Its code is compiled as it first runs,
//! which on a slow device would otherwise freeze the loading screen.

use std::cell::{Cell, RefCell};

use leptos::prelude::{ArcTrigger, Notify, Track};

const SLICE_MILLIS: f64 = 7.0;

thread_local! {
    /// When the present slice ends, while the first page is being drawn outside the document.
    static DEADLINE: Cell<Option<f64>> = const { Cell::new(None) };
    static VIEWS: Waiting = Waiting::default();
    static EFFECTS: Waiting = Waiting::default();
}

#[derive(Default)]
struct Waiting(RefCell<Option<ArcTrigger>>);

impl Waiting {
    /// Has whatever is running run again at [`Waiting::release`].
    fn join(&self) {
        self.0.borrow_mut().get_or_insert_default().track();
    }

    fn release(&self) -> bool {
        self.0.take().inspect(Notify::notify).is_some()
    }
}

/// Starts a slice, and says whether any view was waiting for one.
pub fn next_slice() -> bool {
    DEADLINE.set(Some(js_sys::Date::now() + SLICE_MILLIS));
    VIEWS.with(Waiting::release)
}

/// To be called once the page is in the document.
pub fn finish() {
    DEADLINE.set(None);
    VIEWS.with(Waiting::release);
    EFFECTS.with(Waiting::release);
}

/// Whether a view's closure is to do nothing until it is run again.
pub fn view_must_wait() -> bool {
    DEADLINE.get().filter(|&end| js_sys::Date::now() > end).inspect(|_| VIEWS.with(Waiting::join)).is_some()
}

/// The same for an effect, which may need its elements to be in the document.
pub(super) fn effect_must_wait() -> bool {
    DEADLINE.get().inspect(|_| EFFECTS.with(Waiting::join)).is_some()
}
