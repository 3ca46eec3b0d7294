//! A player of a game in progress.

use crate::state::{Action, Choice};
use crate::{Budget, Game, Refusal};

/// A way to play that knows every move, and thinks within a budget.
pub trait Agent: Send {
    /// Makes `choice`. `seen` is the game as this seat has seen it, with [`Game::me`] set.
    ///
    /// # Errors
    /// If it gives the game up, or the budget tells it to stop.
    fn act(&mut self, seen: &Game, choice: &Choice, budget: &Budget) -> Result<Action, Halt>;
}

/// Why a seat made no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    /// The seat is out, and the game goes on.
    #[error(transparent)]
    Forfeit(#[from] Forfeit),
    /// The whole game has to stop.
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// Why a strategy is out of its game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Forfeit(String);

impl Forfeit {
    /// A forfeit for this reason.
    pub fn new(reason: impl ToString) -> Self {
        Self(crate::printable(&reason.to_string()))
    }

    /// For an action that is not legal.
    pub(super) fn for_foul(action: Action) -> Self {
        Self::new(match action {
            Action::Ask(_) => "it asked a question that was not on offer",
            Action::Show(_) => "it showed a card that it could not show",
            Action::Accuse(_) => "it accused cards that no envelope holds",
            _ => "it made a move that the rules do not allow",
        })
    }
}
