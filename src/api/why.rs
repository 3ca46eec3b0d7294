//! Why a card is where it is, and why the envelope holds what it does.

use serde::Serialize;

use super::{Asker, Named, Outcome, StepReport};
use crate::budget::unless_too_large;
use crate::explain::{Argument, Certainties, Why};
use crate::words::{Certain, Message};
use crate::{Card, Deal, EventId, Holder, Refusal};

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
    /// If it is open: who certainly lacks the card, and why. Null if nobody does.
    pub known: Option<Known>,
    /// If it is open: the hands of a deal in which the holder has the card, then of one in which it does not.
    pub examples: Vec<Named<Vec<String>>>,
    /// If it is open: the lines that tell something about the card.
    pub bearing: Vec<usize>,
    /// The turn that each of those is part of or follows.
    pub bearing_turns: Vec<usize>,
}

/// Some things that are certain, and one argument for them all.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Known {
    /// What is certain, for people.
    pub summary: Message,
    /// The lines that, with the header, force it.
    pub lines: Vec<usize>,
    /// The turn that each of those is part of or follows; 0 if it comes before the first.
    pub turns: Vec<usize>,
    /// The argument.
    pub steps: Vec<StepReport>,
}

/// What is certain of the envelope, and why.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ExplainedEnvelope {
    /// Whether all of its cards are certain.
    pub certain: bool,
    /// Those that are.
    pub cards: Vec<String>,
    /// Why they are.
    #[serde(flatten)]
    pub known: Known,
}

impl Asker<'_> {
    /// Why `card` is where it is; with `holder`, why that holder has or lacks it.
    pub fn why(&self, card: Card, holder: Option<Holder>) -> Outcome<Explained> {
        self.outcome(self.explain(card, holder))
    }

    /// Why each card that is certainly in the envelope is there.
    pub fn why_envelope(&self) -> Outcome<ExplainedEnvelope> {
        self.outcome(self.view().why_envelope().map(|found| Some(self.explained_envelope(&found?))))
    }

    fn explained_envelope(&self, found: &Certainties) -> ExplainedEnvelope {
        let cards = self.names(found.claims.iter().map(|claim| claim.cards).collect());
        let open = self.game().size(Holder::Envelope) as usize - cards.len();
        let summary = Certain::InEnvelope { cards: cards.clone(), open };
        ExplainedEnvelope { certain: open == 0, cards, known: self.known(&summary, &found.argument) }
    }

    fn explain(&self, card: Card, holder: Option<Holder>) -> Result<Option<Explained>, Refusal> {
        let Some(why) = self.view().why(card, holder)? else { return Ok(None) };
        let Some(mut explained) = self.explained(card, &why) else { return Ok(None) };
        if !explained.certain {
            let ruled_out = unless_too_large(self.view().why_ruled_out(card))?.flatten();
            explained.known = ruled_out.and_then(|ruled_out| self.ruled_out(card, &ruled_out));
        }
        Ok(Some(explained))
    }

    fn ruled_out(&self, card: Card, found: &Certainties) -> Option<Known> {
        let holders = || found.claims.iter().map(|claim| claim.holder);
        let is_player = |holder: &Holder| matches!(holder, Holder::Player(_));
        let summary = Certain::RuledOut {
            card: self.game().deck().name(card).into(),
            players: holders().filter(is_player).map(|holder| self.name(holder)).collect(),
            places: holders().filter(|holder| !is_player(holder)).map(|holder| self.name(holder)).collect(),
            me: self.game().me().map(|me| self.name(me)),
        };
        (!found.claims.is_empty()).then(|| self.known(&summary, &found.argument))
    }

    fn known(&self, summary: &Certain, argument: &Argument) -> Known {
        let events = argument.events();
        Known {
            summary: Message::of(summary),
            lines: self.lines(&events),
            turns: self.turns(&events),
            steps: self.steps(argument),
        }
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
            known: None,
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
                    ..about(claim.holder, Some(!claim.is_cross()))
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
