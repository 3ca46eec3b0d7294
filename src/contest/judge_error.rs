//! Why a contest file has no answer.

use crate::{Problem, ReadError, Refusal};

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
