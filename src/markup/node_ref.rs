use std::marker::PhantomData;

use leptos::prelude::{GetUntracked, LocalStorage, RwSignal, Set, Track};
use wasm_bindgen::JsCast;
use web_sys::Element;

/// The element that was given `node_ref=`, once it has been drawn.
pub struct NodeRef<T>(pub(super) Reference, PhantomData<fn() -> T>);

#[derive(Clone, Copy)]
pub(super) struct Reference(RwSignal<Option<Element>, LocalStorage>);

crate::reactive::handle!(NodeRef<T>);

impl Reference {
    #[inline(never)]
    fn new() -> Self {
        Self(RwSignal::new_local(None))
    }

    pub fn load(self, element: &Element) {
        self.0.try_set(Some(element.clone()));
    }

    #[inline(never)]
    fn get(self) -> Option<Element> {
        self.0.track();
        self.0.try_get_untracked()?
    }
}

impl<T: JsCast> NodeRef<T> {
    pub fn new() -> Self {
        Self(Reference::new(), PhantomData)
    }

    /// `None` too once its owner has gone.
    pub fn get(self) -> Option<T> {
        self.0.get().map(JsCast::unchecked_into)
    }
}
