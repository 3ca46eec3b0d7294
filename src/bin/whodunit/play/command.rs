//! What a line that is typed in `play` asks for.

use whodunit::Game;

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
    Quit,
    Redo,
    Repair(&'a str),
    Review,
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
            ("repair", _) => Self::Repair(rest),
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
