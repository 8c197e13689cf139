//! What an attribute, a class, a style or a property is set to.

use std::borrow::Cow;

use super::view::Source;
use crate::reactive::{Held, Memo, Read, RwSignal, Signal};

/// `None` takes an attribute away, and so does `false`.
pub type Text = Option<Cow<'static, str>>;

pub struct Value(pub(super) Setting);

pub(super) enum Setting {
    Fixed(Text),
    Live(Box<dyn Source<Text>>),
}

pub trait IntoText {
    fn into_text(self) -> Text;
}

impl IntoText for String {
    fn into_text(self) -> Text {
        Some(self.into())
    }
}

impl IntoText for &'static str {
    fn into_text(self) -> Text {
        Some(self.into())
    }
}

impl IntoText for Cow<'static, str> {
    fn into_text(self) -> Text {
        Some(self)
    }
}

impl IntoText for bool {
    fn into_text(self) -> Text {
        self.then_some("").into_text()
    }
}

impl<T: IntoText> IntoText for Option<T> {
    fn into_text(self) -> Text {
        self?.into_text()
    }
}

impl<F: FnMut() -> T, T: IntoText> Source<Text> for F {
    fn get(&mut self) -> Text {
        self().into_text()
    }
}

/// The box keeps the code that hands a value over small.
pub trait IntoValue {
    fn into_value(self) -> Box<Value>;
}

#[inline(never)]
fn fixed(value: impl IntoText) -> Box<Value> {
    Box::new(Value(Setting::Fixed(value.into_text())))
}

#[inline(never)]
fn live(source: Box<dyn Source<Text>>) -> Box<Value> {
    Box::new(Value(Setting::Live(source)))
}

macro_rules! fixed_values {
    ($($kind:ty),*) => {$(
        impl IntoValue for $kind {
            fn into_value(self) -> Box<Value> {
                fixed(self)
            }
        }
    )*};
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl IntoText for $kind {
            fn into_text(self) -> Text {
                self.to_string().into_text()
            }
        }
        fixed_values!($kind);
    )*};
}

macro_rules! signals {
    ($($kind:ident),*) => {$(
        impl<T: IntoText + Clone + Held> IntoValue for $kind<T> {
            fn into_value(self) -> Box<Value> {
                (move || self.get()).into_value()
            }
        }
    )*};
}

fixed_values!(String, &'static str, Cow<'static, str>, bool);
numbers!(u8, u32, usize, i32, f32, f64);
signals!(Memo, RwSignal, Signal);

impl<T: IntoText> IntoValue for Option<T> {
    fn into_value(self) -> Box<Value> {
        fixed(self)
    }
}

impl<F: FnMut() -> T + 'static, T: IntoText> IntoValue for F {
    fn into_value(self) -> Box<Value> {
        live(Box::new(self))
    }
}
