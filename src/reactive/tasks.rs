//! Runs Leptos's tasks. Those of an unhurried view wait until the rest of a change has been painted.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::{Poll, Waker};

use any_spawner::{CustomExecutor, Executor, PinnedFuture, PinnedLocalFuture};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen(js_namespace = boardAndBone)]
extern "C" {
    #[wasm_bindgen(js_name = painted)]
    fn next_paint() -> js_sys::Promise;
}

thread_local! {
    /// Whether a task that is started now is unhurried.
    static IS_UNHURRIED: Cell<bool> = const { Cell::new(false) };
    static WAITING: RefCell<Vec<Waker>> = const { RefCell::new(Vec::new()) };
    /// Counts the paints that tasks have waited for.
    static PAINTS: Cell<u32> = const { Cell::new(0) };
}

/// Waits until the page has been painted as it now stands, or until it is clear that it is hidden.
pub async fn painted() {
    let _ = JsFuture::from(next_paint()).await;
}

pub fn start() {
    let _ = Executor::init_local_custom_executor(Tasks);
}

/// Does `work`, and makes the tasks that it starts unhurried or not.
pub fn with_unhurried<T>(is_unhurried: bool, work: impl FnOnce() -> T) -> T {
    let before = IS_UNHURRIED.replace(is_unhurried);
    let result = work();
    IS_UNHURRIED.set(before);
    result
}

/// Whether some view has yet to catch up.
pub(super) fn are_waiting() -> bool {
    WAITING.with_borrow(|waiting| !waiting.is_empty())
}

fn wake_after_paint(waker: &Waker) {
    if !are_waiting() {
        spawn_local(async {
            painted().await;
            PAINTS.set(PAINTS.get().wrapping_add(1));
            WAITING.take().into_iter().for_each(Waker::wake);
        });
    }
    WAITING.with_borrow_mut(|waiting| waiting.push(waker.clone()));
}

struct Tasks;

impl CustomExecutor for Tasks {
    fn spawn(&self, task: PinnedFuture<()>) {
        self.spawn_local(task);
    }

    fn spawn_local(&self, mut task: PinnedLocalFuture<()>) {
        let is_unhurried = IS_UNHURRIED.get();
        let mut waiting_since = None;
        spawn_local(poll_fn(move |context| {
            if is_unhurried && *waiting_since.get_or_insert(PAINTS.get()) == PAINTS.get() {
                wake_after_paint(context.waker());
                return Poll::Pending;
            }
            waiting_since = None;
            with_unhurried(is_unhurried, || task.as_mut().poll(context))
        }));
    }

    /// The browser's own queue drives them.
    fn poll_local(&self) {}
}
