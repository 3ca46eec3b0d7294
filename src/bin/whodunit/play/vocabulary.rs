//! What can be typed in `play`.

use whodunit::Game;
use whodunit::unstable::in_full;

use crate::screen::style::wrapped;

/// A command, what follows it, and what it does.
pub type Usage = (&'static str, &'static str, &'static str);

const COMMANDS: [Usage; 15] = [
    ("advise", "[Hall / Study]", "what to ask, in any room or in these"),
    ("pawns", "SUSPECTS", "play on the board, with these pawns in seat order"),
    ("roll", "7 [from Hall]", "where to go with a roll"),
    ("why", "[Rope [Bob]]", "explain the envelope, or a card"),
    ("hand", "Bob [: CARDS]", "what is known of a hand; or enter all of it"),
    ("notepad", "", "the notepad in full"),
    ("history", "", "list the turns, with their numbers"),
    ("edit", "8", "change a turn"),
    ("insert", "8", "add what happened before it"),
    ("delete", "8", "take it out"),
    ("undo", "", "take back the last change"),
    ("redo", "", "put it back"),
    ("repair", "1", "when no deal fits, apply a repair; or type just `1`"),
    ("review", "", "who could have known when, once hands are entered"),
    ("quit", "", "leave; the file is always up to date"),
];
const EVENT_WORDS: [&str; 20] = [
    "help",
    "skipped",
    "leaves",
    "walks",
    "everyone",
    "suggests",
    "asks",
    "about",
    "accuses",
    "has",
    "shows",
    "passes",
    "nobody",
    "wrong",
    "right",
    "none of",
    "table",
    "draws",
    "discards",
    "free choice",
];

/// What Tab completes.
pub fn words(game: &Game) -> Vec<&str> {
    names_and(game, EVENT_WORDS.into_iter().chain(COMMANDS.map(|(name, ..)| name)))
}

/// The names of a game, and then `others`.
pub fn names_and(game: &Game, others: impl IntoIterator<Item = &'static str>) -> Vec<&str> {
    let deck = game.deck();
    let mut words: Vec<&str> = game.holders().into_iter().map(|holder| game.name(holder)).collect();
    words.extend(deck.names(deck.cards()));
    words.extend(deck.groups().iter().map(|group| group.name()));
    for word in others {
        if !words.contains(&word) {
            words.push(word);
        }
    }
    words
}

pub fn listing(commands: &[Usage]) -> String {
    commands.iter().map(|(name, rest, what)| format!("  {:<22} {what}\n", format!("{name} {rest}"))).collect()
}

pub fn help(game: &Game) -> String {
    let examples = game.example_lines();
    let brief = examples.iter().find_map(|line| briefly(game, line));
    let brief = brief.map_or(String::new(), |brief| wrapped("or in brief, even cut short: ", &brief));
    format!(
        "Type an event, such as:\n  {}\n{brief}or a command:\n{}",
        examples.join("\n  "),
        listing(&COMMANDS)
    )
}

/// `line` without its verbs and punctuation, if that says the same.
fn briefly(game: &Game, line: &str) -> Option<String> {
    let words =
        line.split([' ', ',', ':']).filter(|word| !["", "suggests", "shows", "asks", "about"].contains(word));
    let brief = words.collect::<Vec<_>>().join(" ").to_lowercase();
    (in_full(game, &brief, false).ok()? == line).then_some(brief)
}
