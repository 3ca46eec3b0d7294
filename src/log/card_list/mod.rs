//! Reads a list of cards and groups as people type it.
//!
//! A list may have several readings, since a word can be a title or a card, and a name or a run of letters.
//! Each is tried, and the one that is legal where the list stands is taken.
//!
//! The plain reading comes first, and only if it fails is the list read as people say it. So a wider
//! [`Manner`] never changes what a stored list means.

mod letters;
mod matching;
mod reading;
mod unknown;

use letters::Run;
use matching::{ARTICLES, PREPOSITIONS, longest_match};
use reading::{Forks, Reading};

use super::source::{UNHEARD, ambiguous};
use crate::text::{Line, Lookup, Problem, Token, key_of};
use crate::words::{Fix, NameCause};
use crate::{Card, CardSet, Deck};

/// Not generic, so that the page has the reader once and not for each caller.
type Legal<'a> = &'a dyn Fn(CardSet) -> bool;

/// How freely a list may be worded. Each allows all that the one before does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Manner {
    /// Names, the starts of names, titles and groups.
    Plain,
    /// Articles, kinds, and names that are run together, broken up or given by one word.
    Spoken,
    /// Prepositions.
    Sentence,
}

#[derive(Clone, Copy)]
pub(super) struct CardReader<'a> {
    deck: &'a Deck,
    line: Line<'a>,
    manner: Manner,
}

/// The cards of a suggestion, as far as they were heard.
#[derive(Clone, Copy)]
pub(super) struct Heard {
    pub cards: CardSet,
    pub unheard: u32,
}

impl<'a> CardReader<'a> {
    pub fn new(deck: &'a Deck, line: Line<'a>) -> Self {
        Self { deck, line, manner: Manner::Spoken }
    }

    pub fn plain(self) -> Self {
        Self { manner: Manner::Plain, ..self }
    }

    /// For `White with the Wrench in the Lounge`.
    pub fn in_a_sentence(self) -> Self {
        Self { manner: Manner::Sentence, ..self }
    }

    pub fn is_plain(&self) -> bool {
        self.manner == Manner::Plain
    }

    /// The cards that `tokens` name. Where they can be read in several ways, `legal` chooses.
    pub fn read(&self, tokens: &[Token], legal: impl Fn(CardSet) -> bool) -> Result<CardSet, Problem> {
        self.read_plainly_first(tokens, &legal)
    }

    fn read_plainly_first(&self, tokens: &[Token], legal: Legal) -> Result<CardSet, Problem> {
        let plain = self.plain().read_every_way(tokens, legal);
        if self.is_plain() || plain.as_ref().is_ok_and(|&cards| legal(cards)) {
            return plain;
        }
        match self.read_every_way(tokens, legal) {
            Ok(cards) if legal(cards) => Ok(cards),
            spoken => plain.or(spoken),
        }
    }

    /// The cards that `tokens` name, where any would be legal.
    pub fn read_any(&self, tokens: &[Token]) -> Result<CardSet, Problem> {
        self.read(tokens, |_| true)
    }

    /// One card, which is expected to be `among` these.
    pub fn read_one(&self, tokens: &[Token], among: CardSet) -> Result<Card, Problem> {
        let cards = self.read(tokens, |cards| cards.len() == 1 && cards.is_subset(among))?;
        let only = cards.first().filter(|_| cards.len() == 1);
        only.ok_or_else(|| self.line.problem(tokens, NameCause::ExpectedOneCard))
    }

    /// As [`read`](Self::read), but `none` is an empty list unless a card has that name.
    pub fn read_or_none(
        &self,
        tokens: &[Token],
        legal: impl Fn(CardSet) -> bool,
    ) -> Result<CardSet, Problem> {
        if key_of(tokens) == "none" && self.deck.card("none").is_none() {
            return Ok(CardSet::EMPTY);
        }
        self.read(tokens, legal)
    }

    /// As [`read`](Self::read), but `?` is a card that was not heard unless a card has that name.
    pub fn read_as_heard(&self, tokens: &[Token], legal: impl Fn(Heard) -> bool) -> Result<Heard, Problem> {
        let is_unheard = |token: &Token| {
            token.key.starts_with(UNHEARD) && token.key.trim_start_matches(UNHEARD).is_empty()
        };
        let unheard = tokens.iter().filter(|token| is_unheard(token)).count() as u32;
        if unheard == 0 || self.plain().read_any(tokens).is_ok() {
            let cards = self.read(tokens, |cards| legal(Heard { cards, unheard: 0 }))?;
            return Ok(Heard { cards, unheard: 0 });
        }
        let mut heard: Vec<Token> = Vec::new();
        for token in tokens {
            if is_unheard(token) {
                while heard.pop_if(|last| self.is_only_filler(last)).is_some() {}
                heard.push(as_comma(token));
            } else {
                heard.push(token.clone());
            }
        }
        let has_no_names = heard.iter().all(|token| token.is(",") || token.is("and"));
        let cards = if has_no_names {
            CardSet::EMPTY
        } else {
            self.read(&heard, |cards| legal(Heard { cards, unheard }))?
        };
        Ok(Heard { cards, unheard })
    }

    /// The list of a denial, in which `or` means the same as `and`.
    pub fn read_denied(&self, tokens: &[Token]) -> Result<CardSet, Problem> {
        self.read_any(tokens).or_else(|_| {
            let part = |token| {
                if Token::is_any(token, &["or", "nor", "no"]) { as_comma(token) } else { token.clone() }
            };
            self.read_any(&tokens.iter().map(part).collect::<Vec<Token>>())
        })
    }

    /// The cards of one group or kind, or of several side by side, if that is all that `tokens` are.
    pub fn lone_group(&self, tokens: &[Token]) -> Option<CardSet> {
        Reading::new(*self, Forks::default()).lone_group(tokens)
    }

    pub fn opens_with_name(&self, tokens: &[Token]) -> bool {
        longest_match(self.deck, tokens).is_some()
    }

    /// The cards of a word whose letters are each one.
    pub fn letters_of(&self, word: &Token) -> Option<CardSet> {
        let word = std::slice::from_ref(word);
        Run::of(self.deck, word)?.read(self.line, word).ok()
    }

    fn is_filler(&self, word: &Token) -> bool {
        (self.manner >= Manner::Spoken && word.is_any(&ARTICLES))
            || (self.manner >= Manner::Sentence && word.is_any(&PREPOSITIONS))
    }

    fn is_only_filler(&self, word: &Token) -> bool {
        self.is_filler(word) && !self.opens_with_name(std::slice::from_ref(word))
    }

    fn read_every_way(&self, tokens: &[Token], legal: Legal) -> Result<CardSet, Problem> {
        let mut readings = Vec::new();
        let word = match tokens {
            [the, word] if the.is("the") && !self.is_plain() => std::slice::from_ref(word),
            _ => tokens,
        };
        if let Some(run) = Run::of(self.deck, word) {
            let as_letters = run.read(self.line, word);
            if !self.opens_with_name(word) {
                return as_letters;
            }
            readings.push(as_letters);
        }
        // Each reading goes the first way at every fork that it was not told about, and leaves the other for later.
        let mut untried = Vec::new();
        let mut first = Some(Forks::default());
        while let Some(forks) = first.take().or_else(|| untried.pop()) {
            let mut reading = Reading::new(*self, forks);
            let cards = reading.list(tokens);
            let Some(others) = reading.other_ways() else {
                return Err(self.line.problem(tokens, NameCause::TitlesOrCards).help(Fix::LeaveTitlesOut));
            };
            untried.extend(others);
            if untried.is_empty() && readings.is_empty() {
                return cards;
            }
            readings.push(cards);
        }
        self.choose(tokens, &readings, legal)
    }

    /// The one legal reading. If none is legal, the first that names cards, so that the caller can say why.
    fn choose(
        &self,
        tokens: &[Token],
        readings: &[Result<CardSet, Problem>],
        legal: Legal,
    ) -> Result<CardSet, Problem> {
        let sound = || readings.iter().flatten().copied();
        match Lookup::among(sound().filter(|&cards| legal(cards))) {
            Lookup::One(cards) => Ok(cards),
            Lookup::Nothing => match sound().next() {
                Some(cards) => Ok(cards),
                None => readings[0].clone(),
            },
            Lookup::Either(one, other) => {
                let list = |cards| self.deck.names(cards).join(", ");
                Err(ambiguous(self.line, tokens, &list(one), &list(other)))
            }
        }
    }
}

fn as_comma(token: &Token) -> Token {
    Token { key: ",".into(), ..token.clone() }
}
