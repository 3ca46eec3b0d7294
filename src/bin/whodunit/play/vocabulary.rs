//! What can be typed in `play`.

use whodunit::Game;

const COMMANDS: [(&str, &str); 7] = [
    ("advise", "what to ask; add the rooms in reach, with / between"),
    ("why", "explain a card, as in `why Rope` or `why Rope, Bob`"),
    ("repair", "when no deal fits, apply a repair, as in `repair 1` or just `1`"),
    ("undo", "take back the last change"),
    ("notepad", "draw the notepad again"),
    ("help", "show this"),
    ("quit", "leave; the file is always up to date"),
];
const EVENT_WORDS: [&str; 15] = [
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
    let deck = game.deck();
    let mut words: Vec<&str> = game.holders().into_iter().map(|holder| game.name(holder)).collect();
    words.extend(deck.names(deck.cards()));
    words.extend(deck.groups().iter().map(|group| group.name()));
    for word in EVENT_WORDS.into_iter().chain(COMMANDS.map(|(name, _)| name)) {
        if !words.contains(&word) {
            words.push(word);
        }
    }
    words
}

pub fn help(game: &Game) -> String {
    let commands = COMMANDS.map(|(name, what)| format!("{name:<8} {what}"));
    format!(
        "Type an event, such as:\n  {}\nor a command:\n  {}\n",
        game.example_lines().join("\n  "),
        commands.join("\n  ")
    )
}
