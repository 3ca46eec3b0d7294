//! Who acts, and what they can do.

use crate::game::Offer;
use crate::{Card, CardSet, Player, Question};

/// Who is to act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    /// A player.
    Seat(Player),
    /// The shuffle or the dice.
    Chance,
    /// The game is over.
    Nobody,
}

/// One step of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Put a question.
    Ask(Question),
    /// Swap all one's questions instead of asking.
    Discard,
    /// Throw the dice, in place of staying or taking a passage.
    Roll,
    /// Go as far as the roll allows toward this room, which is out of reach.
    Walk(Card),
    /// Show a card in answer to a suggestion.
    Show(Card),
    /// Name the envelope.
    Accuse(CardSet),
    /// Let a chance to accuse go by.
    Wait,
    /// Take no more turns.
    Resign,
    /// By chance: a question comes on offer.
    Draw(Offer),
    /// By chance: a room comes in reach for this turn.
    Reach(Card),
    /// By chance: a die shows this.
    Die(u32),
    /// By chance: the asker looks at this card of the pile.
    Peek(Card),
}

/// What a seat has to decide. A seat can also resign, once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// It is their turn.
    Turn {
        /// What they can ask without having to accuse; a sample if there are very many. Only on a board
        /// can there be none.
        questions: Vec<Question>,
        /// Whether they may accuse first, or instead.
        may_accuse: bool,
        /// Whether they may swap their questions instead.
        may_discard: bool,
        /// Whether they may put any other question, and accuse straight after it.
        may_ask_last_question: bool,
        /// How far their move has come; `None` without a board.
        moving: Option<Moving>,
    },
    /// Which of these cards to show. They are asked even if there is only one, or else the order of play
    /// would give away whether they had a choice.
    Show(CardSet),
    /// Whether to accuse.
    Accuse {
        /// Whether there is no waiting for a later one.
        last_chance: bool,
    },
}

/// How far a move on the board has come. A suggestion takes the pawn into its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moving {
    /// They may roll, or suggest in a room that needs no roll.
    BeforeRoll,
    /// They may suggest in a room within so many steps, or walk toward any other.
    Rolled(u32),
}

/// An action that the rules do not allow now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this action is not legal now")]
pub struct IllegalAction;
