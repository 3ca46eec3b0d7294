//! Why a card is where it is.

use serde::Serialize;

use super::{Asker, Named, Outcome};
use crate::explain::{Argument, Why};
use crate::{Card, Deal, Holder};

/// An argument for a certain cell, or a deal for each side of an open one.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Explained {
    /// Whether the cell is certain.
    pub certain: bool,
    /// The card.
    pub card: String,
    /// The holder asked about; if none was, the one that has the card or one that may.
    pub holder: String,
    /// Whether the holder has the card; null if that is open.
    pub has: Option<bool>,
    /// The lines that, with the header, force it.
    pub lines: Vec<usize>,
    /// The argument.
    pub steps: Vec<StepReport>,
    /// If it is open: the hands of a deal in which the holder has the card, then of one in which it does not.
    pub examples: Vec<Named<Vec<String>>>,
}

/// One rule, applied once.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StepReport {
    /// The step in plain words. It cites other steps counted from 1.
    pub text: String,
    /// The lines that it cites.
    pub lines: Vec<usize>,
    /// What players call the reasoning.
    pub rule: String,
    /// How many suppositions are in force.
    pub depth: usize,
}

impl Asker<'_> {
    /// Why `card` is where it is; with `holder`, why that holder has or lacks it.
    pub fn why(&self, card: Card, holder: Option<Holder>) -> Outcome<Explained> {
        let report = |holder: Holder, has: Option<bool>| Explained {
            certain: has.is_some(),
            card: self.game().deck().name(card).into(),
            holder: self.game().name(holder).into(),
            has,
            lines: Vec::new(),
            steps: Vec::new(),
            examples: Vec::new(),
        };
        let explained = |why| match why {
            Why::Certain(argument) => {
                let claim = argument.steps.last()?.claim.as_ref()?;
                let (lines, steps) = (self.lines(&argument.events()), self.steps(&argument));
                Some(Explained { lines, steps, ..report(claim.holder, Some(*claim.count.end() > 0)) })
            }
            Why::Open { holder, with, without } => Some(Explained {
                examples: vec![self.hands(&with), self.hands(&without)],
                ..report(holder, None)
            }),
        };
        self.outcome(self.view.why(card, holder).map(|why| why.and_then(explained)))
    }

    fn hands(&self, deal: &Deal) -> Named<Vec<String>> {
        Named::new(
            self.game()
                .holders()
                .into_iter()
                .map(|holder| (self.game().name(holder), self.names(deal.hand(holder)))),
        )
    }

    pub(super) fn steps(&self, argument: &Argument) -> Vec<StepReport> {
        let texts = argument.in_words(self.game(), |event| self.line(event));
        let steps = argument.steps.iter().zip(texts);
        steps
            .map(|(step, text)| StepReport {
                text,
                lines: self.lines(&step.events()),
                rule: step.name(self.game()).into(),
                depth: step.depth,
            })
            .collect()
    }
}
