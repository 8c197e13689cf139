//! A view, and the things that can be made into one.

use std::borrow::Cow;

use leptos::prelude::Owner;

use super::Row;
use super::template::Filled;
use crate::reactive::{Held, Memo, Read, Signal};

/// Something to draw. It is one pointer, which keeps the code that passes it about small.
#[must_use]
#[derive(Default)]
pub struct View(pub(super) Option<Box<Content>>);

pub(super) enum Content {
    Text(Cow<'static, str>),
    Element(Filled),
    List(Vec<View>),
    Live(Box<dyn Source<View>>),
    Unhurried(View),
    Rows(Owner, Vec<Row>),
}

/// A closure that is run again when a signal that it read changes. `dyn FnMut` has a larger table.
pub(super) trait Source<T> {
    fn get(&mut self) -> T;
}

impl<F: FnMut() -> V, V: IntoView> Source<View> for F {
    fn get(&mut self) -> View {
        self().into_view()
    }
}

impl View {
    #[inline(never)]
    pub(super) fn of(content: Content) -> Self {
        Self(Some(Box::new(content)))
    }

    #[inline(never)]
    pub fn list() -> Self {
        Self::of(Content::List(Vec::new()))
    }

    /// This view and then another.
    #[inline(never)]
    pub fn and(mut self, next: Self) -> Self {
        match self.0.as_deref_mut() {
            Some(Content::List(views)) => views.push(next),
            _ => return Self::of(Content::List(vec![self, next])),
        }
        self
    }

    /// The same view, whose changes can wait until those of the others have been painted.
    pub fn unhurried(self) -> Self {
        Self::of(Content::Unhurried(self))
    }

    /// Drawn again over an earlier list of rows, it keeps the elements of those whose keys remain.
    /// They belong to `parent`, since a closure that lists them is cleaned up each time that it runs.
    #[inline(never)]
    pub fn rows(parent: &Owner, rows: Vec<Row>) -> Self {
        Self::of(Content::Rows(parent.clone(), rows))
    }

    #[inline(never)]
    fn live(source: Box<dyn Source<Self>>) -> Self {
        Self::of(Content::Live(source))
    }
}

pub trait IntoView {
    fn into_view(self) -> View;
}

impl IntoView for View {
    #[inline(always)]
    fn into_view(self) -> View {
        self
    }
}

impl IntoView for () {
    fn into_view(self) -> View {
        View::default()
    }
}

impl IntoView for String {
    #[inline(never)]
    fn into_view(self) -> View {
        View::of(Content::Text(self.into()))
    }
}

impl IntoView for &'static str {
    #[inline(never)]
    fn into_view(self) -> View {
        View::of(Content::Text(self.into()))
    }
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl IntoView for $kind {
            fn into_view(self) -> View {
                self.to_string().into_view()
            }
        }
    )*};
}

numbers!(u8, u32, usize);

impl<A: IntoView, B: IntoView> IntoView for (A, B) {
    fn into_view(self) -> View {
        View::list().and(self.0.into_view()).and(self.1.into_view())
    }
}

impl<V: IntoView> IntoView for Option<V> {
    fn into_view(self) -> View {
        self.map_or_else(View::default, V::into_view)
    }
}

impl<V: IntoView> IntoView for Vec<V> {
    fn into_view(self) -> View {
        self.collect_view()
    }
}

impl<V: IntoView, const N: usize> IntoView for [V; N] {
    fn into_view(self) -> View {
        self.collect_view()
    }
}

impl<F: FnMut() -> V + 'static, V: IntoView> IntoView for F {
    fn into_view(self) -> View {
        View::live(Box::new(self))
    }
}

impl<V: IntoView + Clone + Held> IntoView for Memo<V> {
    fn into_view(self) -> View {
        (move || self.get()).into_view()
    }
}

impl<V: IntoView + Clone + Held> IntoView for Signal<V> {
    fn into_view(self) -> View {
        (move || self.get()).into_view()
    }
}

pub trait CollectView {
    fn collect_view(self) -> View;
}

impl<I: IntoIterator<Item: IntoView>> CollectView for I {
    fn collect_view(self) -> View {
        let mut list = View::list();
        for item in self {
            list = list.and(item.into_view());
        }
        list
    }
}
