//! Local storage under the site's own prefix. The origin may be shared, so it is never cleared.
//! What storage will not take waits in memory for the rest of the visit.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::venue::storage;

const PREFIX: &str = "board-and-bone:";

/// The characters that browsers let one origin store, less a little.
const ROOM: u32 = 5_000_000;
/// The percentage of that at which the visitor is warned.
pub const NEARLY_FULL: u32 = 80;

thread_local! {
    static WAITING: RefCell<BTreeMap<String, String>> = RefCell::default();
}

/// Why something could not be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Refused,
    Full,
}

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

pub fn write(key: &str, value: &str) -> Result<(), StorageError> {
    storage().ok_or(StorageError::Refused)?.set_item(&format!("{PREFIX}{key}"), value).map_err(|error| {
        let name = js_sys::Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string());
        if name.as_deref() == Some("QuotaExceededError") { StorageError::Full } else { StorageError::Refused }
    })
}

/// Stores a value, or failing that keeps it waiting.
pub fn keep(key: &str, value: &str) -> Result<(), StorageError> {
    let written = write(key, value);
    match written {
        Ok(()) => stop_waiting(key),
        Err(_) => drop(WAITING.with_borrow_mut(|waiting| waiting.insert(key.to_owned(), value.to_owned()))),
    }
    written
}

/// The value last given to [`keep`], whether it is waiting or stored.
pub fn latest(key: &str) -> Option<String> {
    WAITING.with_borrow(|waiting| waiting.get(key).cloned()).or_else(|| read(key))
}

/// The keys whose values storage would not take.
pub fn waiting() -> Vec<String> {
    WAITING.with_borrow(|waiting| waiting.keys().cloned().collect())
}

pub fn is_waiting(key: &str) -> bool {
    WAITING.with_borrow(|waiting| waiting.contains_key(key))
}

pub fn stop_waiting(key: &str) {
    WAITING.with_borrow_mut(|waiting| waiting.remove(key));
}

/// Drops what was kept for this visit alone.
pub fn forget() {
    WAITING.take();
}

pub fn remove(key: &str) {
    stop_waiting(key);
    let _ = storage().map(|storage| storage.remove_item(&format!("{PREFIX}{key}")));
}

/// How full storage is, counting what other pages of the origin keep in it. `None` if it is refused.
pub fn percent_used() -> Option<u32> {
    let storage = storage()?;
    let characters = js_sys::Object::entries(&storage).flat(1).join("").length();
    Some((characters / (ROOM / 100)).min(100))
}

pub fn is_nearly_full() -> bool {
    percent_used() >= Some(NEARLY_FULL)
}

/// The site's own keys.
pub fn keys() -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    all.filter_map(|key| own_key(&key).map(str::to_owned)).collect()
}

/// The site's name for a key that the browser reported, if it is one of the site's.
pub fn own_key(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)
}
