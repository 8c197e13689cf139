//! Runs Leptos's tasks. Those of an unhurried view go last, and if the rest of a change was slow to
//! make, they wait until it has been painted.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::{Poll, Waker};

use any_spawner::{CustomExecutor, Executor, PinnedFuture, PinnedLocalFuture};
use js_sys::Date;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen(js_namespace = boardAndBone)]
extern "C" {
    #[wasm_bindgen(js_name = painted)]
    fn next_paint() -> js_sys::Promise;
}

/// A change that has taken this long is painted as it stands.
const SLOW_MILLIS: f64 = 5.0;
/// Work that starts this long after the last belongs to another change.
const PAUSE_MILLIS: f64 = 3.0;

thread_local! {
    /// When the latest run of unbroken work began, and when it was last seen going on.
    static SPELL: Cell<(f64, f64)> = const { Cell::new((0.0, 0.0)) };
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

/// Does `work`, counting it towards the present change. It is told how long that has taken so far.
pub fn timed<T>(work: impl FnOnce(f64) -> T) -> T {
    let ((began, seen), now) = (SPELL.get(), Date::now());
    let began = if now - seen > PAUSE_MILLIS { now } else { began };
    let result = work(now - began);
    SPELL.set((began, Date::now()));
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

/// How far an unhurried task that has been woken is from running.
#[derive(Clone, Copy)]
enum Turn {
    Woken,
    /// It has gone to the back of the queue.
    Last,
    /// It waits until there have been more paints than this.
    AfterPaint(u32),
}

struct Tasks;

impl CustomExecutor for Tasks {
    fn spawn(&self, task: PinnedFuture<()>) {
        self.spawn_local(task);
    }

    fn spawn_local(&self, mut task: PinnedLocalFuture<()>) {
        let is_unhurried = IS_UNHURRIED.get();
        let mut turn = Turn::Woken;
        spawn_local(poll_fn(move |context| {
            timed(|millis| {
                match turn {
                    Turn::Woken if is_unhurried => {
                        turn = Turn::Last;
                        context.waker().wake_by_ref();
                    }
                    Turn::Last if millis >= SLOW_MILLIS || are_waiting() => {
                        turn = Turn::AfterPaint(PAINTS.get());
                        wake_after_paint(context.waker());
                    }
                    Turn::AfterPaint(paints) if paints == PAINTS.get() => {}
                    _ => {
                        turn = Turn::Woken;
                        return with_unhurried(is_unhurried, || task.as_mut().poll(context));
                    }
                }
                Poll::Pending
            })
        }));
    }

    /// The browser's own queue drives them.
    fn poll_local(&self) {}
}
