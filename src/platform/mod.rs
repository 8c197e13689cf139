//! The browser, wrapped so that nothing it refuses can panic.

pub mod computer;
mod dates;
mod files;
pub mod history;
pub mod host;
mod rest;
pub mod storage;
pub mod venue;
#[cfg_attr(test, allow(dead_code))]
pub mod wording;

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub use dates::{date, file_stamp, sortable_date};
pub use files::{Parcel, can_send, copy, download, send, unpack};
pub use rest::Rest;

/// The element that the site is mounted in.
pub fn app_element() -> HtmlElement {
    find("#app").expect("index.html has an element with the id app")
}

/// The first element that matches a selector.
pub fn find<T: JsCast>(selector: &str) -> Option<T> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Moves the focus without scrolling, and says whether it could. It never takes it from a host page.
pub fn focus(selector: &str) -> bool {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    venue::may_take_focus()
        && find::<HtmlElement>(selector).is_some_and(|element| element.focus_with_options(&options).is_ok())
}

/// Moves the focus once the page has been redrawn, and scrolls to it.
pub fn go_to(selector: String) {
    crate::reactive::request_animation_frame(move || _ = find::<HtmlElement>(&selector).map(|to| to.focus()));
}

/// Puts the keyboard at the start of a new page, unless the page has placed it.
pub fn focus_page() {
    if find::<web_sys::Element>("main :focus").is_none() {
        focus("main");
    }
}

/// Waits, always for at least one turn of the event loop.
pub async fn sleep(millis: f64) {
    let timer = js_sys::Promise::new(&mut |wake, _| {
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, millis as i32);
    });
    let _ = wasm_bindgen_futures::JsFuture::from(timer).await;
}

/// Milliseconds since 1970.
pub fn now() -> f64 {
    js_sys::Date::now()
}

/// The browser's tables of letters spare the page its own.
pub fn lower_case(text: &str) -> String {
    js_sys::JsString::from(text).to_lower_case().into()
}

/// Unpredictable bits, for seeds and ids.
pub fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits() ^ now().to_bits())
}
