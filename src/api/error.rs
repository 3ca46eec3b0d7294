//! Bad input and refusals.

use serde::Serialize;

use super::{Asker, Named};
use crate::{Notepad, Problem, ReadError, Refusal, printable};

/// Why there is no answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ErrorReport {
    /// The whole message, for people.
    pub error: String,
    /// Whether the cause is a stated limit, and not bad input.
    pub limit: bool,
    /// Each thing that is wrong with the input.
    pub problems: Vec<ProblemReport>,
    /// If counting was refused, what is proved all the same, by card and holder: true for has, false for
    /// lacks, null for not proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Named<Named<Option<bool>>>>,
}

/// One thing that is wrong with the input, or worth a note.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ProblemReport {
    /// The line, from 1.
    pub line: Option<usize>,
    /// The character in that line, from 1.
    pub column: Option<usize>,
    /// The cause.
    pub message: String,
    /// The likely fix.
    pub fix: Option<String>,
}

impl ErrorReport {
    /// A report of bad input that has no place in a file.
    pub fn new(message: impl ToString) -> Self {
        Self { error: printable(&message.to_string()), limit: false, problems: Vec::new(), marks: None }
    }
}

impl From<&Problem> for ProblemReport {
    fn from(problem: &Problem) -> Self {
        Self {
            line: problem.line(),
            column: problem.column(),
            message: problem.message().into(),
            fix: problem.fix().map(String::from),
        }
    }
}

impl From<&ReadError> for ErrorReport {
    fn from(error: &ReadError) -> Self {
        let problems = error.problems().iter().map(ProblemReport::from).collect();
        Self { error: error.to_string(), limit: error.is_past_limit(), problems, marks: None }
    }
}

impl Asker<'_> {
    pub(super) fn refused(&self, refusal: Refusal, proved: Option<Notepad>) -> ErrorReport {
        ErrorReport {
            limit: true,
            marks: proved.map(|notepad| self.marks(&notepad)),
            ..ErrorReport::new(refusal)
        }
    }

    pub(super) fn marks(&self, notepad: &Notepad) -> Named<Named<Option<bool>>> {
        self.grid(|card, holder| {
            let has = notepad.has(holder).contains(card);
            (has || !notepad.may_have(holder).contains(card)).then_some(has)
        })
    }
}
