//! Values and closures that last as long as their owner, and that nothing subscribes to.

use std::marker::PhantomData;

use leptos::prelude::{GetValue, SetValue, untrack};

use super::read::{Snapshot, gone, share, typed};
use super::{Held, Memo, Read, RwSignal, Shared, handle};

#[derive(Clone, Copy)]
struct Erased(leptos::prelude::StoredValue<Shared>);

pub struct StoredValue<T>(Erased, PhantomData<T>);

handle!(StoredValue<T>);

impl Erased {
    #[inline(never)]
    fn new(value: Shared) -> Self {
        Self(leptos::prelude::StoredValue::new(value))
    }

    #[inline(never)]
    fn load(self) -> Option<Shared> {
        self.0.try_get_value()
    }

    #[inline(never)]
    fn set(self, value: Shared) {
        self.0.set_value(value);
    }
}

impl<T: Held> StoredValue<T> {
    pub fn new(value: T) -> Self {
        Self(Erased::new(share(value)), PhantomData)
    }

    pub fn set_value(self, value: T) {
        self.0.set(share(value));
    }

    #[inline(never)]
    pub fn read_value(self) -> Snapshot<T> {
        typed(self.0.load())
    }

    /// `None` once its owner has gone.
    fn try_read_value(self) -> Option<Snapshot<T>> {
        Some(typed(Some(self.0.load()?)))
    }

    #[inline(never)]
    pub fn get_value(self) -> T
    where
        T: Clone,
    {
        T::clone(&self.read_value())
    }

    pub fn try_get_value(self) -> Option<T>
    where
        T: Clone,
    {
        self.try_read_value().as_deref().cloned()
    }
}

impl<T: Held + Default> Default for StoredValue<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

/// A closure that can be copied.
pub struct Callback<In, Out = ()>(StoredValue<Box<dyn Fn(In) -> Out + Send + Sync>>);

handle!(Callback<In, Out>);

impl<In: 'static, Out: 'static> Callback<In, Out> {
    pub fn new(run: impl Fn(In) -> Out + Held) -> Self {
        Self(StoredValue::new(Box::new(run)))
    }

    #[inline(never)]
    pub fn run(self, input: In) -> Out {
        self.0.read_value()(input)
    }

    /// `None` once its owner has gone.
    pub fn try_run(self, input: In) -> Option<Out> {
        Some(self.0.try_read_value()?(input))
    }
}

impl<F: Fn() + Held> From<F> for Callback<()> {
    fn from(run: F) -> Self {
        Self::new(move |()| run())
    }
}

/// Any value that can be read: a signal, a memo, or a closure that runs at each reading.
pub struct Signal<T>(Callback<(), Shared>, PhantomData<T>);

handle!(Signal<T>);

impl<T: Held> Signal<T> {
    pub fn derive(formula: impl Fn() -> T + Held) -> Self {
        Self(Callback::new(move |()| share(formula())), PhantomData)
    }

    pub fn stored(value: T) -> Self {
        let value = share(value);
        Self(Callback::new(move |()| value.clone()), PhantomData)
    }

    fn of(source: impl Read<Value = T> + Held) -> Self {
        Self(Callback::new(move |()| source.load(true).unwrap_or_else(|| gone())), PhantomData)
    }
}

impl<T: Held> From<Memo<T>> for Signal<T> {
    fn from(memo: Memo<T>) -> Self {
        Self::of(memo)
    }
}

impl<T: Held> From<RwSignal<T>> for Signal<T> {
    fn from(signal: RwSignal<T>) -> Self {
        Self::of(signal)
    }
}

impl From<String> for Signal<String> {
    fn from(text: String) -> Self {
        Self::stored(text)
    }
}

impl<T: Held> Read for Signal<T> {
    type Value = T;

    fn load(self, tracked: bool) -> Option<Shared> {
        if tracked { self.0.try_run(()) } else { untrack(|| self.0.try_run(())) }
    }

    fn track(self) {
        self.load(true);
    }
}
