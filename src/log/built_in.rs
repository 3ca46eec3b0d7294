//! The games that come with the program. Each is a file of header lines in `games/`.

use std::sync::OnceLock;

use super::definition;
use super::game_texts::{self, GameText};
use super::header::Header;
use super::source::content_lines;
use crate::Rules;

/// Each game is read once, when it is first asked for.
static READ: [OnceLock<Option<Rules>>; game_texts::COUNT] = [const { OnceLock::new() }; game_texts::COUNT];

impl Rules {
    /// The names of the built-in games, in alphabetical order.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        game_texts::names()
    }

    /// A built-in game.
    pub fn built_in(name: &str) -> Option<Self> {
        let game = game_texts::named(name)?;
        READ[game.index].get_or_init(|| read(game)).clone()
    }

    /// The header lines that define a built-in game, to copy into a log and change.
    pub fn built_in_definition(name: &str) -> Option<&'static str> {
        Some(game_texts::named(name)?.text)
    }
}

/// `None` if anything is wrong with the text.
fn read(game: GameText) -> Option<Rules> {
    let mut header = Header::default();
    for source in content_lines(game.text) {
        header.add(source).ok()?;
    }
    let mut problems = Vec::new();
    let rules = definition::read(&header, Rules::built_in, &mut problems)?;
    problems.is_empty().then_some(Rules { name: Some(game.name), ..rules })
}
