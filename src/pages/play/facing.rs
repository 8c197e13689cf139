//! Table mode: the screen lies flat between two people, and the panel goes to whoever must move.

use bones_rules::{Phrase, Seat};

use crate::prelude::*;
use crate::route::Settings;
use crate::stage::{Stage, headline};

/// What the person who is waiting reads. Its `data-facing` tells style/table-mode.css who is to move.
pub fn notice(stage: Stage) -> Option<View> {
    let is_pair = stage.setup().seats == 2 && stage.sitting.read_untracked().people().len() == 2;
    // The present turn, so that the panel stays put while somebody steps back through the moves.
    let mover = move || stage.sitting.read().played().turn().seat();
    let facing = move || {
        let far = if stage.sitting.read().flipped { Seat::FIRST } else { Seat::SECOND };
        if mover() == Some(far) { "far" } else { "near" }
    };
    let words = move || match stage.sitting.read().played().outcome() {
        Some(outcome) => headline(&stage.words.read(), &outcome),
        None => stage.say(&Phrase::new("play-turn").with("seat", mover().unwrap_or_default())),
    };
    (is_pair && Settings::current().table)
        .then(|| view! { <p class="opposite" data-facing=facing aria-hidden="true">{words}</p> })
}
