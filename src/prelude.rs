//! What a component needs: Leptos, with the site's smaller views and signals in place of its own.

pub use leptos::component;
pub use leptos::prelude::{
    Owner, WindowListenerHandle, document, event_target_checked, event_target_value, expect_context,
    provide_context, untrack, window,
};

pub use crate::markup::{CollectView, IntoView, NodeRef, View, view};
pub use crate::reactive::*;
