//! The released way to play, and how it makes the choices of a game in progress.

use super::agent::{Agent, Halt};
use super::walker::Walker;
use super::{Forfeit, Played};
use crate::game::{Accusing, Entry, Naming};
use crate::state::{Action, Choice, Moving};
use crate::{Budget, Card, CardSet, Game, Player, Question};

/// A way to play. Each call gets the game as its own seat has seen it, with [`Game::me`] set, and nothing
/// from which the deal could be reached. An error, or an illegal move, forfeits the game.
pub trait Strategy {
    /// Chooses one of `questions`, of which there is at least one.
    ///
    /// # Errors
    /// To give the game up.
    fn ask(&mut self, game: &Game, questions: &[Question]) -> Result<Question, Forfeit>;

    /// Chooses which of several `cards` to show. The game's last event is the unanswered suggestion.
    ///
    /// # Errors
    /// To give the game up.
    fn show(&mut self, game: &Game, cards: CardSet) -> Result<Card, Forfeit>;

    /// Names the envelope, or waits. This follows the player's own question, or every answer where the
    /// rules allow an accusation at any time. Where it replaces a question, this comes before `ask`.
    /// With `last_chance`, no more questions will be asked.
    ///
    /// # Errors
    /// To give the game up.
    fn accuse(&mut self, game: &Game, last_chance: bool) -> Result<Option<CardSet>, Forfeit>;

    /// Hears how the game ended, with every card turned up. `me` was this strategy's seat.
    fn game_over(&mut self, played: &Played, me: Player) {
        let _ = (played, me);
    }

    /// The same player with every move open to it, if it has them. Not a stable interface.
    #[doc(hidden)]
    fn as_agent(&mut self) -> Option<&mut dyn Agent> {
        None
    }
}

/// What `strategy` does about `choice`.
pub(super) fn decide(
    strategy: &mut dyn Strategy,
    seen: &Game,
    choice: &Choice,
    budget: &Budget,
) -> Result<Action, Halt> {
    if let Some(agent) = strategy.as_agent() {
        return agent.act(seen, choice, budget);
    }
    match *choice {
        Choice::Turn { moving: Some(Moving::BeforeRoll), .. } => Ok(Action::Roll),
        Choice::Turn { ref questions, .. } if questions.is_empty() => {
            Ok(Walker::of(seen)?.walk_toward(CardSet::EMPTY))
        }
        _ => Ok(adapt(strategy, &in_released_forms(seen), choice)?),
    }
}

fn adapt(strategy: &mut dyn Strategy, game: &Game, choice: &Choice) -> Result<Action, Forfeit> {
    match *choice {
        Choice::Turn { ref questions, may_accuse, .. } => {
            // Elsewhere it is asked after its question, when it knows more.
            let is_only_moment = game.rules().turns.accusing() == Accusing::InsteadOfAsking;
            let has_begun = game.entries().len() > 0;
            if may_accuse
                && is_only_moment
                && has_begun
                && let Some(cards) = strategy.accuse(game, false)?
            {
                return Ok(Action::Accuse(cards));
            }
            let question = strategy.ask(game, questions)?;
            let action = Action::Ask(question);
            if questions.contains(&question) { Ok(action) } else { Err(Forfeit::for_foul(action)) }
        }
        Choice::Show(cards) => match cards.first() {
            Some(only) if cards.len() == 1 => Ok(Action::Show(only)),
            _ => strategy.show(game, cards).map(Action::Show),
        },
        Choice::Accuse { last_chance } => Ok(match strategy.accuse(game, last_chance)? {
            Some(cards) => Action::Accuse(cards),
            None if last_chance => Action::Resign,
            None => Action::Wait,
        }),
    }
}

/// The game without the lines that a strategy may never have met. They say nothing of the deal, and its
/// questions say what is on offer.
fn in_released_forms(seen: &Game) -> Game {
    let released = |entry: &Entry| match *entry {
        Entry::Accuses { accuser, naming, right } => {
            Some(Entry::Accuses { accuser, naming: Naming::Aloud(naming.cards()?), right })
        }
        Entry::Suggests { .. }
        | Entry::Asks { .. }
        | Entry::Polls { .. }
        | Entry::Looks { .. }
        | Entry::Has { .. }
        | Entry::NobodyHas { .. }
        | Entry::Leaves { .. }
        | Entry::Shows { .. }
        | Entry::ShowsUnseen { .. } => Some(entry.clone()),
        Entry::Draws { .. } | Entry::Discards { .. } | Entry::Resigns { .. } | Entry::Walks { .. } => None,
    };
    seen.rewritten(seen.me(), |_| true, released).without_board()
}
