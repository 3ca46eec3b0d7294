//! The cause of any `Problem`, whatever its topic.
//!
//! In all of them, a part called `typed` is the user's own text, cut short if it is long.

use std::fmt;

use serde::Serialize;

use super::{
    ContestCause, EventCause, FileCause, HeaderCause, Message, NameCause, Note, SetupCause, TrickCause,
};

/// A topic adds nothing to the code, so a cause can move to another and keep its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(crate) enum Cause {
    #[error(transparent)]
    File(#[from] FileCause),
    #[error(transparent)]
    Header(#[from] HeaderCause),
    #[error(transparent)]
    Setup(#[from] SetupCause),
    #[error(transparent)]
    Name(#[from] NameCause),
    #[error(transparent)]
    Event(#[from] EventCause),
    #[error(transparent)]
    Note(#[from] Note),
    #[error(transparent)]
    Contest(#[from] ContestCause),
    #[error(transparent)]
    Trick(#[from] TrickCause),
}

impl Cause {
    pub fn code(&self) -> String {
        Message::of(self).code
    }
}

/// A problem on one line: where it is, its cause and its fix.
pub(crate) fn write_problem(
    f: &mut fmt::Formatter<'_>,
    line: Option<usize>,
    cause: &str,
    fix: Option<&str>,
) -> fmt::Result {
    if let Some(line) = line {
        write!(f, "line {line}: ")?;
    }
    f.write_str(cause)?;
    if let Some(fix) = fix {
        write!(f, " ({fix})")?;
    }
    Ok(())
}
