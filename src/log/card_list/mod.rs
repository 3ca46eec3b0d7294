//! Reads a list of cards and groups as people type it.
//!
//! A list may have several readings, since a word can be a title or a card, and a name or a run of letters.
//! Each is tried, and the one that is legal where the list stands is taken.

mod letters;
mod matching;
mod unknown;

use letters::{Run, named_twice};
use matching::{Match, longest_match};
use unknown::unknown_card;

use super::source::ambiguous;
use crate::game::Meaning;
use crate::text::{Line, Lookup, Problem, Token, key_of};
use crate::words::{Fix, NameCause};
use crate::{CardSet, Deck};

/// The most words in one list that may each be a title or a card. Each doubles the readings.
const MOST_FORKS: u32 = 4;

pub(super) struct CardReader<'a> {
    pub deck: &'a Deck,
    pub line: Line<'a>,
}

/// Which way to go at each word that may be a title or a card.
struct Forks {
    /// A bit for each such word in turn, set to take it as a card.
    as_card: u32,
    met: u32,
}

impl Forks {
    fn new(as_card: u32) -> Self {
        Self { as_card, met: 0 }
    }

    /// Goes past one more such word, and says whether it is taken as a title.
    fn next_is_title(&mut self) -> bool {
        let remaining = self.as_card.checked_shr(self.met).unwrap_or(0);
        self.met += 1;
        remaining & 1 == 0
    }
}

/// Groups side by side, as in `red pairs`.
struct Overlap {
    /// The cards that are in each of them.
    cards: CardSet,
    words: usize,
}

impl CardReader<'_> {
    /// The cards that `tokens` name. Where they can be read in several ways, `legal` chooses.
    pub fn read(&self, tokens: &[Token], legal: impl Fn(CardSet) -> bool) -> Result<CardSet, Problem> {
        let mut readings = Vec::new();
        if let Some(run) = Run::of(self.deck, tokens) {
            let as_letters = run.read(self.line, tokens);
            if !self.opens_with_name(tokens) {
                return as_letters;
            }
            readings.push(as_letters);
        }
        // The first reading takes every doubtful word as a title, and counts them.
        let mut forks = Forks::new(0);
        let first = self.read_one_way(tokens, &mut forks);
        if forks.met == 0 && readings.is_empty() {
            return first;
        }
        if forks.met > MOST_FORKS {
            return Err(self.line.problem(tokens, NameCause::TitlesOrCards).help(Fix::LeaveTitlesOut));
        }
        readings.push(first);
        for as_card in 1..1 << forks.met {
            readings.push(self.read_one_way(tokens, &mut Forks::new(as_card)));
        }
        self.choose(tokens, &readings, legal)
    }

    /// The cards that `tokens` name, where any would be legal.
    pub fn read_any(&self, tokens: &[Token]) -> Result<CardSet, Problem> {
        self.read(tokens, |_| true)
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

    pub fn opens_with_name(&self, tokens: &[Token]) -> bool {
        longest_match(self.deck, tokens).is_some()
    }

    /// The one legal reading. If none is legal, the first that names cards, so that the caller can say why.
    fn choose(
        &self,
        tokens: &[Token],
        readings: &[Result<CardSet, Problem>],
        legal: impl Fn(CardSet) -> bool,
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

    fn read_one_way(&self, tokens: &[Token], forks: &mut Forks) -> Result<CardSet, Problem> {
        // Kept apart, since groups may share cards but no card may be named twice.
        let mut named = CardSet::EMPTY;
        let mut grouped = CardSet::EMPTY;
        let mut rest = tokens;
        while let Some(token) = rest.first() {
            let found = longest_match(self.deck, rest);
            let is_separator = token.is(",") || (token.is("and") && found.is_none());
            if is_separator || self.is_title(rest, found, forks) {
                rest = &rest[1..];
                continue;
            }
            let found = found.ok_or_else(|| unknown_card(self.deck, self.line, rest))?;
            match self.meaning(rest, found)? {
                Meaning::Card(card) if named.contains(card) => {
                    return Err(named_twice(self.line, &rest[..found.words], self.deck.name(card)));
                }
                Meaning::Card(card) => {
                    named |= card;
                    rest = &rest[found.words..];
                }
                Meaning::Group(_) => {
                    let overlap = self.overlap(rest);
                    self.check_overlap(rest, &overlap)?;
                    grouped |= overlap.cards;
                    rest = &rest[overlap.words..];
                }
            }
        }
        let cards = named | grouped;
        if cards.is_empty() {
            return Err(self.line.problem(tokens, NameCause::ExpectedCards));
        }
        Ok(cards)
    }

    fn meaning(&self, tokens: &[Token], found: Match) -> Result<Meaning, Problem> {
        match found.meaning {
            Lookup::One(meaning) => Ok(meaning),
            Lookup::Either(one, other) => {
                let name = |meaning| self.deck.meaning_name(meaning);
                Err(ambiguous(self.line, &tokens[..found.words], name(one), name(other)))
            }
            Lookup::Nothing => Err(unknown_card(self.deck, self.line, tokens)),
        }
    }

    /// Whether the first word is to be read as the title of the card after it.
    fn is_title(&self, tokens: &[Token], found: Option<Match>, forks: &mut Forks) -> bool {
        let opens_longer_name = found.is_some_and(|found| found.words > 1);
        if opens_longer_name || !self.may_be_title(tokens) {
            return false;
        }
        let may_be_card = found.is_some() && !tokens[0].dotted;
        if may_be_card { forks.next_is_title() } else { true }
    }

    fn may_be_title(&self, tokens: &[Token]) -> bool {
        let [title, name @ ..] = tokens else { return false };
        if !name.first().is_some_and(Token::is_word) {
            return false;
        }
        match longest_match(self.deck, name).map(|found| found.meaning) {
            Some(Lookup::One(Meaning::Card(card)) | Lookup::Either(Meaning::Card(card), _)) => {
                self.deck.is_title_of(&title.key, card)
            }
            _ => false,
        }
    }

    /// The groups that `tokens` open with.
    fn overlap(&self, tokens: &[Token]) -> Overlap {
        let mut overlap = Overlap { cards: self.deck.cards(), words: 0 };
        while let Some(found) = longest_match(self.deck, &tokens[overlap.words..]) {
            let Lookup::One(Meaning::Group(group)) = found.meaning else { break };
            overlap.cards &= self.deck.groups()[group].cards();
            overlap.words += found.words;
        }
        overlap
    }

    fn check_overlap(&self, tokens: &[Token], overlap: &Overlap) -> Result<(), Problem> {
        let (groups, rest) = tokens.split_at(overlap.words);
        if overlap.cards.is_empty() {
            let cause = NameCause::GroupsShareNoCard { typed: self.line.excerpt(groups) };
            return Err(self.line.problem(groups, cause).help(Fix::SeparateGroups));
        }
        let [next, after_next @ ..] = rest else { return Ok(()) };
        if next.hyphenated {
            return Err(unknown_card(self.deck, self.line, tokens));
        }
        if !next.is("and") {
            return Ok(());
        }
        // `red and pairs` may be the cards in both, or those in either.
        let others = self.overlap(after_next);
        if others.words == 0 || !overlap.cards.meets(others.cards) {
            return Ok(());
        }
        let left = self.line.typed(groups);
        let right = self.line.typed(&after_next[..others.words]);
        let whole = &tokens[..overlap.words + 1 + others.words];
        Err(ambiguous(self.line, whole, &format!("{left} {right}"), &format!("{left}, {right}")))
    }
}
