//! Reads one-letter cards that are run together, as in `ACL`.

use super::matching::GRAMMAR;
use crate::text::{Line, Lookup, Problem, Token};
use crate::words::{Fix, NameCause};
use crate::{Card, CardSet, Deck};

/// A word of which each letter is a card.
pub(super) struct Run<'a> {
    deck: &'a Deck,
    letters: Vec<char>,
    /// By letter.
    cards: Vec<Card>,
}

fn card_with_key(deck: &Deck, key: &str) -> Option<Card> {
    deck.lexicon().get(key).one()?.card()
}

impl<'a> Run<'a> {
    /// `None` unless `tokens` is one such word, which means nothing else.
    pub fn of(deck: &'a Deck, tokens: &[Token]) -> Option<Self> {
        let [word] = tokens else { return None };
        if GRAMMAR.contains(&&*word.key) || deck.lexicon().get(&word.key) != Lookup::Nothing {
            return None;
        }
        let mut cards = Vec::new();
        for letter in word.key.chars() {
            if !letter.is_alphabetic() {
                return None;
            }
            cards.push(card_with_key(deck, letter.encode_utf8(&mut [0; 4]))?);
        }
        Some(Self { deck, letters: word.key.chars().collect(), cards })
    }

    /// `tokens` is the word, to point at.
    pub fn read(&self, line: Line, tokens: &[Token]) -> Result<CardSet, Problem> {
        if let Some(cause) = self.ambiguity() {
            return Err(line.problem(tokens, cause).help(Fix::SeparateCards));
        }
        let mut cards = CardSet::EMPTY;
        for &card in &self.cards {
            if cards.contains(card) {
                return Err(named_twice(line, tokens, self.deck.name(card)));
            }
            cards |= card;
        }
        Ok(cards)
    }

    /// Two letters side by side may spell out a third card, as `OE` does `Ö`.
    fn ambiguity(&self) -> Option<NameCause> {
        let name = |card| self.deck.name(card).to_owned();
        for (pair, apart) in self.letters.windows(2).zip(self.cards.windows(2)) {
            let Some(card) = card_with_key(self.deck, &String::from_iter(pair)) else { continue };
            if self.deck.name(card).chars().count() == 1 {
                return Some(NameCause::AmbiguousRun {
                    card: name(card),
                    first: name(apart[0]),
                    second: name(apart[1]),
                });
            }
        }
        None
    }
}

pub(super) fn named_twice(line: Line, tokens: &[Token], card: &str) -> Problem {
    line.problem(tokens, NameCause::CardNamedTwice { card: card.into() }).help(Fix::CheckRepeatedCard)
}
