//! A game at a table.

use std::num::NonZeroU32;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyString;
use whodunit::Log;
use whodunit::unstable::{self, ArenaOptions, rulebook_of};

use crate::episode::Episode;
use crate::errors::OrRaise;
use crate::logs::notes_as_json;
use crate::waiting::Limits;

#[pyclass(frozen, module = "whodunit._core")]
pub struct Arena {
    pub arena: Arc<unstable::Arena>,
    pub limits: Limits,
    /// What the reader of an own deck passed over, as JSON.
    #[pyo3(get)]
    notes: Option<String>,
}

#[pymethods]
impl Arena {
    #[new]
    fn new(
        game: &Bound<'_, PyString>,
        players: Option<usize>,
        board: bool,
        rooms: Option<NonZeroU32>,
        odds: bool,
        history: usize,
        limits: Limits,
    ) -> PyResult<Self> {
        let text = game.to_str()?;
        limits.run(game.py(), |_| {
            let rulebook = rulebook_of(text)?;
            let players = players.or_else(|| Some(Log::parse(text).ok()?.game().players().len()));
            let arena =
                unstable::Arena::new(rulebook.rules, ArenaOptions { players, board, rooms, odds, history })?;
            Ok(Self { arena, limits, notes: notes_as_json(&rulebook.notes) })
        })
    }

    fn players(&self) -> Vec<&str> {
        let game = self.arena.game();
        game.players().map(|player| game.name(player)).collect()
    }

    fn cards(&self) -> Vec<&str> {
        let deck = self.arena.game().deck();
        deck.names(deck.cards())
    }

    fn places(&self) -> Vec<&str> {
        self.arena.places().iter().map(|&place| self.arena.game().name(place)).collect()
    }

    fn offers(&self) -> Vec<String> {
        self.arena.offers()
    }

    fn action_count(&self) -> usize {
        self.arena.action_count()
    }

    fn observation_parts(&self) -> Vec<(&str, Vec<usize>)> {
        self.arena.observation_parts()
    }

    fn check_seat(&self, py: Python<'_>, seat: i64) -> PyResult<()> {
        self.arena.seat(seat).or_raise(py).map(drop)
    }

    fn describe(&self, py: Python<'_>, action: i64, seat: i64) -> PyResult<String> {
        self.arena.seat(seat).and_then(|seat| self.arena.describe(action, seat)).or_raise(py)
    }

    fn read_action(&self, py: Python<'_>, reply: &str, seat: i64) -> PyResult<usize> {
        self.arena.seat(seat).and_then(|seat| self.arena.read_action(reply, seat)).or_raise(py)
    }

    fn deal(&self, seed: u64, stops_for_chance: bool) -> Episode {
        Episode {
            episode: unstable::Episode::new(self.arena.clone(), seed, stops_for_chance),
            limits: self.limits,
        }
    }

    fn restore(&self, py: Python<'_>, stored: &str) -> PyResult<Episode> {
        let episode = unstable::Episode::restored(self.arena.clone(), stored).or_raise(py)?;
        Ok(Episode { episode, limits: self.limits })
    }
}
