//! Playing a friend by link: whose turn it is, and the button that sends a move.

use bones_rules::Turn;

use super::share;
use crate::platform;
use crate::prelude::*;
use crate::sitting::Sitting;
use crate::stage::{Stage, narrate};

/// Keeps the board still on the friend's turn, and returns the button that sends the link.
pub fn button(stage: Stage) -> View {
    let has_move = Memo::new(move |_| stage.sitting.with(Sitting::has_move_to_send));
    let is_waiting = Memo::new(move |_| has_move.get() && stage.sitting.read().played().turn() != Turn::Over);
    Effect::watch(
        move || is_waiting.get(),
        move |&waits, waited| {
            if waits || waited.is_some() {
                stage.held.set(waits.then_some("reply-wait"));
            }
            stage.announce(untrack(|| advice(stage)).unwrap_or_default());
            if waits && waited.is_some() {
                request_animation_frame(|| _ = platform::focus("[data-action=send]"));
            }
        },
        true,
    );
    let button = move || {
        let id = match stage.sitting.read_untracked().played() {
            played if played.turn() == Turn::Over => "reply-send-result",
            played if played.plies() == 0 => "reply-invite",
            _ => "reply-send",
        };
        share::opener(stage, "send", "button primary", tr!(id))
    };
    let shown = Memo::new(move |_| (has_move.get() && !stage.is_looking_back()).then(|| is_waiting.get()));
    (move || shown.get().map(|_| button())).into_view()
}

/// Whose turn it is, in a game by link.
pub fn heading(stage: Stage) -> Option<String> {
    let own = stage.sitting.read().own_seat()?;
    Some(if own == stage.mover() { tr!("reply-your-turn") } else { tr!("reply-their-turn") })
}

/// The friend's last move and what to do next, unless a move is half made.
pub fn advice(stage: Stage) -> Option<String> {
    let sitting = stage.sitting.read();
    let (own, mover) = (sitting.own_seat()?, sitting.played().turn().seat()?);
    let log = sitting.played().log();
    Some(match log.len() {
        _ if !sitting.record().draft.is_empty() => return None,
        _ if own != mover => tr!("reply-send-note"),
        0 => tr!("reply-first-note"),
        plies => tr!("reply-move-note", news = narrate(&stage.words.read(), &log[plies - 1..])),
    })
}
