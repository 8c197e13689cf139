//! Views whose code is downloaded when they are first shown.

use super::Button;
use crate::platform::Rest;
use crate::prelude::*;

/// Draws a view that no first move needs. Until its code has arrived, a notice stands in for it.
/// Put it inside a dialog, not round one, so that the dialog opens at once.
pub fn later(draw: impl Fn() -> View + 'static) -> View {
    when_loaded(Box::new(move |rest| rest.beyond_first_part(&draw)))
}

fn when_loaded(draw: Box<dyn Fn(Rest) -> View>) -> View {
    if let Some(rest) = Rest::now() {
        return untrack(|| draw(rest));
    }
    let arrived = RwSignal::new(None);
    let load = move || {
        arrived.set(None);
        spawn_local(async move { arrived.set(Some(Rest::load().await)) });
    };
    load();
    let view = move || match arrived.get() {
        Some(Ok(rest)) => untrack(|| draw(rest)),
        None => view! { <p class="notice" role="status">{tr!("boot-loading")}</p> },
        Some(Err(cause)) => view! {
            <div class="notice" role="alert" title=cause>
                <p>{tr!("rest-failed")}</p>
                <Button action="load-again" label=tr!("rest-retry") on_press=load />
            </div>
        },
    };
    view.into_view()
}
