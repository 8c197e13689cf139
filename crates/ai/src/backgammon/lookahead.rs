//! Looking ahead over the dice: every throw is tried, and answered with the play that looks best.

use bones_rules::Seat;
use bones_rules::games::backgammon::{Board, Dice};

use super::bearoff::Bearoff;
use super::worth::{CUBE_LIFE, Cube, Worth};
use super::{Chances, Judge};
use crate::Watch;

/// A board with a side about to throw, and what may follow.
pub struct Outlook {
    pub board: Board,
    /// The chances of the side about to throw.
    pub chances: Chances,
    /// The opponent's outlook after each of [`Dice::all`], or nothing where looking stopped.
    after: Vec<Outlook>,
}

impl Outlook {
    /// The worth to `seat` of throwing now, with this cube.
    pub fn throwing(&self, worth: &Worth, seat: Seat, cube: Cube) -> f32 {
        if self.after.is_empty() {
            // The last throws of a race swing too far for a double to be well timed.
            let life = match &self.board {
                board if Bearoff::covers(board) => 0.6,
                board if !board.has_contact() => 0.65,
                _ => CUBE_LIFE,
            };
            return worth.cubeful(seat, self.chances, cube, life);
        }
        let other = seat.other();
        let each = Dice::all().zip(&self.after).map(|(dice, next)| {
            let theirs = match next.board.flipped().win() {
                Some(_) => worth.cubeless(other, next.chances, cube.value),
                None => worth.before_throw(other, cube, |cube| next.throwing(worth, other, cube)),
            };
            -f32::from(dice.ways()) * theirs
        });
        each.sum::<f32>() / 36.0
    }
}

/// Where nearly all the time goes. They are pointers for the same reason as a
/// [`Descent`](crate::search::Descent) is.
#[derive(Clone, Copy)]
pub struct Loops {
    chances: fn(&Judge, &Board) -> Chances,
    best_reply: fn(&mut Lookahead, Seat, &Board, Dice) -> Outlook,
}

impl Default for Loops {
    #[inline]
    fn default() -> Self {
        Self {
            chances: Judge::chances,
            best_reply: |look, seat, board, dice| look.best_reply(seat, board, dice),
        }
    }
}

/// Looks ahead until its work or its time runs out.
pub struct Lookahead<'a> {
    pub judge: &'a Judge,
    pub loops: Loops,
    pub worth: &'a Worth<'a>,
    pub cube: Cube,
    pub watch: &'a mut dyn Watch,
    pub most_millis: f64,
    pub most_nodes: u64,
    /// The boards judged so far.
    pub nodes: u64,
}

impl Lookahead<'_> {
    /// A board's outlook with no looking ahead.
    pub fn glance(&mut self, board: Board) -> Outlook {
        self.nodes += 1;
        Outlook { board, chances: (self.loops.chances)(self.judge, &board), after: Vec::new() }
    }

    /// What a play is worth to `seat`, given the opponent's outlook after it, in single wins.
    pub fn merit(&self, seat: Seat, after: &Outlook) -> f32 {
        let cube = self.cube.value;
        self.worth.normalised(seat, self.worth.cubeless(seat, after.chances.flipped(), cube), cube)
    }

    /// Extends the outlook of `seat` to so many throws. If work or time runs out it returns `None`,
    /// and leaves the chances as they were.
    pub fn extend(&mut self, seat: Seat, outlook: &mut Outlook, throws: u32) -> Option<()> {
        if throws == 0 || outlook.board.flipped().win().is_some() {
            return Some(());
        }
        if outlook.after.is_empty() {
            if self.nodes >= self.most_nodes || self.watch.elapsed_millis() >= self.most_millis {
                return None;
            }
            outlook.after =
                Dice::all().map(|dice| (self.loops.best_reply)(self, seat, &outlook.board, dice)).collect();
        }
        let mut sums = [0.0; 5];
        for (dice, next) in Dice::all().zip(&mut outlook.after) {
            self.extend(seat.other(), next, throws - 1)?;
            let chances = next.chances.flipped().to_array();
            sums.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += f32::from(dice.ways()) * chance);
        }
        let [win, win_gammon, win_backgammon, lose_gammon, lose_backgammon] = sums.map(|sum| sum / 36.0);
        outlook.chances = Chances { win, win_gammon, win_backgammon, lose_gammon, lose_backgammon };
        Some(())
    }

    /// The opponent's outlook after the play that looks best.
    #[inline]
    fn best_reply(&mut self, seat: Seat, board: &Board, dice: Dice) -> Outlook {
        let mut best: Option<(f32, Outlook)> = None;
        board.each_play(dice, |_, after| {
            let outlook = self.glance(after.flipped());
            let merit = self.merit(seat, &outlook);
            if best.as_ref().is_none_or(|(most, _)| merit > *most) {
                best = Some((merit, outlook));
            }
        });
        best.map_or_else(|| self.glance(board.flipped()), |(_, outlook)| outlook)
    }
}
