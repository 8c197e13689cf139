//! The root of the component tree, which lasts as long as the page.

use leptos::prelude::Owner;
use leptos::tachys::renderer::Rndr;
use leptos::tachys::view::{Mountable, Render};
use web_sys::Element;

use super::View;
use super::drawn::Drawn;
use crate::reactive::{staging, tasks};

pub struct Root {
    component: fn() -> View,
    owner: Owner,
    drawn: Option<Drawn>,
}

impl Root {
    pub fn new(component: fn() -> View) -> Self {
        tasks::start();
        Self { component, owner: Owner::new(), drawn: None }
    }

    /// Draws for a moment outside the document, and says whether there may be more to draw.
    pub fn prepare(&mut self) -> bool {
        let has_work = staging::next_slice() || self.drawn.is_none();
        self.drawn();
        has_work
    }

    /// Puts the tree in the document, drawing whatever [`Root::prepare`] has not.
    pub fn mount(&mut self, parent: &Element) {
        self.drawn().mount(parent, None);
        staging::finish();
    }

    fn drawn(&mut self) -> &mut Drawn {
        self.drawn.get_or_insert_with(|| {
            let mut drawn = self.owner.with(|| (self.component)().build());
            // A view can be replaced only while it has a parent.
            drawn.mount(&Rndr::create_element("div", None), None);
            drawn
        })
    }
}
