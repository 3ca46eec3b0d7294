//! What is left to count once the easy cards are settled, and the order in which to read it.

use super::hand::OpenHand;
use super::marks::Marks;
use super::order::{self, Choose};
use super::position::Position;
use crate::{Budget, Card, CardSet, Holder, Refusal};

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
    pub fn new(position: &Position, marks: Marks, budget: &Budget) -> Result<Self, Refusal> {
        Self::with(order::choose, position, marks, budget)
    }

    /// The same, with the first order that comes to hand.
    pub fn hasty(position: &Position, marks: Marks, budget: &Budget) -> Result<Self, Refusal> {
        Self::with(order::hasty, position, marks, budget)
    }

    fn with(choose: Choose, position: &Position, marks: Marks, budget: &Budget) -> Result<Self, Refusal> {
        let hands = open_hands(position, &marks);
        let undecided: CardSet = hands.iter().map(|hand| hand.may).collect();
        let tail = if budget.tuning.closed_tail { possible_tail(undecided, &hands) } else { CardSet::EMPTY };
        let chosen = choose(undecided, tail, &hands, budget)?;

        let mut order = chosen.cards;
        let walked = order.len();
        let walked_cards: CardSet = order.iter().copied().collect();
        order.extend(undecided - walked_cards);
        Ok(Self { marks, hands, order, walked, estimate: chosen.estimate })
    }

    /// The holder of each hand.
    pub fn holders(&self) -> Vec<Holder> {
        self.hands.iter().map(|hand| hand.holder).collect()
    }
}

fn open_hands(position: &Position, marks: &Marks) -> Vec<OpenHand> {
    let facts = position.open_facts(marks);
    let mut hands = Vec::with_capacity(position.holders.len());
    for &holder in &position.holders {
        if holder != Holder::Envelope && !marks.open(holder).is_empty() {
            hands.push(OpenHand::new(holder, marks, &facts));
        }
    }
    hands.push(OpenHand::new(Holder::Envelope, marks, &facts));
    hands
}

/// The cards that any holder but the envelope may have, with only hand sizes to say how many.
fn possible_tail(undecided: CardSet, hands: &[OpenHand]) -> CardSet {
    let mut cards = undecided;
    for hand in hands {
        if hand.holder != Holder::Envelope {
            cards &= hand.unmentioned();
        }
    }
    cards
}
