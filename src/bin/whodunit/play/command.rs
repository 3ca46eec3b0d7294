//! What a line that is typed in `play` asks for.

use whodunit::{Game, Player};

use crate::failure::Failure;

/// Each holds the rest of the line.
pub enum Command<'a> {
    /// An event or a remark.
    Add(&'a str),
    Advise(&'a str),
    Delete(&'a str),
    Draw,
    Edit(&'a str),
    Hand(&'a str),
    Help,
    History,
    Insert(&'a str),
    Notepad,
    Pawns(&'a str),
    Quit,
    Redo,
    Repair(&'a str),
    Review,
    Roll(&'a str),
    Undo,
    Why(&'a str),
}

/// The first word, and the rest.
pub fn first_word(line: &str) -> (&str, &str) {
    let (first, rest) = line.split_at(line.find([' ', ':']).unwrap_or(line.len()));
    (first, rest.trim())
}

impl<'a> Command<'a> {
    pub fn of(game: &Game, line: &'a str) -> Self {
        // A player may be called Why, or 1.
        if game.parse_event(line).is_ok() {
            return Self::Add(line);
        }
        let (word, rest) = first_word(line);
        match (word.to_lowercase().as_str(), rest) {
            ("advise" | "advice", _) => Self::Advise(rest),
            ("delete", _) => Self::Delete(rest),
            ("edit", _) => Self::Edit(rest),
            ("hand", _) => Self::Hand(rest),
            ("insert", _) => Self::Insert(rest),
            ("pawns", _) => Self::Pawns(rest),
            ("repair", _) => Self::Repair(rest),
            ("roll" | "rolled", _) => Self::Roll(rest),
            ("why", _) => Self::Why(rest),
            ("", "") => Self::Draw,
            ("help" | "?", "") => Self::Help,
            ("history", "") => Self::History,
            ("notepad", "") => Self::Notepad,
            ("quit" | "exit" | "q", "") => Self::Quit,
            ("redo", "") => Self::Redo,
            ("review", "") => Self::Review,
            ("undo", "") => Self::Undo,
            _ if line.parse::<usize>().is_ok() => Self::Repair(line),
            _ => Self::Add(line),
        }
    }
}

/// `8 Bob has Rope`, which may be typed as `turn 8: Bob has Rope` too.
pub fn label_and_text(rest: &str) -> (&str, &str) {
    let (label, text) = match first_word(rest) {
        (turn, rest) if turn.eq_ignore_ascii_case("turn") => first_word(rest),
        label_and_text => label_and_text,
    };
    (label, text.trim_start_matches([':', ' ']))
}

/// `Bob`, `Bob: a, b, c` or `Bob a b c`. Without a name, it is the notepad's owner.
pub fn player_and_cards<'a>(game: &Game, rest: &'a str) -> Result<(Player, Option<&'a str>), Failure> {
    let is_player = |name: &str| player_called(game, name).is_ok();
    let mut cuts = rest.rmatch_indices(' ').map(|(at, _)| (&rest[..at], &rest[at + 1..]));
    let cut = rest.split_once(':').or_else(|| cuts.find(|&(name, _)| !is_player(rest) && is_player(name)));
    let player = match cut.map_or(rest, |(name, _)| name).trim() {
        "" => game.me().ok_or_else(|| Failure::bad("name a player, as in `hand Bob`"))?,
        name => player_called(game, name)?,
    };
    Ok((player, cut.map(|(_, cards)| cards)))
}

/// By their name, or by a start that only theirs has.
pub fn player_called(game: &Game, name: &str) -> Result<Player, Failure> {
    game.parse_player(name).or_else(|error| {
        let mut starting = game
            .players()
            .filter(|&player| game.name(player).to_lowercase().starts_with(&name.to_lowercase()));
        starting.next().filter(|_| !name.is_empty() && starting.next().is_none()).ok_or(Failure::typed(error))
    })
}
