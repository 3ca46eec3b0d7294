//! Each seat's notepad of single steps, kept up from one observation to the next.
//!
//! Invariant: what is read is just what working from the start of the game would give.

use std::sync::Mutex;

use super::Episode;
use crate::engine::RunningMarks;
use crate::{Game, Holder, Player, Viewpoint};

/// By seat, for those that have been looked at.
#[derive(Debug, Default)]
pub(super) struct Notepads(Mutex<Vec<Option<Notes>>>);

impl Notepads {
    pub fn clear(&mut self) {
        self.0.get_mut().expect("no reader of notes panics").clear();
    }
}

/// Most clones are searched in and never observed, so they start without.
impl Clone for Notepads {
    fn clone(&self) -> Self {
        Self::default()
    }
}

#[derive(Debug)]
struct Notes {
    entries_read: usize,
    known: RunningMarks,
}

impl Notes {
    fn at_the_start(game: &Game, seat: Player, holders: &[Holder]) -> Self {
        let facts = game.opening(Viewpoint::Player(seat)).into_facts();
        Self { entries_read: 0, known: RunningMarks::new(game.deck().cards(), holders, facts) }
    }

    fn catch_up(&mut self, game: &Game, seat: Player, holders: &[Holder]) {
        self.known.learn(holders, |learn| {
            for (id, entry) in game.entries().skip(self.entries_read) {
                game.facts_of(id, entry, Viewpoint::Player(seat), &mut *learn);
            }
        });
        self.entries_read = game.entries().len();
    }
}

impl Episode {
    /// Gives `read` what `seat` knows by single steps.
    pub(super) fn with_notes<T>(&self, seat: Player, read: impl FnOnce(&RunningMarks) -> T) -> T {
        let game = self.state().record();
        let holders = &self.arena.holders;
        let mut notepads = self.notepads.0.lock().expect("no reader of notes panics");
        notepads.resize_with(game.players().len(), || None);
        let notes = notepads[seat.index()].get_or_insert_with(|| Notes::at_the_start(game, seat, holders));
        notes.catch_up(game, seat, holders);

        let Some(unfinished) = self.state().suggestion_so_far(seat) else { return read(&notes.known) };
        let facts = game.facts_of_next(&unfinished, Viewpoint::Player(seat));
        if facts.is_empty() {
            return read(&notes.known);
        }
        let mut known = notes.known.clone();
        known.learn(holders, |learn| facts.into_iter().for_each(learn));
        read(&known)
    }
}
