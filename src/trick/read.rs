//! Reads a file of layouts. The first says which cards there are, and each later one must have just those.

use std::collections::BTreeMap;

use super::layouts::{MOST_CARDS, Trick};
use crate::text::{self, Line, OrReport, Problem, ReadError, Token, is_unprintable, key_of, tidy, tokenize};
use crate::words::{FileCause, Fix, TrickCause};

/// The most cards that are named as missing from a layout.
const MOST_MISSING_NAMED: usize = 10;

impl Trick {
    /// Reads a row of cards a line, with a blank line between layouts. Cards are split by spaces, or by
    /// commas if the line has any.
    ///
    /// # Errors
    /// If there is no layout, or the layouts do not each have the same cards once.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = text::decode(bytes)?;
        let lines = lines_without_comments(&text);
        let is_blank = |line: &Line| !tokenize(line.text).iter().any(Token::is_word);
        let mut reader = Reader::default();
        for layout in lines.split(is_blank).filter(|rows| !rows.is_empty()) {
            reader.add_layout(layout)?;
        }
        ReadError::unless_empty(reader.problems)?;
        if reader.layouts.is_empty() {
            return Err(Problem::new(TrickCause::NoLayout).help(Fix::WriteLayouts).into());
        }
        Ok(Self { names: reader.names, layouts: reader.layouts })
    }
}

/// A line that is all comment is left out, so that it does not end a layout as a blank one would.
fn lines_without_comments(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (number, text) in text::lines(text) {
        if !text.trim_start().starts_with('#') {
            lines.push(Line { number, text: text.split('#').next().unwrap_or(text) });
        }
    }
    lines
}

/// The tokens of each card in a row.
fn names_in<'t>(line: &Line, tokens: &'t [Token]) -> impl Iterator<Item = &'t [Token]> {
    let has_commas = tokens.iter().any(|token| token.is(","));
    let are_of_one_name = move |left: &Token, right: &Token| {
        if left.is(",") || right.is(",") {
            return false;
        }
        let gap = &line.text[left.span.end..right.span.start];
        has_commas || !gap.contains(char::is_whitespace)
    };
    tokens.chunk_by(are_of_one_name).filter(|name| !name[0].is(","))
}

#[derive(Default)]
struct Reader {
    names: Vec<String>,
    layouts: Vec<Vec<Vec<usize>>>,
    cards_by_key: BTreeMap<String, usize>,
    /// By card: whether the layout that is being read has it.
    placed: Vec<bool>,
    problems: Vec<Problem>,
}

impl Reader {
    /// An error means that there is no use in reading on.
    fn add_layout(&mut self, lines: &[Line]) -> Result<(), ReadError> {
        let problems_before = self.problems.len();
        self.placed.fill(false);
        let mut rows = Vec::new();
        for line in lines {
            rows.push(self.read_row(line)?);
        }
        // After another problem, a card that seems to be missing is most likely just misspelt.
        if self.problems.len() == problems_before {
            self.check_complete(&lines[0]).or_report(&mut self.problems);
        }
        self.layouts.push(rows);
        Ok(())
    }

    fn read_row(&mut self, line: &Line) -> Result<Vec<usize>, ReadError> {
        let tokens = tokenize(line.text);
        let mut row = Vec::new();
        for name in names_in(line, &tokens) {
            match self.place(line, name) {
                Ok(card) => row.push(card),
                Err(problem) => self.problems.push(problem),
            }
            if self.problems.len() >= ReadError::MOST_PROBLEMS || self.names.len() > MOST_CARDS {
                ReadError::unless_empty(std::mem::take(&mut self.problems))?;
            }
        }
        Ok(row)
    }

    fn place(&mut self, line: &Line, name: &[Token]) -> Result<usize, Problem> {
        let typed = tidy(line.typed(name));
        if typed.contains(is_unprintable) {
            return Err(line.problem(name, FileCause::ControlCharacter));
        }
        let key = key_of(name).into_string();
        let is_first_layout = self.layouts.is_empty();
        if is_first_layout && !self.cards_by_key.contains_key(&key) {
            self.cards_by_key.insert(key.clone(), self.names.len());
            self.names.push(typed);
            self.placed.push(false);
        }
        let Some(&card) = self.cards_by_key.get(&key) else {
            return Err(line.problem(name, TrickCause::NotInFirstLayout { typed: line.excerpt(name) }));
        };
        if card == MOST_CARDS {
            return Err(line.problem(name, TrickCause::TrickTooLarge { most: MOST_CARDS }).limit());
        }
        if self.placed[card] {
            return Err(line.problem(name, TrickCause::TwiceInLayout { typed: line.excerpt(name) }));
        }
        self.placed[card] = true;
        Ok(card)
    }

    fn check_complete(&self, first_line: &Line) -> Result<(), Problem> {
        let missing = (0..self.names.len()).filter(|&card| !self.placed[card]);
        let cards: Vec<String> =
            missing.take(MOST_MISSING_NAMED).map(|card| self.names[card].clone()).collect();
        if cards.is_empty() {
            return Ok(());
        }
        let problem = first_line.problem(&tokenize(first_line.text), TrickCause::LayoutLacksCards { cards });
        Err(problem.help(Fix::MatchLayouts))
    }
}
