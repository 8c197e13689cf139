//! A list whose rows keep their elements and their signals for as long as their keys remain.

use leptos::prelude::Owner;
use leptos::tachys::renderer::Rndr;
use leptos::tachys::view::{Mountable, Render};
use web_sys::{Comment, Element, Node};

use super::View;
use super::drawn::Drawn;

/// A row is drawn only when its key is new.
pub struct Row {
    pub key: u64,
    pub draw: Box<dyn FnOnce() -> View>,
}

struct Shown {
    key: u64,
    drawn: Drawn,
    _owner: Owner,
}

pub(super) struct Rows {
    shown: Vec<Shown>,
    end: Comment,
    /// New rows belong to the first. An owner remembers every child that it has had until it is
    /// cleaned up, so the two change places whenever the list is emptied.
    owners: [Owner; 2],
}

impl Row {
    fn build(self, parent: &Owner) -> Shown {
        let owner = parent.child();
        Shown { key: self.key, drawn: owner.with(|| (self.draw)().build()), _owner: owner }
    }
}

impl Rows {
    pub fn build(parent: &Owner, rows: Vec<Row>) -> Self {
        let owners = [parent.child(), parent.child()];
        let mut this = Self { shown: Vec::new(), end: Rndr::create_placeholder(), owners };
        this.follow(rows);
        this
    }

    /// Rows that stay in order are not touched, so they keep the focus and go on animating.
    pub fn follow(&mut self, rows: Vec<Row>) {
        self.shown.retain_mut(|shown| {
            let stays = rows.iter().any(|row| row.key == shown.key);
            if !stays {
                shown.drawn.unmount();
            }
            stays
        });
        if self.shown.is_empty() {
            self.owners.swap(0, 1);
            self.owners[0].cleanup();
        }
        let count = rows.len();
        for (index, row) in rows.into_iter().enumerate() {
            let mut next = match self.shown[index..].iter().position(|shown| shown.key == row.key) {
                Some(0) => continue,
                Some(later) => self.shown.remove(index + later),
                None => row.build(&self.owners[0]),
            };
            match self.shown.get(index) {
                Some(after) => after.drawn.insert_before_this(&mut next.drawn),
                None => self.end.insert_before_this(&mut next.drawn),
            };
            self.shown.insert(index, next);
        }
        // Only a key that was repeated, and no longer is, can be left over.
        self.shown.drain(count..).for_each(|mut shown| shown.drawn.unmount());
    }
}

impl Mountable for Rows {
    fn unmount(&mut self) {
        self.shown.iter_mut().for_each(|shown| shown.drawn.unmount());
        self.end.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.shown.iter_mut().for_each(|shown| shown.drawn.mount(parent, marker));
        self.end.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.shown.iter().any(|shown| shown.drawn.insert_before_this(child))
            || self.end.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.shown.iter().flat_map(|shown| shown.drawn.elements()).collect()
    }
}
