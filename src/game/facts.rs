//! What the set-up and each entry tell whom.

use super::{Count, Entry, Game, Hidden, Reply, Viewpoint};
use crate::engine::{Fact, Position};
use crate::{CardSet, Holder};

impl Count {
    pub(crate) fn fact(self, holder: impl Into<Holder>, cards: CardSet) -> Fact {
        match self {
            Self::Exactly(count) => Fact::exactly(holder, count, cards),
            Self::Some => Fact::some_of(holder, cards),
        }
    }
}

impl Game {
    /// What `viewpoint` knows before the first event.
    pub(crate) fn opening(&self, viewpoint: Viewpoint) -> Position {
        // A player with no cards still answers, so facts can be about them.
        let players = self.players().map(Holder::from);
        let places = [Holder::Table, Holder::Pile, Holder::Envelope];
        let holders = players.chain(places.into_iter().filter(|&place| self.size(place) > 0));
        let mut position =
            Position::new(self.deck().cards(), holders.map(|holder| (holder, self.size(holder))));
        if self.rules().hidden == Hidden::OneOfEach {
            for kind in self.deck().kinds() {
                position.add(Fact::exactly(Holder::Envelope, 1, kind.cards()));
            }
        }
        if !self.face_up().is_empty() {
            position.add(Fact::all_of(Holder::Table, self.face_up()));
        }
        for player in self.players() {
            if let Some(hand) = self.hand(player)
                && viewpoint.is_privy_to(player)
            {
                position.add(Fact::all_of(player, hand));
            }
        }
        position
    }

    /// Gives `learn` each fact that `viewpoint` gets from `entry`.
    pub(crate) fn facts_of(&self, entry: &Entry, viewpoint: Viewpoint, mut learn: impl FnMut(Fact)) {
        match *entry {
            Entry::Suggests { asker, cards, ref replies } => {
                for reply in self.seating().spelt_out(asker, replies) {
                    match reply {
                        Reply::Shows(player, Some(card)) if viewpoint.sees(asker, player.into()) => {
                            learn(Fact::all_of(player, card.into()));
                        }
                        Reply::Shows(player, _) => learn(Fact::some_of(player, cards)),
                        Reply::Passes(player) => learn(Fact::none_of(player, cards)),
                        Reply::Nobody => {}
                    }
                }
            }
            Entry::Asks { asked, cards, count, .. } => learn(count.fact(asked, cards)),
            Entry::Has { holder, cards, count } => learn(count.fact(holder, cards)),
            Entry::Accuses { accuser, naming, right } => match naming.heard_by(viewpoint, accuser).cards() {
                Some(cards) if right => learn(Fact::all_of(Holder::Envelope, cards)),
                Some(cards) => learn(Fact::not_all_of(Holder::Envelope, cards)),
                None => {}
            },
            Entry::Shows { holder, viewer, cards } => {
                if viewpoint.sees(viewer, holder) {
                    learn(Fact::all_of(holder, cards));
                }
            }
            Entry::ShowsUnseen { .. }
            | Entry::Draws { .. }
            | Entry::Discards { .. }
            | Entry::Resigns { .. } => {}
        }
    }
}
