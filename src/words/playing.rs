//! What is said to a program that plays a seat: its moves, its choices, and what it did wrong.

use serde::Serialize;

use super::percent::percent;
use super::story::NO_ANSWER;
use crate::text::{counted, listed};

/// An action. A seat's own can be typed back as they are written here.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Deed {
    #[error("wait")]
    Wait,
    #[error("swap")]
    Swap,
    #[error("roll")]
    Roll,
    #[error("resign")]
    Resign,
    #[error("walk toward {0}")]
    Walk(String),
    #[error("show {0}")]
    Show(String),
    #[error("suggest {0}")]
    Suggest(String),
    #[error("ask {} about {subject}", player.as_deref().unwrap_or("everyone"))]
    Ask { player: Option<String>, subject: String },
    #[error("accuse {0}")]
    Accuse(String),
    #[error("draw {0}")]
    Draw(String),
    #[error("{0} is in reach")]
    Reach(String),
    #[error("a die shows {0}")]
    Die(u32),
    #[error("look at {0} in the pile")]
    Peek(String),
}

/// One kind of action that is open, where there can be too many to list.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Opening {
    #[error(transparent)]
    Just(Deed),
    #[error("suggest CARDS, with {what}{}", only(rooms, "the room"))]
    Suggest { what: String, rooms: Vec<String> },
    #[error("ask PLAYER about SUBJECT, where SUBJECT is one of: {}", .0.join(" / "))]
    AskOne(Vec<String>),
    #[error("ask PLAYER about CARDS, with any {}", counted(*.0, "card"))]
    AskAboutAny(u32),
    #[error("ask everyone about SUBJECT, where SUBJECT is one of: {}", .0.join(" / "))]
    AskEveryone(Vec<String>),
    #[error("ask any other question of the game, as your last: your next reply then has to accuse")]
    LastQuestion,
    #[error("accuse CARDS, with {what}{}", only(among, "each card"))]
    Accuse { what: String, among: Vec<String> },
}

fn only(cards: &[String], what: &str) -> String {
    if cards.is_empty() { String::new() } else { format!(", where {what} is {}", listed(cards, "or")) }
}

/// What goes with the rules and the turns in the text for a seat.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Cue {
    #[error("You are playing a card game of deduction. The players, in order, are {}.", listed(.0, "and"))]
    Opening(Vec<String>),
    #[error("Nothing has happened yet.")]
    NoTurnYet,
    #[error("What happened:\n{}", .0.join("\n"))]
    Turns(Vec<String>),
    /// It has the turn so far.
    #[error("{} This suggestion is being answered now.", .0.trim_end_matches(NO_ANSWER))]
    BeingAnswered(String),
    #[error("{player} is {pawn}, {}.", match room {
        Some(room) => format!("in the {room}"),
        None => "in a corridor".into(),
    })]
    Pawn { player: String, pawn: String, room: Option<String> },
    #[error("Your steps to each room, on foot: {}.", steps(.0))]
    Steps(Vec<(String, u32)>),
    #[error("To enter a room, by a passage or by your roll, just make a suggestion there.")]
    HowToEnter,
    #[error("You rolled {0}.")]
    Rolled(u32),
    #[error("{} left.", counted(*.0, "chip"))]
    Chips(u32),
    /// A card that is certain has no chance beside it.
    #[error("Only these can be in the envelope, with these exact chances: {}.", chances(.0))]
    Odds(Vec<(String, Option<f64>)>),
    #[error("You can ask no more questions, so you have to accuse now.")]
    MustAccuse,
    #[error("Here you can accuse only once the answer is plain from the turns.")]
    OnlyWhenCertain,
    #[error("It is your move. You can:\n- {}\nEnd your reply with a line that has “Action:” and one of those.", .0.join("\n- "))]
    YourMove(Vec<String>),
    #[error("{0} is to move.")]
    TheirMove(String),
    #[error("The game is over. {} won.", .0.as_deref().unwrap_or("Nobody"))]
    Over(Option<String>),
    #[error("You accused wrongly, so the game is over for you.")]
    Out,
    #[error("Your reply was none of your choices, so the game is over for you.")]
    Forfeited,
    #[error("The game stops here, since it has had its most turns.")]
    CutOff,
}

fn steps(rooms: &[(String, u32)]) -> String {
    rooms.iter().map(|(room, steps)| format!("{room} {steps}")).collect::<Vec<_>>().join(", ")
}

fn chances(cards: &[(String, Option<f64>)]) -> String {
    let one = |(card, chance): &(String, Option<f64>)| {
        format!("{card} {}", chance.map_or("certain".into(), percent))
    };
    cards.iter().map(one).collect::<Vec<_>>().join(", ")
}

/// Why a program's request of a game in progress was turned down.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum Misstep {
    #[error("action {number} ({action}) is not legal now; the choices are: {}", choices.join("; "))]
    IllegalAction { number: i64, action: String, choices: Vec<String> },
    #[error("there is no action {number}: this game's are 0 to {}", actions - 1)]
    NoSuchAction { number: i64, actions: usize },
    #[error("chance is to act, and {number} is none of its outcomes")]
    NoSuchOutcome { number: i64 },
    #[error("`{typed}` is no action{}; {}", cause.as_ref().map_or(String::new(), |cause| format!(" ({cause})")), way_on(choices, example))]
    UnreadableAction { typed: String, cause: Option<String>, example: String, choices: Vec<String> },
    #[error("this has both `{first}` and `{second}`; give just one action")]
    TwoActions { first: String, second: String },
    #[error("the game is over, so nobody can act")]
    GameIsOver,
    #[error("it is not {player}'s move")]
    NotTheirMove { player: String },
    #[error("there is no seat {seat}: this table's are 0 to {}", players - 1)]
    NoSuchSeat { seat: i64, players: usize },
    #[error("a table of {players} has {} beside the learner, and not {rivals}", counted(*players as u64 - 1, "rival"))]
    WrongRivalCount { rivals: usize, players: usize },
    #[error("this stored game is damaged")]
    DamagedState,
    #[error("this game has more actions than the limit of {most}")]
    TooManyActions { most: u64 },
    #[error("this is past the limit of {most} questions of history")]
    TooMuchHistory { most: usize },
    #[error("this is past the limit of {most} draws at once")]
    TooManyDraws { most: usize },
}

fn way_on(choices: &[String], example: &str) -> String {
    match choices {
        [] => format!("write one such as `{example}`"),
        _ => format!("the choices are: {}", choices.join("; ")),
    }
}

impl Misstep {
    pub fn is_limit(&self) -> bool {
        matches!(self, Self::TooManyActions { .. } | Self::TooMuchHistory { .. } | Self::TooManyDraws { .. })
    }
}
