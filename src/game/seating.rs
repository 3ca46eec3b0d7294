//! A checked table: who sits where, with how many cards, and so who answers whom.

use std::ops::RangeInclusive;

use super::{PlayerSet, Rules};
use crate::board::Board;
use crate::holder::{ByHolder, MAX_PLAYERS};
use crate::text::Lexicon;
use crate::{Card, CardSet, Holder, Player};

/// What is settled before the first turn, but for the hands.
#[derive(Clone, Debug)]
pub(crate) struct Seating {
    pub rules: Rules,
    pub names: Vec<String>,
    pub lexicon: Lexicon<Player>,
    /// The order of answering: by seat, except while a repair is being tried.
    pub order: [Player; MAX_PLAYERS],
    /// The most cards that each holder may have.
    pub sizes: ByHolder<u32>,
    /// The players who may have one card fewer, since nobody noted who got the odd ones.
    pub unnoted: PlayerSet,
    /// By seat; empty if the board is not in use.
    pub pawns: Vec<Card>,
    pub face_up: CardSet,
    /// Whether unequal hands were worked out from the seats, and not given.
    pub sizes_assumed: bool,
}

impl Seating {
    /// The board, if it is in use.
    pub fn board(&self) -> Option<&Board> {
        self.rules.board().filter(|_| !self.pawns.is_empty())
    }

    pub fn players(&self) -> impl ExactSizeIterator<Item = Player> + Clone + use<> {
        (0..self.names.len()).map(Player::at)
    }

    /// The other players, in the order in which they answer `asker`.
    pub fn after(&self, asker: Player) -> impl Iterator<Item = Player> + Clone + use<> {
        let seats = self.names.len();
        let order = self.order;
        let start = order.iter().position(|&player| player == asker).unwrap_or(0);
        (1..seats).map(move |step| order[(start + step) % seats])
    }

    /// Every player, going round the table from `first`.
    pub fn starting_at(&self, first: Player) -> impl Iterator<Item = Player> + Clone + use<> {
        std::iter::once(first).chain(self.after(first))
    }

    /// How many cards `holder` may have been dealt.
    pub fn size_range(&self, holder: Holder) -> RangeInclusive<u32> {
        let most = self.sizes[holder];
        let is_unnoted = matches!(holder, Holder::Player(player) if self.unnoted.contains(player));
        most.saturating_sub(is_unnoted.into())..=most
    }

    /// How many cards the players have between them.
    pub fn dealt(&self) -> u32 {
        let undealt = [Holder::Table, Holder::Pile, Holder::Envelope].map(|place| self.sizes[place]);
        self.rules.deck().cards().len() - undealt.iter().sum::<u32>()
    }
}

/// Tables are equal however their sizes were come by.
impl PartialEq for Seating {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules
            && self.names == other.names
            && self.sizes == other.sizes
            && self.unnoted == other.unnoted
            && self.pawns == other.pawns
            && self.face_up == other.face_up
    }
}

impl Eq for Seating {}
