//! An argument as data, apart from its wording.

use std::ops::RangeInclusive;

use crate::engine::Fact;
use crate::{CardSet, EventId, Holder};

/// Steps that end in the claim, or in a contradiction if the argument is that no deal fits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Argument {
    /// The steps, each resting on the game's record and earlier steps alone.
    pub steps: Vec<Step>,
}

/// One rule, applied once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The reasoning.
    pub rule: Rule,
    /// The counts that the rule works on.
    pub counts: Vec<Ground>,
    /// The ticks and crosses that it needs besides. A tick for one holder is a cross for all others.
    pub marks: Vec<Ground>,
    /// The cards that a counting rule is about; otherwise empty.
    pub among: CardSet,
    /// For [`Rule::Cases`]: each place that the deal leaves for one card, if the claim is false.
    pub cases: Vec<Case>,
    /// What follows; `None` for a contradiction.
    pub claim: Option<Claim>,
    /// How many suppositions are in force, a new one included.
    pub depth: usize,
}

/// A kind of reasoning that players know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// The record says so.
    Stated,
    /// Another holder has the card.
    HeldElsewhere,
    /// Every other holder lacks the card.
    OthersRuledOut,
    /// A holder needs so many of some cards, and only so many are left: the one that can have been shown,
    /// the last card of its kind, the cards that fill a hand.
    OnlyCardsLeft,
    /// A holder has as many of some cards as it can: a full hand, a count reached.
    NoRoomLeft,
    /// One holder's exact count of some cards, taken from its count of more, gives its count of the rest.
    Difference,
    /// One holder's counts use up the room that another of its counts leaves.
    SpokenFor,
    /// One holder's counts allow it so few of some cards that it needs all the rest for another count.
    MakingUp,
    /// Some holders need all of a set of cards between them, as two players who share two cards do.
    SharedCards,
    /// The holders have only just enough room for a set of cards.
    JustEnoughRoom,
    /// A supposition, to be refuted.
    Suppose,
    /// The supposition led to a contradiction, so its opposite holds.
    Refuted,
    /// The last resort: wherever one card is, no way to deal the rest fits.
    Cases,
}

/// A holder has a number of some cards that lies in a range.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// Who.
    pub holder: Holder,
    /// Which cards.
    pub cards: CardSet,
    /// How many of them.
    pub count: RangeInclusive<u32>,
}

/// One place for a card, with which no deal fits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// Where the card is.
    pub claim: Claim,
    /// Events that cannot then all be true. None of them can be spared.
    pub against: Vec<EventId>,
}

/// Something that a step takes as known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ground {
    /// What is known.
    pub claim: Claim,
    /// How it is known.
    pub source: Source,
}

/// Where a ground comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The rules, the hand sizes, the face-up cards or a given hand.
    Setup,
    /// An event.
    Event(EventId),
    /// An earlier step, counted from 0.
    Step(usize),
    /// A right mark on the player's own notepad. Only a hint rests on one.
    #[doc(hidden)]
    Noted,
}

impl From<Fact> for Claim {
    fn from(fact: Fact) -> Self {
        Self { holder: fact.holder(), cards: fact.cards(), count: fact.low()..=fact.high() }
    }
}

impl Claim {
    pub(crate) fn is_cross(&self) -> bool {
        *self.count.end() == 0
    }

    /// Whether this is all ticks or all crosses.
    pub(crate) fn is_mark(&self) -> bool {
        self.is_cross() || *self.count.start() == self.cards.len()
    }

    /// Whether `other` is this, or some of its marks.
    pub(super) fn includes(&self, other: &Self) -> bool {
        let are_like_marks = self.is_mark() && other.is_mark() && self.is_cross() == other.is_cross();
        self == other || (are_like_marks && self.holder == other.holder && other.cards.is_subset(self.cards))
    }
}

impl Step {
    /// The events that this step cites, in order.
    pub fn events(&self) -> Vec<EventId> {
        let sources = self.counts.iter().chain(&self.marks).map(|ground| ground.source);
        sorted(sources.filter_map(|source| if let Source::Event(id) = source { Some(id) } else { None }))
    }
}

impl Argument {
    /// The events that any step cites, in order. With the set-up, they alone force the conclusion.
    pub fn events(&self) -> Vec<EventId> {
        sorted(self.steps.iter().flat_map(Step::events))
    }
}

pub(super) fn sorted(events: impl IntoIterator<Item = EventId>) -> Vec<EventId> {
    let mut events: Vec<EventId> = events.into_iter().collect();
    tiny_sort::stable::sort(&mut events);
    events.dedup();
    events
}
