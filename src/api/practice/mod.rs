//! A game against bots.

mod moves;
mod scene;

pub use moves::Move;
pub use scene::{QuestionForm, Scene, Showing};
use serde::Deserialize;

use super::ErrorReport;
use crate::practice::Match;
pub use crate::practice::{Awaited, Bots};
use crate::{Budget, Rules};

/// A game of one person against bots.
///
/// ```
/// use whodunit::api::{Awaited, Bots, Move, Practice, PracticeTable};
/// use whodunit::{Budget, Rules};
///
/// let mut game = Practice::start(Rules::built_in("clue").unwrap(), &PracticeTable::new(Bots::Careful, 7))?;
/// while game.scene().awaits == Awaited::Watch {
///     game.play(&Move::Watch {}, &Budget::default())?;
/// }
/// let saved = game.scene().sealed;
/// assert_eq!(Practice::resume(&saved)?.scene().log, game.scene().log);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Practice(Match);

/// Who plays, and on what.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PracticeTable {
    /// How well they play.
    pub bots: Bots,
    /// It settles the deal, the person's seat and the dice.
    pub seed: u64,
    /// With the person. If it is not given, there are four if the game allows it.
    pub players: Option<usize>,
    /// The person's name.
    pub name: Option<String>,
    /// Whether to leave out the board, in a game that has one.
    #[serde(default)]
    pub no_board: bool,
}

impl PracticeTable {
    /// The usual table.
    pub fn new(bots: Bots, seed: u64) -> Self {
        Self { bots, seed, players: None, name: None, no_board: false }
    }
}

impl Practice {
    /// Deals a game.
    ///
    /// # Errors
    /// If the game is not for so many players, or the name cannot be a player's.
    pub fn start(rules: Rules, table: &PracticeTable) -> Result<Self, Box<ErrorReport>> {
        let players = table.players.unwrap_or(rules.usual_players());
        Ok(Self(Match::start(
            rules,
            players,
            !table.no_board,
            table.name.as_deref(),
            table.bots,
            table.seed,
        )?))
    }

    /// Goes on from a [`Scene::sealed`], of this version or an earlier one.
    ///
    /// # Errors
    /// If it is damaged, or of a later version.
    pub fn resume(sealed: &str) -> Result<Self, Box<ErrorReport>> {
        Ok(Self(Match::unsealed(sealed)?))
    }

    /// Makes a move, and plays on as far as the end of one more turn.
    ///
    /// # Errors
    /// If the move cannot be made now, or the budget stops a bot. Nothing is changed then.
    pub fn play(&mut self, chosen: &Move, budget: &Budget) -> Result<(), Box<ErrorReport>> {
        let mut game = self.0.clone();
        chosen.make(&mut game, budget)?;
        self.0 = game;
        Ok(())
    }

    /// What the person sees, and what they can do.
    pub fn scene(&self) -> Scene {
        Scene::of(&self.0)
    }
}
