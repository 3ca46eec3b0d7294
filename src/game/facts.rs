//! What the set-up and each entry tell whom.

use std::ops::RangeInclusive;

use super::{Count, Entry, EventId, Game, Hidden, Reply, Viewpoint};
use crate::engine::{Fact, Position};
use crate::{CardSet, Holder};

impl Count {
    pub(crate) fn fact(self, holder: impl Into<Holder>, cards: CardSet) -> Fact {
        Fact::between(holder, self.fewest(), self.most(), cards)
    }
}

impl Game {
    /// What `viewpoint` knows before the first event.
    pub(crate) fn opening(&self, viewpoint: Viewpoint) -> Position {
        self.opening_apart_from(viewpoint, CardSet::EMPTY)
    }

    /// The same, if it is not known to whom the `doubted` cards were dealt.
    pub(crate) fn opening_apart_from(&self, viewpoint: Viewpoint, doubted: CardSet) -> Position {
        // A player with no cards still answers, so facts can be about them.
        let players = self.players().map(Holder::from);
        let places = [Holder::Table, Holder::Pile, Holder::Envelope];
        let holders = players.chain(places.into_iter().filter(|&place| self.size(place) > 0));
        let sizes = holders.map(|holder| (holder, self.size_seen_from(viewpoint, holder)));
        let mut position = Position::with_sizes_among(self.deck().cards(), sizes);
        if self.rules().hidden == Hidden::OneOfEach {
            for kind in self.deck().kinds() {
                position.add(Fact::exactly(Holder::Envelope, 1, kind.cards()));
            }
        }
        if !self.face_up().is_empty() {
            position.add(Fact::all_of(Holder::Table, self.face_up() - doubted));
        }
        for player in self.players() {
            if let Some(hand) = self.hand(player)
                && viewpoint.is_privy_to(player)
            {
                position.add(Fact::all_of(player, hand - doubted));
            }
        }
        position
    }

    /// Whoever sees a hand knows its size.
    fn size_seen_from(&self, viewpoint: Viewpoint, holder: Holder) -> RangeInclusive<u32> {
        if let Holder::Player(player) = holder
            && let Some(hand) = self.hand(player)
            && viewpoint.is_privy_to(player)
        {
            return hand.len()..=hand.len();
        }
        self.size_range(holder)
    }

    /// What `viewpoint` would get from `entry`, if it came next.
    pub(crate) fn facts_of_next(&self, entry: &Entry, viewpoint: Viewpoint) -> Vec<Fact> {
        let mut facts = Vec::new();
        self.facts_of(EventId(self.next_id), entry, viewpoint, |fact| facts.push(fact));
        facts
    }

    /// Gives `learn` each fact that `viewpoint` gets from `entry`, if it stands in the place of `id`.
    pub(crate) fn facts_of(
        &self,
        id: EventId,
        entry: &Entry,
        viewpoint: Viewpoint,
        mut learn: impl FnMut(Fact),
    ) {
        match *entry {
            Entry::Suggests { asker, cards, unheard, ref replies } => {
                for reply in self.replies_at(id, asker, replies).spelt_out() {
                    match reply {
                        Reply::Shows(player, Some(card)) if viewpoint.sees(asker, player.into()) => {
                            learn(Fact::all_of(player, card.into()));
                        }
                        Reply::Shows(player, _) if unheard == 0 => learn(Fact::some_of(player, cards)),
                        Reply::Passes(player) if !cards.is_empty() => learn(Fact::none_of(player, cards)),
                        Reply::Shows(..) | Reply::Passes(_) | Reply::Nobody | Reply::Skipped(_) => {}
                    }
                }
            }
            Entry::Asks { asked, cards, count, .. } => learn(count.fact(asked, cards)),
            Entry::Polls { cards, ref answers, .. } => {
                for &(asked, count) in answers {
                    learn(count.fact(asked, cards));
                }
            }
            Entry::Looks { asker, asked, cards, shown } => {
                learn(self.rules().count_of_look(shown).fact(asked, cards));
                if viewpoint.sees(asker, asked.into()) {
                    learn(Fact::all_of(asked, shown));
                }
            }
            Entry::Has { holder, cards, count } => learn(count.fact(holder, cards)),
            Entry::NobodyHas { cards } => {
                for player in self.players() {
                    learn(Fact::none_of(player, cards));
                }
            }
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
            | Entry::Resigns { .. }
            | Entry::Leaves { .. }
            | Entry::Walks { .. } => {}
        }
    }
}
