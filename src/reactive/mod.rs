//! Leptos's signals, memos and effects, with their values and closures behind pointers.
//!
//! Leptos's own are generic, so the page would hold their machinery once for each type and closure.
//! These have the same names and behaviour, and pay for an allocation in its place.

mod effect;
mod memo;
mod read;
mod signal;
pub mod staging;
mod stored;
pub mod tasks;
#[cfg(test)]
mod tests;

pub use effect::{Effect, on_cleanup, request_animation_frame, spawn_local, window_event_listener};
pub use memo::Memo;
pub use read::Read;
pub use signal::RwSignal;
pub use stored::{Callback, Signal, StoredValue};

type Shared = std::sync::Arc<dyn std::any::Any + Send + Sync>;

/// What a signal can hold.
pub trait Held: Send + Sync + 'static {}

impl<T: Send + Sync + 'static> Held for T {}

/// A handle is `Copy` whatever it leads to, which `derive` cannot express.
macro_rules! handle {
    ($name:ident<$($type:ident),+>) => {
        impl<$($type),+> Clone for $name<$($type),+> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<$($type),+> Copy for $name<$($type),+> {}
    };
}

pub(crate) use handle;
