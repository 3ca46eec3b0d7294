//! What one slip confuses with what.

use crate::{Card, CardSet, Count, Holder, Player};

/// What went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// Someone passed who could have shown a card.
    FalsePass,
    /// A count is wrong.
    WrongCount,
    /// The wrong player is named.
    WrongPlayer,
    /// A wrong card is named.
    WrongCard,
    /// A hand size is wrong.
    HandSizes,
    /// The players are listed in the wrong order.
    SeatOrder,
    /// No one slip accounts for the line.
    Other,
    /// An accusation is down as right and was wrong, or the other way round.
    WrongOutcome,
}

/// One slip: the record has one detail, and the truth another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mixup {
    pub slip: Slip,
    pub written: Detail,
    pub real: Detail,
}

/// Something small enough to ask the table about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// The player has none of the cards.
    Passed(Player, CardSet),
    /// The player has one of them after all.
    Overlooked(Player, CardSet),
    Showed(Player),
    NobodyShowed,
    Asked(Player),
    Answered(Player),
    /// It is this holder's cards that were seen or counted.
    Held(Holder),
    Seen(Holder, Card),
    NotSeen(Holder, Card),
    /// The question or the accusation had these cards in it.
    Named(CardSet),
    Counted(Holder, Count, CardSet),
    Outcome {
        accuser: Player,
        right: bool,
    },
    Dealt(Holder, Card),
    Sizes,
    Order,
    /// The entry as a whole.
    Everything,
}

impl Slip {
    pub(in crate::explain) fn of(self, written: Detail, real: Detail) -> Mixup {
        Mixup { slip: self, written, real }
    }
}

impl Mixup {
    /// The cards `real` were named, and `written` put down. Where they differ in one card, only that counts.
    pub(super) fn of_cards(written: CardSet, real: CardSet) -> Self {
        let (old, new) = (written - real, real - written);
        let (written, real) = if old.len() == 1 && new.len() == 1 { (old, new) } else { (written, real) };
        Slip::WrongCard.of(Detail::Named(written), Detail::Named(real))
    }
}
