//! Three contest problems, answered byte for byte by the same engine as every game.
//!
//! ```
//! use whodunit::contest::Contest;
//!
//! assert_eq!(Contest::Clue.judge(b"1\nB C H M N\nA G U - - -\n")?, "AGU\n");
//! # Ok::<(), whodunit::contest::JudgeError>(())
//! ```

mod clue;
mod judge_error;
mod magic;
mod rows;
mod vienna;

pub use judge_error::JudgeError;

use crate::text::decode;
use crate::words::ContestCause;
use crate::{Budget, Game, Problem, ReadError};

/// A contest problem's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contest {
    /// "Black Vienna", ICPC Mid-Central USA 2009.
    Vienna,
    /// "Get a Clue!", ICPC World Finals 2017.
    Clue,
    /// "Magic Trick", Google Code Jam 2014.
    Magic,
}

impl Contest {
    /// The contest's output for this input.
    ///
    /// # Errors
    /// If the input is not in the contest's format, or an answer in it cannot be true.
    pub fn judge(self, input: &[u8]) -> Result<String, JudgeError> {
        self.judge_within(input, &Budget::default())
    }

    pub(crate) fn judge_within(self, input: &[u8], budget: &Budget) -> Result<String, JudgeError> {
        let text = decode(input)?;
        match self {
            Self::Vienna => vienna::read(&text)?.iter().map(|case| case.answer(budget)).collect(),
            Self::Clue => clue::read(&text)?.answer(budget),
            Self::Magic => Ok(magic::answers(&text)?),
        }
    }

    /// Each case of the input as a game, whose players are numbers and whose cards are letters.
    ///
    /// # Errors
    /// If the input is not in the contest's format. The magic trick is no game, and is always refused.
    pub fn games(self, input: &[u8]) -> Result<Vec<Game>, ReadError> {
        let text = decode(input)?;
        let games = match self {
            Self::Vienna => vienna::read(&text)?.iter().map(vienna::Case::game).collect(),
            Self::Clue => clue::read(&text)?.game().map(|game| vec![game]),
            Self::Magic => None,
        };
        Ok(games.ok_or_else(|| Problem::new(ContestCause::NotAGame))?)
    }
}
