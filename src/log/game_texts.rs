//! The files of `games/`, as text. Nothing here reads a header, so every reader can use it.

use crate::text::{key_of, tokenize};

/// The name and the text of each game, in alphabetical order.
const GAMES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/games.rs"));

pub(super) const COUNT: usize = GAMES.len();

#[derive(Clone, Copy)]
pub(super) struct GameText {
    /// Below [`COUNT`].
    pub index: usize,
    pub name: &'static str,
    pub text: &'static str,
}

fn all() -> impl Iterator<Item = GameText> {
    GAMES.iter().enumerate().map(|(index, &(name, text))| GameText { index, name, text })
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    all().map(|game| game.name)
}

/// The game with this name, in any letter case, with hyphens or spaces.
pub(super) fn named(name: &str) -> Option<GameText> {
    let name = key_of(&tokenize(name)).replace(' ', "-");
    all().find(|game| game.name == name)
}

/// The names of the games that have a card with this key.
pub(super) fn names_with_card(key: &str) -> impl Iterator<Item = &'static str> {
    all().filter(move |game| game.has_card(key)).map(|game| game.name)
}

impl GameText {
    /// This only skims the text, so it is safe to call while reading a game.
    fn has_card(self, key: &str) -> bool {
        let kinds = self.text.lines().filter_map(|line| line.strip_prefix("cards ")?.split_once(':'));
        let mut names = kinds.flat_map(|(_kind, list)| list.split([',', '/']));
        names.any(|name| key_of(&tokenize(name)) == key)
    }
}
