//! What `view!` makes. All views are of one type, so the page holds one copy of Leptos's renderer.

mod drawn;
mod node_ref;
mod root;
mod rows;
mod template;
mod value;
mod view;

pub use bones_markup::view;
pub use node_ref::NodeRef;
pub use root::Root;
pub use rows::Row;
pub use template::Template;
pub use view::{CollectView, IntoView, View};
