//! One way of reading a list, from its first word to its last.

use super::CardReader;
use super::letters::named_twice;
use super::matching::{ARTICLES, Match, longest_match, loose_match};
use super::unknown::unknown_card;
use crate::CardSet;
use crate::game::Meaning;
use crate::log::source::ambiguous;
use crate::text::{Lookup, Problem, Token};
use crate::words::{Fix, NameCause};

/// The most words in one list that may each be read in two ways. Each doubles the readings.
const MOST_FORKS: u32 = 6;

/// Which way to go at each word that can be read in two.
#[derive(Default)]
pub(super) struct Forks {
    /// A bit for each such word in turn, set to go the second way.
    ways: u32,
    met: u32,
}

impl Forks {
    /// Goes past one more such word.
    fn next_goes_first_way(&mut self) -> bool {
        let remaining = self.ways.checked_shr(self.met).unwrap_or(0);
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

pub(super) struct Reading<'a> {
    reader: CardReader<'a>,
    forks: Forks,
}

impl<'a> Reading<'a> {
    pub fn new(reader: CardReader<'a>, forks: Forks) -> Self {
        Self { reader, forks }
    }

    /// The readings that part from this one at a fork past those that it was given. `None` if there are too many.
    pub fn other_ways(&self) -> Option<impl Iterator<Item = Forks> + use<>> {
        let Forks { ways, met } = self.forks;
        let given = u32::BITS - ways.leading_zeros();
        (met <= MOST_FORKS)
            .then(|| (given..met).rev().map(move |fork| Forks { ways: ways | 1 << fork, met: 0 }))
    }

    pub fn list(&mut self, tokens: &[Token]) -> Result<CardSet, Problem> {
        let CardReader { deck, line, .. } = self.reader;
        // Kept apart, since groups may share cards but no card may be named twice.
        let mut named = CardSet::EMPTY;
        let mut grouped = CardSet::EMPTY;
        let mut rest = tokens;
        while let Some(token) = rest.first() {
            let found = self.forked_match(rest);
            let is_separator = token.is(",") || (token.is("and") && found.is_none());
            if is_separator || self.is_passed_over(rest, found) {
                rest = &rest[1..];
                continue;
            }
            let found = found.ok_or_else(|| unknown_card(deck, line, rest))?;
            match self.meaning(rest, found)? {
                Meaning::Card(card) if named.contains(card) => {
                    return Err(named_twice(line, &rest[..found.words], deck.name(card)));
                }
                Meaning::Card(card) => {
                    self.check_no_kind_follows(rest, found)?;
                    named |= card;
                    rest = &rest[found.words..];
                }
                Meaning::Group(_) | Meaning::Kind(_) => {
                    let overlap = self.overlap(rest);
                    self.check_overlap(rest, &overlap)?;
                    grouped |= overlap.cards;
                    rest = &rest[overlap.words..];
                }
            }
        }
        let cards = named | grouped;
        if cards.is_empty() {
            return Err(line.problem(tokens, NameCause::ExpectedCards));
        }
        Ok(cards)
    }

    pub fn lone_group(&self, tokens: &[Token]) -> Option<CardSet> {
        let overlap = self.overlap(tokens);
        (overlap.words > 0 && overlap.words == tokens.len() && !overlap.cards.is_empty())
            .then_some(overlap.cards)
    }

    /// The plain match, and a loose one if that is allowed and takes more words.
    fn matches(&self, tokens: &[Token]) -> (Option<Match>, Option<Match>) {
        let plain = longest_match(self.reader.deck, tokens);
        if self.reader.is_plain() {
            return (plain, None);
        }
        let loose = loose_match(self.reader.deck, tokens);
        (plain, loose.filter(|loose| plain.is_none_or(|plain| loose.words > plain.words)))
    }

    fn longest(&self, tokens: &[Token]) -> Option<Match> {
        let (plain, longer) = self.matches(tokens);
        longer.or(plain)
    }

    /// Names side by side may also be the pieces of another.
    fn forked_match(&mut self, tokens: &[Token]) -> Option<Match> {
        match self.matches(tokens) {
            (Some(plain), Some(longer)) if plain.meaning.one().and_then(Meaning::card).is_some() => {
                Some(if self.forks.next_goes_first_way() { longer } else { plain })
            }
            (plain, longer) => longer.or(plain),
        }
    }

    fn meaning(&self, tokens: &[Token], found: Match) -> Result<Meaning, Problem> {
        let CardReader { deck, line, .. } = self.reader;
        match found.meaning {
            Lookup::One(meaning) => Ok(meaning),
            Lookup::Either(one, other) => {
                Err(ambiguous(line, &tokens[..found.words], deck.meaning_name(one), deck.meaning_name(other)))
            }
            Lookup::Nothing => Err(unknown_card(deck, line, tokens)),
        }
    }

    /// Whether the first word only leads up to what follows, as a title or an article does.
    fn is_passed_over(&mut self, tokens: &[Token], found: Option<Match>) -> bool {
        let opens_longer_name = found.is_some_and(|found| found.words > 1);
        if opens_longer_name || !(self.may_be_title(tokens) || self.may_be_filler(tokens)) {
            return false;
        }
        let may_be_card = found.is_some() && !tokens[0].dotted;
        !may_be_card || self.forks.next_goes_first_way()
    }

    fn may_be_title(&self, tokens: &[Token]) -> bool {
        let [title, name @ ..] = tokens else { return false };
        if !name.first().is_some_and(Token::is_word) {
            return false;
        }
        match self.longest(name).map(|found| found.meaning) {
            Some(Lookup::One(Meaning::Card(card)) | Lookup::Either(Meaning::Card(card), _)) => {
                self.reader.deck.is_title_of(&title.key, card)
            }
            _ => false,
        }
    }

    fn may_be_filler(&self, tokens: &[Token]) -> bool {
        let [filler, next, ..] = tokens else { return false };
        if !self.reader.is_filler(filler) || !next.is_word() || next.hyphenated {
            return false;
        }
        // `a room` is one of them, and not all.
        let is_indefinite = filler.is_any(&ARTICLES) && !filler.is("the");
        !is_indefinite || self.overlap(&tokens[1..]).words == 0
    }

    /// `Kitchen room` is no list of every room.
    fn check_no_kind_follows(&self, tokens: &[Token], card: Match) -> Result<(), Problem> {
        if self.reader.is_plain() {
            return Ok(());
        }
        match self.longest(&tokens[card.words..]) {
            Some(Match { words, meaning: Lookup::One(Meaning::Kind(_)), .. }) => {
                Err(self.kind_beside_card(&tokens[card.words..][..words]))
            }
            _ => Ok(()),
        }
    }

    fn kind_beside_card(&self, kind: &[Token]) -> Problem {
        let line = self.reader.line;
        line.problem(kind, NameCause::KindBesideCard { typed: line.excerpt(kind) }).help(Fix::LeaveKindOut)
    }

    /// The groups and kinds that `tokens` open with.
    fn overlap(&self, tokens: &[Token]) -> Overlap {
        let deck = self.reader.deck;
        let mut overlap = Overlap { cards: deck.cards(), words: 0 };
        while let Some(found) = self.longest(&tokens[overlap.words..]) {
            let Some(cards) = found.meaning.one().and_then(|meaning| deck.set_meant(meaning)) else { break };
            overlap.cards &= cards;
            overlap.words += found.words;
        }
        let rest = &tokens[overlap.words..];
        let says_cards = rest.first().is_some_and(|word| word.is_any(&["card", "cards"]));
        if says_cards && overlap.words > 0 && !self.reader.is_plain() && self.longest(rest).is_none() {
            overlap.words += 1;
        }
        overlap
    }

    fn check_overlap(&self, tokens: &[Token], overlap: &Overlap) -> Result<(), Problem> {
        let CardReader { deck, line, .. } = self.reader;
        let (groups, rest) = tokens.split_at(overlap.words);
        if overlap.cards.is_empty() {
            let cause = NameCause::GroupsShareNoCard { typed: line.excerpt(groups) };
            return Err(line.problem(groups, cause).help(Fix::SeparateGroups));
        }
        let [next, after_next @ ..] = rest else { return Ok(()) };
        if next.hyphenated {
            return Err(unknown_card(deck, line, tokens));
        }
        if next.is_word() && !next.is("and") && self.is_kind(groups) {
            return Err(self.kind_beside_card(groups));
        }
        if !next.is("and") {
            return Ok(());
        }
        // `red and pairs` may be the cards in both, or those in either.
        let others = self.overlap(after_next);
        if others.words == 0 || !overlap.cards.meets(others.cards) {
            return Ok(());
        }
        let left = line.typed(groups);
        let right = line.typed(&after_next[..others.words]);
        let whole = &tokens[..overlap.words + 1 + others.words];
        Err(ambiguous(line, whole, &format!("{left} {right}"), &format!("{left}, {right}")))
    }

    fn is_kind(&self, tokens: &[Token]) -> bool {
        self.longest(tokens).is_some_and(|found| matches!(found.meaning, Lookup::One(Meaning::Kind(_))))
    }
}
