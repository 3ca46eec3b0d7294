//! Bad input and refusals.

use std::fmt::{self, Display};
use std::time::Duration;

use serde::Serialize;

use super::Named;
use crate::rejection::Rejection;
use crate::words::{Failure, Message, Misstep, Parts};
use crate::{Log, Problem, ReadError, Refusal, SetupError, ViewError, When};

/// Why there is no answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ErrorReport {
    /// The whole message, for people.
    pub error: String,
    /// What kind of error it is. `unreadable` leaves the causes to `problems`.
    pub code: String,
    /// The names and numbers in it.
    pub parts: Parts,
    /// Which of a request's `edits` it is about, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    edit: Option<usize>,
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
    /// For a note about an event, the turn that it is part of or follows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<usize>,
    /// The character in that line, from 1.
    pub column: Option<usize>,
    /// The cause.
    pub message: String,
    /// What kind of cause it is.
    pub code: String,
    /// The names, numbers and typed text in the cause.
    pub parts: Parts,
    /// The likely fix.
    pub fix: Option<String>,
    /// What kind of fix it is, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix_code: Option<String>,
    /// The names and numbers in the fix, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix_parts: Option<Parts>,
}

impl ErrorReport {
    /// A report of bad input that has no place in a file.
    pub fn new(message: impl ToString) -> Self {
        Self::of(&Failure::BadInput { message: message.to_string() })
    }

    /// For a front end: a request was longer than `most_bytes`, and was not read.
    pub fn too_long(most_bytes: usize) -> Self {
        Self::of(&Failure::MessageTooLong { megabytes: most_bytes >> 20 })
    }

    /// For a front end: a request had not all come after `most_wait`.
    pub fn arrived_too_slowly(most_wait: Duration) -> Self {
        Self::of(&Failure::ArrivedTooSlowly { seconds: most_wait.as_secs_f64() })
    }

    pub(super) fn of(failure: &Failure) -> Self {
        Self::saying(Message::of(failure), failure.is_limit())
    }

    fn saying(message: Message, limit: bool) -> Self {
        let Message { code, parts, text } = message;
        Self { error: text, code, parts, edit: None, limit, problems: Vec::new(), marks: None }
    }
}

impl ProblemReport {
    pub(super) fn notes_of(log: &Log) -> Vec<Self> {
        let with_turn = |note: &Problem| {
            let when = note.line().and_then(|line| log.when(line));
            Self { turn: when.map(When::turn), ..note.into() }
        };
        log.notes().iter().map(with_turn).collect()
    }
}

impl From<&Problem> for ProblemReport {
    fn from(problem: &Problem) -> Self {
        let Message { code, parts, text } = problem.worded_cause().clone();
        let fix = problem.worded_fix();
        Self {
            line: problem.line(),
            turn: None,
            column: problem.column(),
            message: text,
            code,
            parts,
            fix: fix.map(|fix| fix.text.clone()),
            fix_code: fix.map(|fix| fix.code.clone()),
            fix_parts: fix.map(|fix| fix.parts.clone()),
        }
    }
}

impl From<&ReadError> for ErrorReport {
    fn from(error: &ReadError) -> Self {
        Self {
            error: error.to_string(),
            limit: error.is_past_limit(),
            problems: error.problems().iter().map(ProblemReport::from).collect(),
            ..Self::of(&Failure::Unreadable)
        }
    }
}

impl From<Refusal> for ErrorReport {
    fn from(refusal: Refusal) -> Self {
        Self::of(&refusal.into())
    }
}

impl From<Rejection> for ErrorReport {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Failed(failure) => Self::of(&failure),
            Rejection::Unreadable(error) => Self::from(&error),
            Rejection::InEdit(place, rejection) => Self { edit: Some(place), ..Self::from(*rejection) },
            Rejection::Reported(report) => *report,
        }
    }
}

impl Display for ErrorReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.error)
    }
}

impl std::error::Error for ErrorReport {}

/// Lets `?` pass each of these causes up as a boxed report.
macro_rules! reported {
    ($($cause:ty),*) => {$(
        impl From<$cause> for Box<ErrorReport> {
            fn from(cause: $cause) -> Self {
                Rejection::from(cause).into()
            }
        }
    )*};
}

reported!(Failure, ReadError, Refusal, SetupError, ViewError);

impl From<Misstep> for Box<ErrorReport> {
    fn from(misstep: Misstep) -> Self {
        Self::new(ErrorReport::saying(Message::of(&misstep), misstep.is_limit()))
    }
}

impl From<Rejection> for Box<ErrorReport> {
    fn from(rejection: Rejection) -> Self {
        Self::new(rejection.into())
    }
}
