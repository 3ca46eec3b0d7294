//! Three contest problems, answered byte for byte by the same engine as every game.
//!
//! ```
//! use whodunit::contest::Contest;
//!
//! assert_eq!(Contest::Clue.judge(b"1\nB C H M N\nA G U - - -\n")?, "AGU\n");
//! # Ok::<(), whodunit::contest::JudgeError>(())
//! ```

mod clue;
mod magic;
mod rows;
mod vienna;

use crate::text::decode;
use crate::{Game, Problem, ReadError, Refusal};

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

/// Why a contest file has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JudgeError {
    /// The file is not in the contest's format.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// It is, but an answer in it cannot be true.
    #[error("{0}")]
    Untrue(Problem),
    /// The engine gave up.
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl Contest {
    /// The contest's output for this input.
    pub fn judge(self, input: &[u8]) -> Result<String, JudgeError> {
        let text = decode(input)?;
        match self {
            Self::Vienna => vienna::read(&text)?.iter().map(vienna::Case::answer).collect(),
            Self::Clue => clue::read(&text)?.answer(),
            Self::Magic => Ok(magic::answers(&text)?),
        }
    }

    /// Each case of the input as a game, whose players are numbers and whose cards are letters.
    /// The magic trick is no game, and is refused.
    pub fn games(self, input: &[u8]) -> Result<Vec<Game>, ReadError> {
        let text = decode(input)?;
        let games = match self {
            Self::Vienna => vienna::read(&text)?.iter().map(vienna::Case::game).collect(),
            Self::Clue => clue::read(&text)?.game().map(|game| vec![game]),
            Self::Magic => None,
        };
        Ok(games.ok_or_else(|| Problem::new("this cannot be written as a game"))?)
    }
}
