//! Why a request or an edit was turned down.

use crate::api::ErrorReport;
use crate::trick::DesignError;
use crate::words::Failure;
use crate::{EventError, NameError, Problem, ReadError, Refusal, SetupError, ViewError};

#[derive(Debug)]
pub(crate) enum Rejection {
    /// It makes no sense, or is past a limit.
    Failed(Failure),
    /// Something in it cannot be read, or the log would have these problems.
    Unreadable(ReadError),
    /// The edit at this place in a list, from 0, was turned down.
    InEdit(usize, Box<Rejection>),
    /// A part of the public interface has said why.
    Reported(Box<ErrorReport>),
}

impl From<Box<ErrorReport>> for Rejection {
    fn from(report: Box<ErrorReport>) -> Self {
        Self::Reported(report)
    }
}

impl From<Failure> for Rejection {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::Failed(refusal.into())
    }
}

impl From<ViewError> for Rejection {
    fn from(error: ViewError) -> Self {
        Self::Failed(error.into())
    }
}

impl From<ReadError> for Rejection {
    fn from(error: ReadError) -> Self {
        Self::Unreadable(error)
    }
}

impl From<EventError> for Rejection {
    fn from(error: EventError) -> Self {
        Self::Unreadable(Problem::new(error).into())
    }
}

impl From<SetupError> for Rejection {
    fn from(error: SetupError) -> Self {
        let is_limit =
            matches!(error, SetupError::TooManyPlayers | SetupError::Name { error: NameError::TooLong, .. });
        Self::Unreadable(Problem::new(error).limit_if(is_limit).into())
    }
}

impl From<DesignError> for Rejection {
    fn from(error: DesignError) -> Self {
        let is_limit = error == DesignError::TooManyCards;
        Self::Unreadable(Problem::new(error).limit_if(is_limit).into())
    }
}
