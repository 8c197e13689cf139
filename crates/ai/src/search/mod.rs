//! The search that every [`Position`](bones_rules::board::Position) game shares.
//!
//! A game supplies an [`Evaluator`]; [`Searcher::advise`] turns it into a player with five levels.

mod descent;
mod dice;
mod evaluator;
mod hints;
mod history;
mod levels;
mod ordering;
mod plain;
mod pruning;
mod pvs;
mod quiescence;
mod root;
pub mod score;
mod searcher;
mod table;
mod tree;
mod tuning;

pub use descent::Descent;
pub use evaluator::{Evaluator, Linear, MoveOf, Pressure};
pub use hints::Hint;
pub use levels::Level;
pub use root::Found;
pub use searcher::{Searcher, Trial};
pub use tree::Limits;
pub use tuning::Tuning;
