//! What is left to count once the easy cards are settled, and the order in which to read it.

use super::{Fact, Marks, Puzzle, Tuning, order};
use crate::{Card, CardSet, Holder};

/// One holder's undecided cards, and the facts about them. Its size is one of the facts.
pub(super) struct OpenHand {
    pub holder: Holder,
    pub may: CardSet,
    pub facts: Vec<Fact>,
}

pub(super) struct Plan {
    pub marks: Marks,
    /// The holders with undecided cards. The envelope is always here, and last.
    pub hands: Vec<OpenHand>,
    /// Every undecided card: first those that the graph walks, then the tail.
    pub order: Vec<Card>,
    /// How many cards the graph walks.
    pub walked: usize,
    /// A rough guess at the number of states in the graph.
    pub estimate: f32,
}

impl Plan {
    /// `marks` must be propagated.
    pub fn new(puzzle: &Puzzle, marks: Marks, tuning: &Tuning) -> Self {
        let facts = open_facts(puzzle, &marks);
        let others = puzzle.holders.iter().filter(|&&h| h != Holder::Envelope && !marks.open(h).is_empty());
        let hands: Vec<OpenHand> = others
            .chain([&Holder::Envelope])
            .map(|&holder| OpenHand {
                holder,
                may: marks.open(holder),
                facts: facts.iter().filter(|fact| fact.holder() == holder).copied().collect(),
            })
            .collect();
        let undecided: CardSet = hands.iter().map(|hand| hand.may).collect();
        let tail = if tuning.closed_tail { unmentioned(undecided, &hands) } else { CardSet::EMPTY };
        let order::Order { cards: mut order, estimate } =
            order::choose(undecided, tail, &hands, tuning.widest_beam);
        let walked = order.len();
        order.extend(undecided - order.iter().copied().collect::<CardSet>());
        Self { marks, hands, order, walked, estimate }
    }
}

/// What the facts still say about undecided cards, with one fact for each holder and set.
pub(super) fn open_facts(puzzle: &Puzzle, marks: &Marks) -> Vec<Fact> {
    let mut facts: Vec<Fact> = puzzle.facts.iter().filter_map(|fact| marks.remainder(fact)).collect();
    facts.sort_unstable_by_key(Fact::sort_key);
    facts.dedup_by(|next, kept| {
        let same = (next.holder(), next.cards()) == (kept.holder(), kept.cards());
        if same {
            let (low, high) = (kept.low().max(next.low()), kept.high().min(next.high()));
            *kept = Fact::between(kept.holder(), low, high, kept.cards());
        }
        same
    });
    facts
}

/// The cards that any holder but the envelope may have, with only hand sizes to say how many.
fn unmentioned(undecided: CardSet, hands: &[OpenHand]) -> CardSet {
    let mut cards = undecided;
    for hand in hands.iter().filter(|hand| hand.holder != Holder::Envelope) {
        cards &= hand.may;
        cards -= hand.facts.iter().map(Fact::cards).filter(|&set| set != hand.may).collect::<CardSet>();
    }
    cards
}
