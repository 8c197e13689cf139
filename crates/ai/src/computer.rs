//! Hands each request to the player for its game.

use bones_rules::{Advice, Phrase, Request, catalogue, facts};

use crate::Watch;
use crate::alquerque::{self, AlquerqueEvaluator};
use crate::backgammon::{self, BackgammonPlayer};
use crate::chess::{self, ChessEvaluator};
use crate::dice::DicePlayer;
use crate::jungle::{self, JungleEvaluator};
use crate::model::Model;
use crate::morris::{self, MorrisEvaluator};
use crate::search::{Descent, Searcher};
use crate::tafl::{self, TaflEvaluator, TaflPlayer};

facts! {
    /// Why the computer cannot answer.
    pub enum AiError {
        "computer-bad-level" => BadLevel { level: u8 },
        "computer-nothing-to-choose" => NothingToChoose,
        "computer-no-player" => NoPlayer { game: String },
        "computer-bad-weights" => BadWeights { file: String },
    }
}

/// The file in the crate's `weights` folder that a game's player needs, if any.
pub fn weights_file(game: &str) -> Option<&'static str> {
    match game {
        "backgammon" => Some(backgammon::WEIGHTS),
        "medieval-chess" => Some(chess::WEIGHTS_FILE),
        "nine-mens-morris" => Some(morris::WEIGHTS),
        "alquerque" => Some(alquerque::WEIGHTS),
        "jungle" => Some(jungle::WEIGHTS),
        _ => tafl::WeightsFile::of(game).map(|file| file.name),
    }
}

/// A player of every game, with the tables that it keeps between moves. What it has been asked
/// before never changes an answer.
#[derive(Default)]
pub struct Computer {
    pub searcher: Searcher,
    tafl: TaflPlayer,
    chess: ChessEvaluator,
    morris: MorrisEvaluator,
    alquerque: AlquerqueEvaluator,
    jungle: JungleEvaluator,
    backgammon: BackgammonPlayer,
    dice: DicePlayer,
    descents: Descents,
}

#[derive(Default)]
struct Descents {
    tafl: Descent<TaflEvaluator>,
    chess: Descent<ChessEvaluator>,
    morris: Descent<MorrisEvaluator>,
    alquerque: Descent<AlquerqueEvaluator>,
    jungle: Descent<JungleEvaluator>,
}

impl Computer {
    /// Supplies the contents of a [`weights_file`], before the first request that needs it.
    pub fn load_weights(&mut self, file: &str, bytes: &[u8]) -> Result<(), Phrase> {
        if let Some(file) = tafl::WeightsFile::named(file) {
            return self.tafl.load(file, bytes);
        }
        match file {
            backgammon::WEIGHTS => self.backgammon.load(bytes),
            chess::WEIGHTS_FILE => ChessEvaluator::read(bytes).map(|trained| self.chess = trained),
            morris::WEIGHTS => Model::load(&mut self.morris, file, bytes),
            alquerque::WEIGHTS => Model::load(&mut self.alquerque, file, bytes),
            jungle::WEIGHTS => Model::load(&mut self.jungle, file, bytes),
            _ => Err(AiError::BadWeights { file: file.to_owned() }.into()),
        }
    }

    /// Chooses a move for the seat to act.
    pub fn advise(&mut self, request: &Request, watch: &mut dyn Watch) -> Result<Advice, Phrase> {
        let setup = &request.question.setup;
        let listing = catalogue::find(&setup.game)?;
        listing.check(setup)?;
        let level = request.budget.level;
        if !(1..=bones_rules::Control::TOP_LEVEL).contains(&level) {
            return Err(AiError::BadLevel { level }.into());
        }
        match listing.family {
            "tafl" => self.searcher.advise(self.tafl.evaluator(setup)?, &self.descents.tafl, request, watch),
            "chess" => self.searcher.advise(&self.chess, &self.descents.chess, request, watch),
            "morris" => self.searcher.advise(&self.morris, &self.descents.morris, request, watch),
            "alquerque" => self.searcher.advise(&self.alquerque, &self.descents.alquerque, request, watch),
            "jungle" => self.searcher.advise(&self.jungle, &self.descents.jungle, request, watch),
            "backgammon" => self.backgammon.advise(request, self.searcher.trial.share, watch),
            "dice" => self.dice.advise(request),
            "heralds" => crate::heralds::advise(request, watch),
            _ => Err(AiError::NoPlayer { game: setup.game.clone() }.into()),
        }
    }
}
