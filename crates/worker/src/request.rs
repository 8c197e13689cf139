//! Reads a [`Request`] from the object that its JSON describes. Serde would add much to the download.

use bones_rules::{Budget, Question, Request, Setup};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// `None` if a field is missing, or of the wrong type.
pub fn read(request: &JsValue) -> Option<Request> {
    let (question, budget) = (field(request, "question"), field(request, "budget"));
    let given = field(&question, "setup");
    let text = |name| field(&given, name).as_string();
    let number = |object, name| field(object, name).as_f64().map(|number| number as u32);
    let mut setup = Setup::new(&text("game")?, &text("rules")?);
    (setup.seats, setup.position) = (number(&given, "seats")? as usize, text("position"));
    let options = field(&given, "options");
    for name in Object::try_from(&options).map(Object::keys).unwrap_or_default() {
        let name = name.as_string()?;
        setup = setup.with_option(&name, field(&options, &name).as_string()?);
    }
    let entries = field(&question, "entries");
    let entries = entries.is_array().then(|| Array::from(&entries))?;
    Some(Request {
        question: Question {
            setup,
            entries: entries.iter().map(|entry| entry.as_string()).collect::<Option<_>>()?,
        },
        budget: Budget {
            level: number(&budget, "level")?.try_into().ok()?,
            seed: number(&budget, "seed")?,
            millis: number(&budget, "millis"),
        },
        explain: field(request, "explain").as_bool()?,
    })
}
