//! What the replies to a suggestion say of the players whom they do not name.

use super::{Answering, PlayerSet, Reply, Seating};
use crate::Player;

/// The replies to one suggestion, at the table as it then was.
#[derive(Clone, Copy)]
pub(crate) struct Replies<'a> {
    pub seating: &'a Seating,
    pub asker: Player,
    /// Those who had left, and were not asked.
    pub absent: PlayerSet,
    pub written: &'a [Reply],
}

impl Replies<'_> {
    /// In seat order, with every implied pass, and never `Nobody`.
    ///
    /// Passes are implied only where none is written out.
    pub fn spelt_out(self) -> impl Iterator<Item = Reply> {
        let shows = self.shows();
        let is_any_pass_written = self.written.iter().any(|reply| reply.is_pass());
        let implies_passes = (shows > 0 && !is_any_pass_written) || self.written.contains(&Reply::Nobody);
        let mut shows_so_far = 0;
        self.seating.after(self.asker).filter_map(move |player| {
            if let Some(&reply) = self.written.iter().find(|reply| reply.player() == Some(player)) {
                shows_so_far += usize::from(reply.is_show());
                return Some(reply);
            }
            let was_asked = !self.absent.contains(player) && self.reaches(shows_so_far, shows);
            (implies_passes && was_asked).then_some(Reply::Passes(player))
        })
    }

    /// The players to whom the suggestion may still come.
    pub fn yet_to_answer(self) -> PlayerSet {
        let is_over = self.shows() >= self.seating.rules.answering.most_shows();
        if is_over { PlayerSet::default() } else { self.silent().collect() }
    }

    /// The players who should have answered, given those who did, and are not named.
    pub fn left_out(self) -> Vec<Player> {
        let silent: PlayerSet = self.silent().collect();
        let named = |player| self.written.iter().find(|reply| reply.player() == Some(player));
        let shows = self.shows();
        let mut shows_so_far = 0;
        let mut left_out = Vec::new();
        let mut before_last_named = 0;
        for player in self.seating.after(self.asker) {
            if let Some(reply) = named(player) {
                shows_so_far += usize::from(reply.is_show());
                before_last_named = left_out.len();
            } else if silent.contains(player) && self.reaches(shows_so_far, shows) {
                left_out.push(player);
            }
        }
        // With no card shown, it may not have come to the others yet.
        if shows == 0 && self.seating.rules.answering != Answering::Everyone {
            left_out.truncate(before_last_named);
        }
        left_out
    }

    fn shows(self) -> usize {
        self.written.iter().filter(|reply| reply.is_show()).count()
    }

    /// Whether the suggestion came to a player who sits behind `earlier` of all its `shows`.
    fn reaches(self, earlier: usize, shows: usize) -> bool {
        match self.seating.rules.answering {
            Answering::First => earlier == 0,
            Answering::Everyone => true,
            Answering::BothSides => !(earlier == 1 && shows == 2),
        }
    }

    /// The players at the table of whom the replies say nothing, even by implication.
    fn silent(self) -> impl Iterator<Item = Player> {
        let answered: PlayerSet = self.spelt_out().filter_map(Reply::player).collect();
        let others = self.seating.after(self.asker);
        others.filter(move |&player| !answered.contains(player) && !self.absent.contains(player))
    }
}
