//! The lines of a contest file as rows of fields, and the values in those.

use std::ops::{Range, RangeInclusive};

use crate::text::{self, Problem, ReadError};
use crate::{Card, CardSet};

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    number: usize,
    text: &'a str,
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

pub(super) fn letter(card: Card) -> char {
    char::from(b'A' + card.index() as u8)
}

/// The cards from one letter to another.
pub(super) fn span_of(letters: &RangeInclusive<char>) -> CardSet {
    let place = |letter: &char| *letter as usize - 'A' as usize;
    CardSet::first_n(place(letters.end()) + 1) - CardSet::first_n(place(letters.start()))
}

impl<'a> Row<'a> {
    pub fn fields(self) -> impl DoubleEndedIterator<Item = &'a str> {
        self.text.split(is_gap).filter(|field| !field.is_empty())
    }

    /// The fields, if there are just `N`.
    pub fn exactly<const N: usize>(self, expected: &str) -> Result<[&'a str; N], Problem> {
        let mut fields = self.fields();
        let first: [&str; N] = std::array::from_fn(|_| fields.next().unwrap_or_default());
        if first.contains(&"") || fields.next().is_some() { Err(self.expected(expected)) } else { Ok(first) }
    }

    /// Each character of the fields of `part`.
    pub fn symbols(part: &'a str) -> impl Iterator<Item = &'a str> {
        part.matches(|c| !is_gap(c))
    }

    pub fn text(self) -> &'a str {
        self.text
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
    pub fn problem(self, part: &str, message: impl ToString) -> Problem {
        Problem::new(message).at(self.number, self.text, self.span(part))
    }

    pub fn expected(self, what: &str) -> Problem {
        self.problem(self.text.trim(), format!("expected {what}"))
    }

    pub fn number(self, field: &str, what: &str, range: RangeInclusive<usize>) -> Result<usize, Problem> {
        field.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| match *range.end() {
            usize::MAX => self.problem(field, format!("expected {what}")),
            most => self.problem(field, format!("expected {what}, from {} to {most}", range.start())),
        })
    }

    /// The row's one number.
    pub fn only_number(self, what: &str, range: RangeInclusive<usize>) -> Result<usize, Problem> {
        self.number(self.exactly::<1>(what)?[0], what, range)
    }

    pub fn card(self, symbol: &str, what: &str, letters: &RangeInclusive<char>) -> Result<Card, Problem> {
        let letter = symbol.chars().next().map(|c| c.to_ascii_uppercase()).filter(|c| letters.contains(c));
        let expected = || {
            self.problem(symbol, format!("expected {what}, from {} to {}", letters.start(), letters.end()))
        };
        letter.map(|letter| Card::at(letter as usize - 'A' as usize)).ok_or_else(expected)
    }

    /// Just `count` different cards, none of them in `used`.
    pub fn cards(
        self,
        part: &'a str,
        count: u32,
        letters: &RangeInclusive<char>,
        used: CardSet,
    ) -> Result<CardSet, Problem> {
        let cards = Self::symbols(part).try_fold(CardSet::EMPTY, |cards, symbol| {
            match self.card(symbol, "a card", letters)? {
                card if (cards | used).contains(card) => {
                    Err(self.problem(symbol, format!("{} is here twice", letter(card))))
                }
                card => Ok(cards | card),
            }
        })?;
        if cards.len() == count {
            Ok(cards)
        } else {
            Err(self.problem(part, format!("expected {count} cards, not {}", cards.len())))
        }
    }
}

/// Hands out rows, and keeps the problems that reading can go on after.
pub(super) struct Rows<'a> {
    rows: Box<dyn Iterator<Item = Row<'a>> + 'a>,
    last: Option<Row<'a>>,
    problems: Vec<Problem>,
}

impl<'a> Rows<'a> {
    /// Runs `read` over all of `text`. An error from it means that the place in the file is lost.
    pub fn read<T>(
        text: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<T, ReadError> {
        let rows = text::lines(text)
            .map(|(number, text)| Row { number, text: text.split('#').next().unwrap_or(text) });
        let mut rows = Self {
            rows: Box::new(rows.filter(|row| !row.text.chars().all(is_gap))),
            last: None,
            problems: Vec::new(),
        };
        let value = read(&mut rows).and_then(|value| match rows.next() {
            Some(row) => {
                Err(row.expected("the end of the file").help("check the numbers of cases and turns above"))
            }
            None => Ok(value),
        });
        rows.problems.extend(value.as_ref().err().cloned());
        ReadError::unless_empty(rows.problems)?;
        Ok(value?)
    }

    pub fn next(&mut self) -> Option<Row<'a>> {
        let row = self.rows.next()?;
        self.last = Some(row);
        Some(row)
    }

    pub fn expect(&mut self, what: &str) -> Result<Row<'a>, Problem> {
        self.next().ok_or_else(|| match self.last {
            Some(last) => {
                last.problem(last.text.trim(), format!("the file ends after this line, without {what}"))
            }
            None => Problem::new(format!("the file is empty: expected {what}")),
        })
    }

    /// Reads the next row. If only that row is wrong, this notes it and gives `None`.
    pub fn parse<T>(
        &mut self,
        what: &str,
        parse: impl FnOnce(Row<'a>) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        match parse(self.expect(what)?) {
            Err(problem) if self.problems.len() >= ReadError::MOST_PROBLEMS => Err(problem),
            parsed => Ok(parsed.map_err(|problem| self.problems.push(problem)).ok()),
        }
    }
}
