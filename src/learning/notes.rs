//! Each seat's notepad of single steps, kept up from one observation to the next.
//!
//! Invariant: what is read is just what working from the start of the game would give.

use std::sync::Mutex;

use super::Episode;
use crate::engine::{Fact, Marks};
use crate::state::State;
use crate::{Holder, Player, Viewpoint};

/// By seat, for those that have been looked at.
#[derive(Debug, Default)]
pub(super) struct Notepads(Mutex<Vec<Option<Notes>>>);

/// Most clones are searched in and never observed, so they start without.
impl Clone for Notepads {
    fn clone(&self) -> Self {
        Self::default()
    }
}

#[derive(Debug)]
struct Notes {
    entries_read: usize,
    marks: Marks,
    /// Those that the marks may not cover yet.
    facts: Vec<Fact>,
}

impl Notes {
    fn at_the_start(state: &State, seat: Player, holders: &[Holder]) -> Self {
        let game = state.record();
        let facts = game.opening(Viewpoint::Player(seat)).into_facts();
        let marks = propagated(Marks::blank(game.deck().cards(), holders), state, holders, &facts);
        Self { entries_read: 0, marks, facts }
    }

    fn catch_up(&mut self, state: &State, seat: Player, holders: &[Holder]) {
        let game = state.record();
        if self.entries_read == game.entries().len() {
            return;
        }
        for (id, entry) in game.entries().skip(self.entries_read) {
            game.facts_of(id, entry, Viewpoint::Player(seat), |fact| self.facts.push(fact));
        }
        self.entries_read = game.entries().len();
        self.marks = propagated(self.marks.clone(), state, holders, &self.facts);
        self.facts.retain(|fact| self.marks.remainder(fact).is_some());
    }
}

impl Episode {
    /// Gives `read` the marks of `seat`, and facts among which are all that those do not cover.
    pub(super) fn with_notes<T>(&self, seat: Player, read: impl FnOnce(&Marks, &[Fact]) -> T) -> T {
        let state = self.state();
        let holders = &self.arena.holders;
        let mut notepads = self.notepads.0.lock().expect("no reader of notes panics");
        notepads.resize_with(state.record().players().len(), || None);
        let notes = notepads[seat.index()].get_or_insert_with(|| Notes::at_the_start(state, seat, holders));
        notes.catch_up(state, seat, holders);

        let Some(unfinished) = state.suggestion_so_far(seat) else { return read(&notes.marks, &notes.facts) };
        let mut facts = state.record().facts_of_next(&unfinished, Viewpoint::Player(seat));
        if facts.is_empty() {
            return read(&notes.marks, &notes.facts);
        }
        facts.extend(&notes.facts);
        read(&propagated(notes.marks.clone(), state, holders, &facts), &facts)
    }
}

fn propagated(marks: Marks, state: &State, holders: &[Holder], facts: &[Fact]) -> Marks {
    marks.propagated(state.record().deck().cards(), holders, facts).expect("the true deal fits")
}
