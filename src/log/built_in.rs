//! The games that come with the program. Each is a file of header lines in `games/`.

use std::sync::OnceLock;

use super::definition;
use super::header::Header;
use super::source::content_lines;
use crate::Rules;
use crate::text::{key_of, tokenize};

const GAMES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/games.rs"));

static READ: [OnceLock<Option<Rules>>; GAMES.len()] = [const { OnceLock::new() }; GAMES.len()];

fn position(name: &str) -> Option<usize> {
    let name = key_of(&tokenize(name)).replace(' ', "-");
    GAMES.iter().position(|game| game.0 == name)
}

impl Rules {
    /// The names of the built-in games, in alphabetical order.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        GAMES.iter().map(|game| game.0)
    }

    /// A built-in game.
    pub fn built_in(name: &str) -> Option<Self> {
        let index = position(name)?;
        let read = || {
            let ((name, text), mut problems, mut header) = (GAMES[index], Vec::new(), Header::default());
            content_lines(text).for_each(|source| problems.extend(header.add(source).err()));
            let rules = definition::read(&header, &mut problems).filter(|_| problems.is_empty())?;
            Some(Self { name: Some(name), ..rules })
        };
        READ[index].get_or_init(read).clone()
    }

    /// The header lines that define a built-in game, to copy into a log and change.
    pub fn built_in_definition(name: &str) -> Option<&'static str> {
        Some(GAMES[position(name)?].1)
    }
}

/// The games that have a card with this key. This only skims them, so it is safe to call while reading one.
pub(super) fn games_with_card(key: &str) -> impl Iterator<Item = &'static str> {
    let has_it = move |text: &str| {
        let lists = text.lines().filter_map(|line| line.strip_prefix("cards ")?.split_once(':'));
        lists.flat_map(|(_, list)| list.split([',', '/'])).any(|name| key_of(&tokenize(name)) == key)
    };
    GAMES.iter().filter(move |game| has_it(game.1)).map(|game| game.0)
}
