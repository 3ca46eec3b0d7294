//! One person's account of a game, which may hold a slip.

use std::ops::Range;

use crate::engine::{Fact, Position};
use crate::game::Entry;
use crate::{Budget, EventId, Game, Player, View, Viewpoint};

use super::core::keeping;

/// A record that holds nothing but what its viewpoint saw. All doubt about a record starts from one, so none
/// can depend on a secret.
#[derive(Clone)]
pub(crate) struct Account {
    pub(super) game: Game,
    viewpoint: Viewpoint,
    pub(super) budget: Budget,
    /// Whose own eyes the record speaks for.
    pub(super) writer: Option<Player>,
    pub(super) facts: Vec<(EventId, Fact)>,
}

impl Account {
    pub fn of(view: &View) -> Self {
        let viewpoint = view.viewpoint;
        let writer = match viewpoint {
            Viewpoint::Everything => view.game.me(),
            Viewpoint::Public => None,
            Viewpoint::Player(player) => Some(player),
        };
        let game = view.game.narrowed_to(viewpoint);
        let facts = View { game: &game, ..view.clone() }.facts();
        Self { game, viewpoint, budget: view.budget.clone(), writer, facts }
    }

    /// The same account, for the part of the work between two shares.
    pub(super) fn during(&self, stage: Range<f64>) -> Self {
        Self { budget: self.budget.during(stage), ..self.clone() }
    }

    pub(super) fn view(&self) -> View<'_> {
        View { game: &self.game, viewpoint: self.viewpoint, budget: self.budget.clone() }
    }

    /// What is known without the events `left_out`.
    pub(super) fn position_without(&self, left_out: &[EventId]) -> Position {
        self.view().position_with(&keeping(&self.facts, |id| !left_out.contains(id)))
    }

    /// What `entry` would tell the writer in the place of `id`.
    pub(super) fn facts_of(&self, id: EventId, entry: &Entry) -> Vec<Fact> {
        self.facts_for(self.viewpoint, id, entry)
    }

    /// Those of them that not everyone would learn.
    pub(super) fn private_facts_of(&self, id: EventId, entry: &Entry) -> Vec<Fact> {
        let public = self.facts_for(Viewpoint::Public, id, entry);
        let mut facts = self.facts_of(id, entry);
        facts.retain(|fact| !public.contains(fact));
        facts
    }

    fn facts_for(&self, viewpoint: Viewpoint, id: EventId, entry: &Entry) -> Vec<Fact> {
        let mut facts = Vec::new();
        self.game.facts_of(id, entry, viewpoint, |fact| facts.push(fact));
        facts
    }
}
