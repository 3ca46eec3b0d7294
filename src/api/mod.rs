//! Answers as plain data, with names for cards and line numbers for events. Serialised, these are what
//! `--json` prints.
//!
//! ```
//! use whodunit::{Log, Viewpoint, api};
//!
//! let log = Log::parse("game: sherlock-13\nplayers: Ann, Bob, Cy\nenvelope has Adler")?;
//! let answer = api::Asker::new(&log, Viewpoint::Everything)?.solve(1);
//! assert!(serde_json::to_string(&answer)?.contains(r#""solutions":[{"cards":["Adler"]"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advise;
mod error;
mod messages;
mod no_deal;
mod review;
mod solve;
mod table;
mod values;
mod why;

pub use advise::{Advice, AdviseError, AdvisedAccusation, AdvisedQuestion};
pub use error::{ErrorReport, ProblemReport};
pub use messages::{SCHEMA, respond};
pub use no_deal::{NoDeal, RepairLine};
pub use review::{Moment, PlayerReview, Reviewed};
use serde::Serialize;
pub use solve::{Envelope, OpenLine, Solved};
pub use values::{Deals, Named};
pub use why::{Explained, StepReport};

use crate::{Budget, CardSet, EventId, Game, Log, Refusal, View, ViewError, Viewpoint};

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

/// Puts questions to one log, from one viewpoint.
#[derive(Clone, Debug)]
pub struct Asker<'a> {
    log: &'a Log,
    view: View<'a>,
}

impl<'a> Asker<'a> {
    /// An asker with the default budget.
    pub fn new(log: &'a Log, viewpoint: Viewpoint) -> Result<Self, ViewError> {
        Ok(Self { log, view: log.game().view(viewpoint)? })
    }

    /// Sets what each question may cost.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { view: self.view.budget(budget), ..self }
    }

    /// Turns "no deal fits" and refusals into what every question then answers.
    fn outcome<T>(&self, answer: Result<Option<T>, Refusal>) -> Outcome<T> {
        match answer {
            Ok(Some(answer)) => Outcome::Answer(answer),
            Ok(None) => match self.no_deal() {
                Ok(Some(report)) => Outcome::NoDeal(Box::new(report)),
                Ok(None) => {
                    Outcome::Refused(Box::new(ErrorReport::new("this card or player is not of this game")))
                }
                Err(refusal) => Outcome::Refused(Box::new(self.refused(refusal, None))),
            },
            Err(refusal) => Outcome::Refused(Box::new(self.refused(refusal, self.view.quick_notepad()))),
        }
    }

    fn game(&self) -> &'a Game {
        self.log.game()
    }

    fn names(&self, cards: CardSet) -> Vec<String> {
        cards.iter().map(|card| self.game().deck().name(card).into()).collect()
    }

    fn line(&self, event: EventId) -> usize {
        self.log.line_of(event).unwrap_or_default()
    }

    fn lines(&self, events: &[EventId]) -> Vec<usize> {
        events.iter().map(|&event| self.line(event)).collect()
    }

    /// A value for every card and every holder that has cards.
    fn grid<T>(&self, cell: impl Fn(crate::Card, crate::Holder) -> T) -> Named<Named<T>> {
        let game = self.game();
        let holders = Named::new(game.holders().into_iter().map(|holder| (game.name(holder), holder)));
        let row = |card| holders.map(|&holder| cell(card, holder));
        Named::new(game.deck().cards().iter().map(|card| (game.deck().name(card), row(card))))
    }
}
