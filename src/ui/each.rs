//! Views that come and go, or wait.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use crate::markup::Row;
use crate::prelude::*;
use crate::route::Settings;

/// A keyed list, as Leptos's `<For>` is.
#[component]
pub fn Each<List, Items, Item, Keying, Key, Drawing, Drawn>(
    each: List,
    key: Keying,
    children: Drawing,
) -> View
where
    List: Fn() -> Items + 'static,
    Items: IntoIterator<Item = Item>,
    Item: 'static,
    Keying: Fn(&Item) -> Key + 'static,
    Key: Hash,
    Drawing: Fn(Item) -> Drawn + 'static,
    Drawn: IntoView,
{
    let (parent, children) = (Owner::new(), Rc::new(children));
    let rows = move || {
        let mut rows = Vec::new();
        for item in each() {
            let (mut hasher, draw) = (DefaultHasher::new(), Rc::clone(&children));
            key(&item).hash(&mut hasher);
            rows.push(Row { key: hasher.finish(), draw: Box::new(move || draw(item).into_view()) });
        }
        View::rows(&parent, rows)
    };
    rows.into_view()
}

/// On a slow device, lets a move be painted before this view of it changes. With no pace, nothing waits.
pub fn unhurried(view: View) -> View {
    if Settings::current().pace > 0.0 { view.unhurried() } else { view }
}

/// Draws a view afresh each time that a condition comes to hold, as Leptos's `<Show>` does.
pub fn when(holds: impl Fn() -> bool + Send + Sync + 'static, draw: impl Fn() -> View + 'static) -> View {
    let holds = Memo::new(move |_| holds());
    (move || holds.get().then(&draw)).into_view()
}
