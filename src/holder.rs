//! Who can hold cards, and a whole deal.

use std::ops::{Index, IndexMut};

use crate::{Card, CardSet};

/// The most players that a game can have.
pub(crate) const MAX_PLAYERS: usize = 12;
/// The players, the table, the pile and the envelope.
pub(crate) const MAX_HOLDERS: usize = MAX_PLAYERS + 3;

/// One player, known by their seat in a [`Game`](crate::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Player(u8);

impl Player {
    /// # Panics
    ///
    /// In a debug build, if no game has such a seat.
    pub(crate) const fn at(seat: usize) -> Self {
        debug_assert!(seat < MAX_PLAYERS);
        Self(seat as u8)
    }

    /// The player's seat, from 0.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A place where a card can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Holder {
    /// A player's hand.
    Player(Player),
    /// The cards that lie face up.
    Table,
    /// The undealt cards that lie face down.
    Pile,
    /// The hidden cards that everyone is trying to name.
    Envelope,
}

impl Holder {
    /// The holder's place in a [`ByHolder`].
    fn slot(self) -> usize {
        match self {
            Self::Player(player) => player.index(),
            Self::Table => MAX_PLAYERS,
            Self::Pile => MAX_PLAYERS + 1,
            Self::Envelope => MAX_PLAYERS + 2,
        }
    }

    /// Every holder that any game can have.
    fn all() -> impl Iterator<Item = Self> {
        let players = (0..MAX_PLAYERS).map(|seat| Player::at(seat).into());
        players.chain([Self::Table, Self::Pile, Self::Envelope])
    }
}

impl From<Player> for Holder {
    fn from(player: Player) -> Self {
        Self::Player(player)
    }
}

/// A list with room for every player. Stepping a game makes many, and these need no allocation.
pub(crate) type OfPlayers<T> = arrayvec::ArrayVec<T, MAX_PLAYERS>;

/// One value for each possible holder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ByHolder<T>([T; MAX_HOLDERS]);

impl<T> ByHolder<T> {
    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }
}

impl<T> Index<Holder> for ByHolder<T> {
    type Output = T;

    fn index(&self, holder: Holder) -> &T {
        &self.0[holder.slot()]
    }
}

impl<T> IndexMut<Holder> for ByHolder<T> {
    fn index_mut(&mut self, holder: Holder) -> &mut T {
        &mut self.0[holder.slot()]
    }
}

/// Where every card is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Deal(pub(crate) ByHolder<CardSet>);

impl Deal {
    /// The cards that `holder` has.
    pub fn hand(&self, holder: impl Into<Holder>) -> CardSet {
        self.0[holder.into()]
    }

    /// Adds `cards` to `holder`'s hand.
    pub(crate) fn give(&mut self, holder: Holder, cards: impl Into<CardSet>) {
        self.0[holder] |= cards;
    }

    /// Who has `card`, if it is in this deal's deck.
    pub fn holder(&self, card: Card) -> Option<Holder> {
        Holder::all().find(|&holder| self.0[holder].contains(card))
    }
}
