//! A value worked out from others, which wakes its subscribers only when it differs.

use std::marker::PhantomData;

use leptos::prelude::{GetUntracked, Track};

use super::read::{gone, share};
use super::{Held, Read, Shared, handle};

#[derive(Clone, Copy)]
struct Erased(leptos::prelude::Memo<Shared>);

pub struct Memo<T>(Erased, PhantomData<T>);

handle!(Memo<T>);

trait Formula: Held {
    /// The new value, unless it equals the last.
    fn next(&self, last: Option<&Shared>) -> Option<Shared>;
}

struct Typed<T, F>(F, PhantomData<T>);

impl<T: Held + PartialEq, F: Fn(Option<&T>) -> T + Held> Formula for Typed<T, F> {
    fn next(&self, last: Option<&Shared>) -> Option<Shared> {
        let last = as_typed(last);
        if_changed(self.0(last), last)
    }
}

#[inline(never)]
fn as_typed<T: Held>(last: Option<&Shared>) -> Option<&T> {
    last?.downcast_ref()
}

#[inline(never)]
fn if_changed<T: Held + PartialEq>(value: T, last: Option<&T>) -> Option<Shared> {
    (last != Some(&value)).then(|| share(value))
}

impl Erased {
    #[inline(never)]
    fn new(formula: Box<dyn Formula>) -> Self {
        Self(leptos::prelude::Memo::new_owning(move |last| match formula.next(last.as_ref()) {
            Some(next) => (next, true),
            None => (last.unwrap_or_else(|| gone()), false),
        }))
    }

    #[inline(never)]
    fn load(self, tracked: bool) -> Option<Shared> {
        if tracked {
            self.track();
        }
        self.0.try_get_untracked()
    }

    #[inline(never)]
    fn track(self) {
        self.0.track();
    }
}

impl<T: Held + PartialEq> Memo<T> {
    /// `formula` is given its last value, and runs only when the memo is read.
    pub fn new(formula: impl Fn(Option<&T>) -> T + Held) -> Self {
        Self(Erased::new(Box::new(Typed(formula, PhantomData))), PhantomData)
    }
}

impl<T: Held> Read for Memo<T> {
    type Value = T;

    fn load(self, tracked: bool) -> Option<Shared> {
        self.0.load(tracked)
    }

    fn track(self) {
        self.0.track();
    }
}
