//! What the set-up and each event tell whom.

use super::{Answering, Count, Event, Game, Hidden, Reply, Viewpoint};
use crate::engine::{Fact, Puzzle};
use crate::{CardSet, Holder, Player};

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
    pub(crate) fn opening(&self, viewpoint: Viewpoint) -> Puzzle {
        let holders = self
            .players()
            .map(Holder::from)
            .chain(self.holders().into_iter().filter(|h| !matches!(h, Holder::Player(_))));
        let mut puzzle = Puzzle::new(self.deck().cards(), holders.map(|holder| (holder, self.size(holder))));
        if self.rules().hidden == Hidden::OneOfEach {
            self.deck()
                .kinds()
                .iter()
                .for_each(|kind| puzzle.add(Fact::exactly(Holder::Envelope, 1, kind.cards())));
        }
        if !self.face_up().is_empty() {
            puzzle.add(Fact::all_of(Holder::Table, self.face_up()));
        }
        for player in self.players().filter(|&player| viewpoint.sees(player, player.into())) {
            self.hand(player).into_iter().for_each(|hand| puzzle.add(Fact::all_of(player, hand)));
        }
        puzzle
    }

    /// Gives `learn` each fact that `viewpoint` gets from `event`.
    pub(crate) fn facts_of(&self, event: &Event, viewpoint: Viewpoint, mut learn: impl FnMut(Fact)) {
        match *event {
            Event::Suggests { asker, cards, ref replies } => {
                for reply in self.spelt_out(asker, replies) {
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
            Event::Asks { asked, cards, count, .. } => learn(count.fact(asked, cards)),
            Event::Has { holder, cards, count } => learn(count.fact(holder, cards)),
            Event::Accuses { cards, right: true, .. } => learn(Fact::all_of(Holder::Envelope, cards)),
            Event::Accuses { cards, right: false, .. } => learn(Fact::not_all_of(Holder::Envelope, cards)),
            Event::Shows { holder, viewer, cards } if viewpoint.sees(viewer, holder) => {
                learn(Fact::all_of(holder, cards))
            }
            Event::Shows { .. } | Event::ShowsUnseen { .. } => {}
        }
    }

    /// The replies in seat order, with every implied pass, and never `Nobody`.
    pub(crate) fn spelt_out(&self, asker: Player, replies: &[Reply]) -> impl Iterator<Item = Reply> {
        let only_shows = !replies.is_empty() && replies.iter().all(|reply| reply.is_show());
        let mut implied = only_shows || replies.contains(&Reply::Nobody);
        self.after(asker).filter_map(move |player| {
            let given = replies.iter().copied().find(|reply| reply.player() == Some(player));
            let reply = given.or(implied.then_some(Reply::Passes(player)))?;
            implied &= !reply.is_show() || self.rules().answering == Answering::Everyone;
            Some(reply)
        })
    }

    /// The players who should have answered, given those who did, and are not named.
    pub(crate) fn skipped(&self, asker: Player, replies: &[Reply]) -> Vec<Player> {
        let answered: Vec<Reply> = self.spelt_out(asker, replies).collect();
        let mut seats: Vec<Player> = self.after(asker).collect();
        let silent = |player: &Player| answered.iter().all(|reply| reply.player() != Some(*player));
        if self.rules().answering == Answering::First || replies.is_empty() {
            seats.truncate(seats.iter().rposition(|player| !silent(player)).unwrap_or(0));
        }
        seats.retain(silent);
        seats
    }
}
