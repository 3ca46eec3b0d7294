//! Why a card is where it is.

use serde::Serialize;

use super::{Asker, Named, Outcome, StepReport};
use crate::explain::Why;
use crate::{Card, Deal, EventId, Holder};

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
    /// The turn that each of those is part of or follows; 0 if it comes before the first.
    pub turns: Vec<usize>,
    /// The argument.
    pub steps: Vec<StepReport>,
    /// If it is open: the hands of a deal in which the holder has the card, then of one in which it does not.
    pub examples: Vec<Named<Vec<String>>>,
    /// If it is open: the lines that tell something about the card.
    pub bearing: Vec<usize>,
    /// The turn that each of those is part of or follows.
    pub bearing_turns: Vec<usize>,
}

impl Asker<'_> {
    /// Why `card` is where it is; with `holder`, why that holder has or lacks it.
    pub fn why(&self, card: Card, holder: Option<Holder>) -> Outcome<Explained> {
        self.outcome(self.view().why(card, holder).map(|why| self.explained(card, &why?)))
    }

    fn explained(&self, card: Card, why: &Why) -> Option<Explained> {
        let about = |holder: Holder, has: Option<bool>| Explained {
            certain: has.is_some(),
            card: self.game().deck().name(card).into(),
            holder: self.name(holder),
            has,
            lines: Vec::new(),
            turns: Vec::new(),
            steps: Vec::new(),
            examples: Vec::new(),
            bearing: Vec::new(),
            bearing_turns: Vec::new(),
        };
        Some(match why {
            Why::Certain(argument) => {
                let claim = argument.steps.last()?.claim.as_ref()?;
                let events = argument.events();
                Explained {
                    lines: self.lines(&events),
                    turns: self.turns(&events),
                    steps: self.steps(argument),
                    ..about(claim.holder, Some(*claim.count.end() > 0))
                }
            }
            Why::Open { holder, with, without } => {
                let bearing = self.events_about(card);
                Explained {
                    examples: vec![self.hands(with), self.hands(without)],
                    bearing: self.lines(&bearing),
                    bearing_turns: self.turns(&bearing),
                    ..about(*holder, None)
                }
            }
        })
    }

    fn events_about(&self, card: Card) -> Vec<EventId> {
        let facts = self.view().facts().into_iter().filter(|(_, fact)| fact.cards().contains(card));
        let mut events: Vec<EventId> = facts.map(|(event, _)| event).collect();
        events.dedup();
        events
    }

    fn hands(&self, deal: &Deal) -> Named<Vec<String>> {
        self.holders().map(|&holder| self.names(deal.hand(holder)))
    }
}
