//! The other ways in which people write a deck's names: run together, broken up, or by one word.

use std::fmt;
use std::sync::OnceLock;

use super::{Deck, Meaning};
use crate::text::{Lexicon, Lookup, Token, tokenize};

/// The most words that are joined into one name.
const MOST_WORDS: usize = 8;

/// Every key here is [`squashed`].
#[derive(Clone, Default)]
pub(crate) struct LooseNames {
    /// The cards' names, and then the kinds'.
    whole: [Lexicon<Meaning>; 2],
    /// Each word of a name that has several.
    words: Lexicon<Meaning>,
    /// With the index of the kind that each goes with.
    titles: Lexicon<usize>,
}

/// What some words mean, and how many they are.
#[derive(Clone, Copy)]
pub(crate) struct LooseMatch {
    pub words: usize,
    pub meaning: Lookup<Meaning>,
}

/// The letters of a word, without the marks that people put in or leave out at will.
fn squashed(word: &Token) -> String {
    word.key.replace(['_', '-', '.', '\''], "").replace('&', "and")
}

fn squashed_name(name: &str) -> String {
    tokenize(name).iter().map(squashed).collect()
}

impl LooseNames {
    fn of(deck: &Deck) -> Self {
        let mut names = Self::default();
        let [cards, kinds] = &mut names.whole;
        for card in deck.cards() {
            for name in deck.all_names(card) {
                cards.add_key(squashed_name(name), Meaning::Card(card), false);
                if let words @ [_, _, ..] = tokenize(name).as_slice() {
                    for word in words.iter().take(MOST_WORDS) {
                        names.words.add_key(squashed(word), Meaning::Card(card), false);
                    }
                }
            }
        }
        for (index, kind) in deck.kinds().iter().enumerate() {
            kinds.add_key(squashed_name(kind.name()), Meaning::Kind(index), true);
            for title in deck.titles(index) {
                names.titles.add_key(squashed_name(title), index, false);
            }
        }
        names
    }

    /// The longest name of a card or a kind that `tokens` open with, perhaps behind a title.
    pub fn whole_name(&self, deck: &Deck, tokens: &[Token]) -> Option<LooseMatch> {
        let mut key = String::new();
        let mut longest = None;
        for (word, words) in tokens.iter().take_while(|token| token.is_word()).zip(1..=MOST_WORDS) {
            let letters = squashed(word);
            if letters.is_empty() {
                break;
            }
            key += &letters;
            if !self.may_start_name(&key) {
                break;
            }
            let untitled = self.whole.iter().map(|names| names.get(&key));
            let mut meanings = untitled.chain(std::iter::once_with(|| self.behind_title(deck, &key)));
            if let Some(meaning) = meanings.find(|&meaning| meaning != Lookup::Nothing) {
                longest = Some(LooseMatch { words, meaning });
            }
        }
        longest
    }

    /// The cards that have this word in their name.
    pub fn with_word(&self, word: &Token) -> Lookup<Meaning> {
        self.words.get(&squashed(word))
    }

    fn may_start_name(&self, key: &str) -> bool {
        let starts_whole_name = self.whole.iter().any(|names| names.starting_with(key).next().is_some());
        starts_whole_name
            || self.titles.starting_with(key).next().is_some()
            || self.cuts_after_title(key).next().is_some()
    }

    /// Each title that `key` opens with, and the rest.
    fn cuts_after_title<'k>(&self, key: &'k str) -> impl Iterator<Item = (&'k str, &'k str)> {
        let cuts = key.char_indices().skip(1).map(|(at, _)| key.split_at(at));
        let near_titles = cuts.take_while(|(start, _)| self.titles.starting_with(start).next().is_some());
        near_titles.filter(|(start, _)| self.titles.get(start) != Lookup::Nothing)
    }

    fn behind_title(&self, deck: &Deck, key: &str) -> Lookup<Meaning> {
        let [cards, _] = &self.whole;
        Lookup::among(self.cuts_after_title(key).flat_map(|(title, name)| {
            let takes_title = move |meaning: &Meaning| {
                let is_of = |kind: usize| {
                    meaning.card().is_some_and(|card| deck.kinds()[kind].cards().contains(card))
                };
                self.titles.all(title).any(is_of)
            };
            cards.all(name).filter(takes_title)
        }))
    }
}

/// A deck's loose names, made when a plain reading first fails. They follow from the rest of the deck, so they
/// take no part in comparing two.
#[derive(Clone, Default)]
pub(super) struct LazyLooseNames(OnceLock<LooseNames>);

impl LazyLooseNames {
    pub fn of(&self, deck: &Deck) -> &LooseNames {
        self.0.get_or_init(|| LooseNames::of(deck))
    }
}

impl PartialEq for LazyLooseNames {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for LazyLooseNames {}

impl fmt::Debug for LazyLooseNames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
