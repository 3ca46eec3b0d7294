//! One log and one viewpoint, and the names and numbers that every report gives to their parts.

use super::Named;
use crate::{Budget, Card, CardSet, EventId, Game, Holder, Log, Notepad, View, ViewError, Viewpoint, When};

/// Puts questions to one log, from one viewpoint.
#[derive(Clone, Debug)]
pub struct Asker<'a> {
    pub(super) log: &'a Log,
    pub(super) view: View<'a>,
}

impl<'a> Asker<'a> {
    /// An asker with the default budget.
    ///
    /// # Errors
    /// If the viewpoint is a player whose hand is not in the log.
    pub fn new(log: &'a Log, viewpoint: Viewpoint) -> Result<Self, ViewError> {
        Ok(Self { log, view: log.game().view(viewpoint)? })
    }

    /// Sets what each question may cost.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { view: self.view.budget(budget), ..self }
    }

    pub(super) fn game(&self) -> &'a Game {
        self.log.game()
    }

    pub(super) fn name(&self, holder: impl Into<Holder>) -> String {
        self.game().name(holder).to_owned()
    }

    pub(super) fn names(&self, cards: CardSet) -> Vec<String> {
        self.game().deck().owned_names(cards)
    }

    pub(super) fn line(&self, event: EventId) -> usize {
        self.log.line_of(event).unwrap_or_default()
    }

    pub(super) fn lines(&self, events: &[EventId]) -> Vec<usize> {
        events.iter().map(|&event| self.line(event)).collect()
    }

    pub(super) fn when(&self, event: EventId) -> When {
        self.log.timeline().when(event)
    }

    pub(super) fn whens(&self, events: &[EventId]) -> Vec<When> {
        events.iter().map(|&event| self.when(event)).collect()
    }

    pub(super) fn turn(&self, event: EventId) -> usize {
        self.when(event).turn()
    }

    pub(super) fn turns(&self, events: &[EventId]) -> Vec<usize> {
        events.iter().map(|&event| self.turn(event)).collect()
    }

    /// Every holder that has cards.
    pub(super) fn holders(&self) -> Named<Holder> {
        let game = self.game();
        Named::new(game.holders().into_iter().map(|holder| (game.name(holder), holder)))
    }

    /// A value for every card and every holder that has cards.
    pub(super) fn grid<T>(&self, cell: impl Fn(Card, Holder) -> T) -> Named<Named<T>> {
        let deck = self.game().deck();
        let holders = self.holders();
        let row = |card| holders.map(|&holder| cell(card, holder));
        Named::new(deck.cards().iter().map(|card| (deck.name(card), row(card))))
    }

    /// True for a tick, false for a cross.
    pub(super) fn marks(&self, notepad: &Notepad) -> Named<Named<Option<bool>>> {
        self.grid(|card, holder| {
            let has = notepad.has(holder).contains(card);
            let lacks = !notepad.may_have(holder).contains(card);
            (has || lacks).then_some(has)
        })
    }
}
