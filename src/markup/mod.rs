//! What `view!` makes. All views are of one type, so the page holds one copy of Leptos's renderer.

mod drawn;
mod node_ref;
mod rows;
mod template;
mod value;
mod view;

pub use bones_markup::view;
pub use drawn::mount;
pub use node_ref::NodeRef;
pub use rows::Row;
pub use template::Template;
pub use view::{CollectView, IntoView, View};
