//! A game as one onlooker knows it: the starting point of every question.

use super::{EventId, Game, Notepad, Odds};
use crate::engine::{Fact, Position};
use crate::{Budget, Deal, Holder, Player, Refusal};

/// Room for a show and two passes.
const USUAL_FACTS_PER_EVENT: usize = 3;

/// Whose knowledge to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Viewpoint {
    /// Everything in the game's record.
    #[default]
    Everything,
    /// Public events alone.
    Public,
    /// A player's hand, public events, and the cards shown to or by them.
    Player(Player),
}

impl Viewpoint {
    /// Whether this sees a card that `holder` shows to `viewer`.
    pub(crate) fn sees(self, viewer: Player, holder: Holder) -> bool {
        match self {
            Self::Everything => true,
            Self::Public => false,
            Self::Player(player) => player == viewer || holder == player.into(),
        }
    }

    /// Whether this knows what `player` keeps to themselves.
    pub(crate) fn is_privy_to(self, player: Player) -> bool {
        self.sees(player, player.into())
    }
}

/// Why a game cannot be seen from a viewpoint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ViewError {
    /// The hand of the player with this name is not in the game's record.
    HandUnknown(String),
}

impl std::error::Error for ViewError {}

/// A [`Game`] from one [`Viewpoint`].
#[derive(Clone, Debug)]
pub struct View<'a> {
    pub(crate) game: &'a Game,
    pub(crate) viewpoint: Viewpoint,
    pub(crate) budget: Budget,
}

impl Game {
    /// The game as `viewpoint` knows it.
    ///
    /// # Errors
    /// If the viewpoint is a player whose hand is not given.
    pub fn view(&self, viewpoint: Viewpoint) -> Result<View<'_>, ViewError> {
        match viewpoint {
            Viewpoint::Player(player) if self.hand(player).is_none() => {
                Err(ViewError::HandUnknown(self.name(player).into()))
            }
            _ => Ok(View { game: self, viewpoint, budget: Budget::default() }),
        }
    }

    /// The odds from everything in the record, within the default budget; `None` if no deal fits.
    ///
    /// # Errors
    /// If the work is past the budget.
    pub fn odds(&self) -> Result<Option<Odds>, Refusal> {
        View { game: self, viewpoint: Viewpoint::Everything, budget: Budget::default() }.odds()
    }
}

impl<'a> View<'a> {
    /// Sets what each question may cost.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// The game that this is a view of.
    pub fn game(&self) -> &'a Game {
        self.game
    }

    /// Counts every deal that fits; `None` if there is none.
    ///
    /// # Errors
    /// If the work is past the budget.
    pub fn odds(&self) -> Result<Option<Odds>, Refusal> {
        let facts = self.facts();
        let census = self.position_with(&facts).census(&self.budget)?;
        Ok(census.map(|census| Odds::new(census, facts, self.budget.clone())))
    }

    /// Some deal that fits, if any does. This is much quicker than counting.
    ///
    /// # Errors
    /// If the work is past the budget.
    pub fn find_deal(&self) -> Result<Option<Deal>, Refusal> {
        self.position().find_deal(&self.budget)
    }

    /// What single steps prove, for when counting is refused. Every mark is right, but some may be
    /// missing. `None` if those steps already show that no deal fits.
    pub fn quick_notepad(&self) -> Option<Notepad> {
        let facts = self.facts();
        Some(Notepad::new(self.position_with(&facts).easy_marks()?, &facts))
    }

    /// The same, with nearly every mark that a count would give.
    pub(crate) fn probed_notepad(&self) -> Result<Option<Notepad>, Refusal> {
        let facts = self.facts();
        let marks = self.position_with(&facts).probed_marks(&self.budget)?;
        Ok(marks.map(|marks| Notepad::new(marks, &facts)))
    }

    /// The same game and budget, from another viewpoint.
    pub(crate) fn seen_from(&self, viewpoint: Viewpoint) -> Self {
        Self { viewpoint, ..self.clone() }
    }

    /// Everything that this view knows.
    pub(crate) fn position(&self) -> Position {
        self.position_with(&self.facts())
    }

    /// What the events say, in order.
    pub(crate) fn facts(&self) -> Vec<(EventId, Fact)> {
        let mut facts = Vec::with_capacity(self.game.entries().len() * USUAL_FACTS_PER_EVENT);
        for (id, entry) in self.game.entries() {
            self.game.facts_of(id, entry, self.viewpoint, |fact| facts.push((id, fact)));
        }
        facts
    }

    pub(crate) fn position_with(&self, facts: &[(EventId, Fact)]) -> Position {
        let mut position = self.game.opening(self.viewpoint);
        for &(_, fact) in facts {
            position.add(fact);
        }
        position
    }
}

/// The first number in `range` for which `holds`, given that it then holds for all later ones.
pub(crate) fn first_true(
    mut range: std::ops::Range<usize>,
    mut holds: impl FnMut(usize) -> Result<bool, Refusal>,
) -> Result<Option<usize>, Refusal> {
    let end = range.end;
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        if holds(middle)? {
            range.end = middle;
        } else {
            range.start = middle + 1;
        }
    }
    Ok((range.start < end).then_some(range.start))
}
