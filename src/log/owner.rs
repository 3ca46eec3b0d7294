//! Who can own a notepad.

use crate::game::is_first_person;
use crate::words::NameCause;
use crate::{Game, Player, Problem, ReadError};

/// Checks that `owner` can be the notepad's owner at this table, as a spectator always can.
///
/// # Errors
/// If a rival is called `I` or `Me`, whom no line could tell from the owner.
pub fn check_owner(game: &Game, owner: Option<Player>) -> Result<(), ReadError> {
    let Some(owner) = owner else { return Ok(()) };
    match game.players().find(|&player| player != owner && is_first_person(game.name(player))) {
        Some(rival) => Err(Problem::new(NameCause::NameMeansOwner { name: game.name(rival).into() }).into()),
        None => Ok(()),
    }
}
