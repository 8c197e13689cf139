//! A value that can be changed.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use leptos::prelude::{GetUntracked, Notify, Set, Track, UpdateUntracked};

use super::read::{gone, share};
use super::{Held, Read, Shared, handle};

#[derive(Clone, Copy)]
struct Erased(leptos::prelude::RwSignal<Shared>);

pub struct RwSignal<T>(Erased, PhantomData<T>);

handle!(RwSignal<T>);

/// A signal's value, which goes back to it when this is dropped.
pub struct Writing<T>(Box<Loan>, PhantomData<T>);

struct Loan {
    signal: Erased,
    value: Shared,
    is_tracked: bool,
}

impl Drop for Loan {
    fn drop(&mut self) {
        self.signal.swap(&mut self.value);
        if self.is_tracked {
            self.signal.0.notify();
        }
    }
}

impl Erased {
    #[inline(never)]
    fn new(value: Shared) -> Self {
        Self(leptos::prelude::RwSignal::new(value))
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

    #[inline(never)]
    fn set(self, value: Shared) {
        self.0.try_set(value);
    }

    fn swap(self, other: &mut Shared) {
        self.0.try_update_untracked(|value| std::mem::swap(value, other));
    }

    #[inline(never)]
    fn lend(self) -> Box<Loan> {
        let mut value = share(());
        self.swap(&mut value);
        Box::new(Loan { signal: self, value, is_tracked: true })
    }
}

impl<T: Held> RwSignal<T> {
    #[inline(never)]
    pub fn new(value: T) -> Self {
        Self(Erased::new(share(value)), PhantomData)
    }

    /// Does nothing once the signal's owner has gone.
    #[inline(never)]
    pub fn set(self, value: T) {
        self.0.set(share(value));
    }

    pub fn is_disposed(self) -> bool {
        self.load(false).is_none()
    }
}

impl<T: Held + Clone> RwSignal<T> {
    #[inline(never)]
    pub fn write(self) -> Writing<T> {
        let mut writing = Writing(self.0.lend(), PhantomData);
        if Arc::strong_count(&writing.0.value) > 1 {
            writing.0.value = share(T::clone(&writing));
        }
        writing
    }

    /// Changes the value, and tells nobody.
    pub fn write_untracked(self) -> Writing<T> {
        let mut writing = self.write();
        writing.0.is_tracked = false;
        writing
    }

    /// Does nothing once the signal's owner has gone.
    pub fn update(self, change: impl FnOnce(&mut T)) {
        if !self.is_disposed() {
            change(&mut self.write());
        }
    }
}

impl<T: Held + Default> Default for RwSignal<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: Held> Read for RwSignal<T> {
    type Value = T;

    fn load(self, tracked: bool) -> Option<Shared> {
        self.0.load(tracked)
    }

    fn track(self) {
        self.0.track();
    }
}

impl<T: Held> Deref for Writing<T> {
    type Target = T;

    #[inline(never)]
    fn deref(&self) -> &T {
        self.0.value.downcast_ref().unwrap_or_else(|| gone())
    }
}

impl<T: Held> DerefMut for Writing<T> {
    #[inline(never)]
    fn deref_mut(&mut self) -> &mut T {
        Arc::get_mut(&mut self.0.value).and_then(|value| value.downcast_mut()).unwrap_or_else(|| gone())
    }
}
