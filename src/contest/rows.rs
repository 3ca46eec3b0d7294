//! The lines of a contest file as rows of fields, and the values in those.

use std::ops::{Range, RangeInclusive};

use crate::text::{self, OrReport, Problem, ReadError};
use crate::words::{Cause, ContestCause, ContestItem, Fix};
use crate::{Card, CardSet};

/// The range of a number that has no bounds.
pub(super) const ANY_NUMBER: RangeInclusive<usize> = 0..=usize::MAX;

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    number: usize,
    text: &'a str,
}

/// What parts fields, with the invisible characters that editors leave behind.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

pub(super) fn letter(card: Card) -> char {
    char::from(b'A' + card.index() as u8)
}

fn place_in_alphabet(letter: char) -> usize {
    letter as usize - 'A' as usize
}

/// The cards from one letter to another.
pub(super) fn span_of(letters: &RangeInclusive<char>) -> CardSet {
    let up_to_last = CardSet::first_n(place_in_alphabet(*letters.end()) + 1);
    let before_first = CardSet::first_n(place_in_alphabet(*letters.start()));
    up_to_last - before_first
}

impl<'a> Row<'a> {
    pub fn fields(self) -> impl DoubleEndedIterator<Item = &'a str> {
        self.text.split(is_gap).filter(|field| !field.is_empty())
    }

    /// The fields, if there are just `N`.
    pub fn exactly<const N: usize>(self, item: ContestItem) -> Result<[&'a str; N], Problem> {
        let mut fields = self.fields();
        let mut found = [""; N];
        for field in &mut found {
            *field = fields.next().ok_or_else(|| self.expected(item))?;
        }
        if fields.next().is_some() {
            return Err(self.expected(item));
        }
        Ok(found)
    }

    /// Each character of the fields of `part`.
    pub fn symbols(part: &'a str) -> impl Iterator<Item = &'a str> {
        part.matches(|c| !is_gap(c))
    }

    /// The whole row, without the space around it.
    pub fn text(self) -> &'a str {
        self.text.trim()
    }

    /// What stands between two fields of this row.
    pub fn between(self, first: &str, last: &str) -> &'a str {
        self.text[self.span(first).end..self.span(last).start].trim_matches(is_gap)
    }

    fn span(self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    /// `part` must be a slice of this row.
    pub fn problem(self, part: &str, cause: impl Into<Cause>) -> Problem {
        Problem::new(cause).at(self.number, self.text, self.span(part))
    }

    pub fn expected(self, item: ContestItem) -> Problem {
        self.problem(self.text(), ContestCause::ExpectedItem { item })
    }

    pub fn number(
        self,
        field: &str,
        item: ContestItem,
        range: RangeInclusive<usize>,
    ) -> Result<usize, Problem> {
        if let Ok(number) = field.parse()
            && range.contains(&number)
        {
            return Ok(number);
        }
        let cause = if range == ANY_NUMBER {
            ContestCause::ExpectedItem { item }
        } else {
            ContestCause::ExpectedNumberInRange { item, least: *range.start(), most: *range.end() }
        };
        Err(self.problem(field, cause))
    }

    /// The row's one number.
    pub fn only_number(self, item: ContestItem, range: RangeInclusive<usize>) -> Result<usize, Problem> {
        let [field] = self.exactly(item)?;
        self.number(field, item, range)
    }

    pub fn card(
        self,
        symbol: &str,
        item: ContestItem,
        letters: &RangeInclusive<char>,
    ) -> Result<Card, Problem> {
        let letter = symbol.chars().next().map(|c| c.to_ascii_uppercase());
        if let Some(letter) = letter
            && letters.contains(&letter)
        {
            return Ok(Card::at(place_in_alphabet(letter)));
        }
        let cause =
            ContestCause::ExpectedLetterInRange { item, first: *letters.start(), last: *letters.end() };
        Err(self.problem(symbol, cause))
    }

    /// Just `count` different cards, none of them in `used`.
    pub fn cards(
        self,
        part: &'a str,
        count: u32,
        letters: &RangeInclusive<char>,
        used: CardSet,
    ) -> Result<CardSet, Problem> {
        let mut cards = CardSet::EMPTY;
        for symbol in Self::symbols(part) {
            let card = self.card(symbol, ContestItem::Card, letters)?;
            if (cards | used).contains(card) {
                return Err(self.problem(symbol, ContestCause::LetterTwice { card: letter(card) }));
            }
            cards |= card;
        }
        if cards.len() != count {
            return Err(
                self.problem(part, ContestCause::WrongLetterCount { expected: count, found: cards.len() })
            );
        }
        Ok(cards)
    }
}

/// Hands out rows, and keeps the problems that reading can go on after.
pub(super) struct Rows<'a> {
    rows: Box<dyn Iterator<Item = Row<'a>> + 'a>,
    last: Option<Row<'a>>,
    problems: Vec<Problem>,
}

impl<'a> Rows<'a> {
    fn new(text: &'a str) -> Self {
        let without_comment =
            |(number, text): (usize, &'a str)| Row { number, text: text.split('#').next().unwrap_or(text) };
        let rows = text::lines(text).map(without_comment).filter(|row| !row.text.chars().all(is_gap));
        Self { rows: Box::new(rows), last: None, problems: Vec::new() }
    }

    /// Runs `read` over all of `text`. An error from it means that the place in the file is lost.
    pub fn read<T>(
        text: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<T, ReadError> {
        let mut rows = Self::new(text);
        let value = read(&mut rows);
        if let Err(problem) = &value {
            rows.problems.push(problem.clone());
        } else if let Some(extra) = rows.next() {
            rows.problems.push(extra.expected(ContestItem::EndOfFile).help(Fix::CheckCaseCounts));
        }
        ReadError::unless_empty(rows.problems)?;
        Ok(value?)
    }

    pub fn next(&mut self) -> Option<Row<'a>> {
        let row = self.rows.next()?;
        self.last = Some(row);
        Some(row)
    }

    /// The next row, which the file needs for `item`.
    pub fn expect(&mut self, item: ContestItem) -> Result<Row<'a>, Problem> {
        if let Some(row) = self.next() {
            return Ok(row);
        }
        match self.last {
            Some(last) => Err(last.problem(last.text(), ContestCause::FileEndsEarly { item })),
            None => Err(Problem::new(ContestCause::EmptyFile { item })),
        }
    }

    /// Reads the next row. If only that row is wrong, this notes it and gives `None`.
    pub fn parse<T>(
        &mut self,
        item: ContestItem,
        parse: impl FnOnce(Row<'a>) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        let row = self.expect(item)?;
        self.go_on_after(parse(row))
    }

    /// Notes a problem of one row and gives `None`, unless there are too many to go on.
    pub fn go_on_after<T>(&mut self, parsed: Result<T, Problem>) -> Result<Option<T>, Problem> {
        match parsed {
            Err(problem) if self.problems.len() >= ReadError::MOST_PROBLEMS => Err(problem),
            parsed => Ok(parsed.or_report(&mut self.problems)),
        }
    }
}
