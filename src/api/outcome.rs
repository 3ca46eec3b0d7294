//! What came of a question.

use serde::Serialize;

use super::{Asker, ErrorReport, NoDeal};
use crate::words::Failure;
use crate::{Notepad, Refusal};

/// What came of a question.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Outcome<T> {
    /// It was answered.
    Answer(T),
    /// No deal fits the log.
    NoDeal(Box<NoDeal>),
    /// It is past a limit.
    Refused(Box<ErrorReport>),
}

impl Asker<'_> {
    /// Turns "no deal fits" and refusals into what every question then answers.
    pub(super) fn outcome<T>(&self, answer: Result<Option<T>, Refusal>) -> Outcome<T> {
        match answer {
            Ok(Some(answer)) => Outcome::Answer(answer),
            Ok(None) => match self.no_deal() {
                Ok(Some(report)) => Outcome::NoDeal(Box::new(report)),
                Ok(None) => self.refused(Failure::Foreign, None),
                Err(refusal) => self.refused(refusal.into(), None),
            },
            Err(stop @ (Refusal::Cancelled | Refusal::Time(_))) => {
                self.refused(stop.into(), self.view().quick_notepad())
            }
            Err(too_large) => match self.view().probed_notepad() {
                Ok(proved) => self.refused(too_large.into(), proved),
                Err(stop) => self.outcome(Err(stop)),
            },
        }
    }

    /// `proved` is what holds all the same.
    pub(super) fn refused<T>(&self, failure: Failure, proved: Option<Notepad>) -> Outcome<T> {
        let mut report = ErrorReport::of(&failure);
        report.marks = proved.map(|notepad| self.marks(&notepad));
        Outcome::Refused(Box::new(report))
    }
}
