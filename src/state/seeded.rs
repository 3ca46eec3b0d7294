//! A game in progress that throws its own dice, and can be saved.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Action, IllegalAction, Layout, State, Travel};
use crate::random::Random;
use crate::{CardSet, Deal, Game, Holder, Log};

/// A [`State`], the actions that led to it, and a seed for all that is left to chance.
#[derive(Clone, Debug)]
pub(crate) struct Seeded {
    pub(super) state: State,
    seed: u64,
    /// The dice and the draws among them.
    pub(super) actions: Vec<Action>,
}

/// The deal and every action. So a game opens the same whatever becomes of the bots and the seeded streams.
#[derive(Serialize, Deserialize)]
pub(crate) struct Saved {
    /// A log's header, with every hand.
    table: String,
    /// The other undealt cards are the pile.
    envelope: Vec<String>,
    /// For what is yet to come.
    seed: u64,
    /// The number of each action, with spaces between. They can be too large for JSON.
    actions: String,
}

impl Seeded {
    /// `state` has had no action yet.
    pub fn new(state: State, seed: u64) -> Self {
        Self { state, seed, actions: Vec::new() }
    }

    /// The same in place of this one, whose memory is used again.
    pub fn start_again(&mut self, state: State, seed: u64) {
        self.state = state;
        self.seed = seed;
        self.actions.clear();
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    pub fn apply(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.state.apply(action)?;
        self.actions.push(action);
        Ok(())
    }

    /// Goes on until it is not chance that is to act.
    pub fn leave_to_chance(&mut self) {
        while let Some(outcome) = self.random().pick(&self.state.chances()) {
            self.apply(outcome).expect("what chance can do is legal");
        }
    }

    /// For the next action alone. A reload cannot throw the dice again, since it comes to the same numbers.
    pub fn random(&self) -> Random {
        Random::new(Random::new(self.seed).seed().wrapping_add(self.actions.len() as u64))
    }

    pub fn saved(&self) -> Saved {
        let record = self.state.record();
        let numbers = self.actions.iter().filter_map(|&action| self.state.number(action));
        Saved {
            table: record.rewritten(record.me(), |_| true, |_| None).to_string(),
            envelope: record.deck().owned_names(self.state.cards().hand(Holder::Envelope)),
            seed: self.seed,
            actions: numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" "),
        }
    }
}

impl Saved {
    /// The game on the board if it has pawns, and otherwise with every room in reach. `None` if it is damaged.
    pub fn opened(&self) -> Option<Seeded> {
        let record = self.record()?;
        let layout = Layout::new(record.rules().clone(), record.players().len()).ok()?;
        let travel = if record.seating().board().is_some() { Travel::OnBoard } else { Travel::Anywhere };
        self.replayed(Arc::new(layout), travel, record)
    }

    /// The game at a table that is already set. `None` if it is damaged, or of another table.
    pub fn opened_at(&self, layout: &Arc<Layout>, travel: Travel) -> Option<Seeded> {
        let record = self.record()?;
        let has_same_cards = record.deck() == layout.rules().deck();
        let has_same_board = record.seating().board().is_some() == (travel == Travel::OnBoard);
        let is_same_table = has_same_cards && has_same_board && record.players().len() == layout.players();
        is_same_table.then(|| self.replayed(layout.clone(), travel, record))?
    }

    fn record(&self) -> Option<Game> {
        Some(Log::parse(&self.table).ok()?.game().clone()).filter(|record| record.entries().len() == 0)
    }

    fn replayed(&self, layout: Arc<Layout>, travel: Travel, record: Game) -> Option<Seeded> {
        let deal = self.deal(&record)?;
        let mut game = Seeded::new(State::dealt(layout, travel, record, deal), self.seed);
        for number in self.actions.split_whitespace() {
            game.apply(game.state.action(number.parse().ok()?)?).ok()?;
        }
        Some(game)
    }

    fn deal(&self, record: &Game) -> Option<Deal> {
        let envelope: CardSet =
            self.envelope.iter().map(|name| record.deck().card(name)).collect::<Option<_>>()?;
        record.check_envelope(envelope).ok()?;
        let mut deal = Deal::default();
        let mut pile = record.deck().cards() - record.face_up();
        deal.give(Holder::Table, record.face_up());
        let hands = record.players().map(|player| (player.into(), record.hand(player)));
        for (holder, hand) in hands.chain([(Holder::Envelope, Some(envelope))]) {
            let hand = hand.filter(|hand| hand.is_subset(pile))?;
            deal.give(holder, hand);
            pile -= hand;
        }
        deal.give(Holder::Pile, pile);
        Some(deal)
    }
}
