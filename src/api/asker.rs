//! One log and one viewpoint, and the names and numbers that every report gives to their parts.

use std::borrow::Cow;

use super::Named;
use crate::{Budget, Card, CardSet, EventId, Game, Holder, Log, Notepad, View, ViewError, Viewpoint, When};

/// Puts questions to one log, from one viewpoint.
///
/// What the viewpoint did not see is struck out of the log before any question is put. So no answer can
/// quote it, or depend on it.
#[derive(Clone, Debug)]
pub struct Asker<'a> {
    log: Cow<'a, Log>,
    /// Read by [`Asker::all_seeing`] alone.
    whole: &'a Log,
    pub(super) viewpoint: Viewpoint,
    pub(super) budget: Budget,
}

impl<'a> Asker<'a> {
    /// An asker with the default budget.
    ///
    /// # Errors
    /// If the viewpoint is a player whose hand is not in the log.
    pub fn new(log: &'a Log, viewpoint: Viewpoint) -> Result<Self, ViewError> {
        log.game().view(viewpoint)?;
        Ok(Self::of(log, viewpoint, Budget::default()))
    }

    fn of(whole: &'a Log, viewpoint: Viewpoint, budget: Budget) -> Self {
        let log = match viewpoint {
            Viewpoint::Everything => Cow::Borrowed(whole),
            Viewpoint::Public | Viewpoint::Player(_) => Cow::Owned(whole.seen_from(viewpoint)),
        };
        Self { log, whole, viewpoint, budget }
    }

    /// Sets what each question may cost.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// The log as the viewpoint saw it, with every line at its own number. Quote lines and notes from this.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// An asker of the whole log, for a review, which has no viewpoint.
    pub(super) fn all_seeing(&self) -> Self {
        Self::of(self.whole, Viewpoint::Everything, self.budget.clone())
    }

    /// An asker who sees no more than this one does, and no more than `viewpoint`.
    pub(super) fn narrowed_to(&self, viewpoint: Viewpoint) -> Asker<'_> {
        Asker::of(self.log(), viewpoint, self.budget.clone())
    }

    pub(super) fn view(&self) -> View<'_> {
        View { game: self.game(), viewpoint: self.viewpoint, budget: self.budget.clone() }
    }

    pub(super) fn game(&self) -> &Game {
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
