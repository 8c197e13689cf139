//! The ways to read a signal or a memo.

use std::ops::Deref;
use std::sync::Arc;

use super::{Held, Shared};

/// A value as it was when it was read. A later change does not show in it.
pub struct Snapshot<T>(Arc<T>);

impl<T> Deref for Snapshot<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// Only the `try_` methods may be called once the handle's owner has gone.
pub trait Read: Copy {
    type Value: Held;

    /// The value, unless its owner has gone. If `tracked`, whatever is running subscribes to it.
    fn load(self, tracked: bool) -> Option<Shared>;

    /// Subscribes whatever is running, without reading.
    fn track(self);

    #[inline(never)]
    fn read(self) -> Snapshot<Self::Value> {
        typed(self.load(true))
    }

    #[inline(never)]
    fn read_untracked(self) -> Snapshot<Self::Value> {
        typed(self.load(false))
    }

    #[inline(never)]
    fn get(self) -> Self::Value
    where
        Self::Value: Clone,
    {
        Self::Value::clone(&self.read())
    }

    #[inline(never)]
    fn get_untracked(self) -> Self::Value
    where
        Self::Value: Clone,
    {
        Self::Value::clone(&self.read_untracked())
    }

    fn try_get_untracked(self) -> Option<Self::Value>
    where
        Self::Value: Clone,
    {
        self.try_with_untracked(Clone::clone)
    }

    fn with<U>(self, look: impl FnOnce(&Self::Value) -> U) -> U {
        look(&self.read())
    }

    fn with_untracked<U>(self, look: impl FnOnce(&Self::Value) -> U) -> U {
        look(&self.read_untracked())
    }

    fn try_with_untracked<U>(self, look: impl FnOnce(&Self::Value) -> U) -> Option<U> {
        Some(look(&typed(Some(self.load(false)?))))
    }
}

#[inline(never)]
pub(super) fn typed<T: Held>(value: Option<Shared>) -> Snapshot<T> {
    Snapshot(value.and_then(|value| value.downcast().ok()).unwrap_or_else(|| gone()))
}

#[cold]
#[inline(never)]
pub(super) fn gone() -> ! {
    panic!("a signal was used after its owner had gone, or while it was being written")
}

#[inline(never)]
pub(super) fn share<T: Held>(value: T) -> Shared {
    Arc::new(value)
}
