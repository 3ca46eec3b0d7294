//! The card trick in which a volunteer points at their card's row in each of a few layouts.
//!
//! ```
//! use whodunit::trick::Trick;
//!
//! let trick = Trick::design(21, 3)?;
//! assert_eq!(trick.rounds(), 3);
//! assert_eq!(trick.check().works.len(), 21);
//! # Ok::<(), whodunit::trick::DesignError>(())
//! ```

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::text::{self, Line, Problem, ReadError, Token, is_unprintable, key_of, listed, tidy, tokenize};

const MOST_CARDS: usize = 10_000;

/// Layouts of the same cards. Printed, it is a file that [`Trick::read`] reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trick {
    /// In the first layout's order.
    names: Vec<String>,
    /// By layout and row: indexes into `names`.
    layouts: Vec<Vec<Vec<usize>>>,
}

/// Which picks a trick reveals, in the first layout's order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Verdict {
    /// The cards that the chosen rows always reveal.
    pub works: Vec<String>,
    /// The sets of cards that share a row in every layout.
    pub confused: Vec<Vec<String>>,
}

/// Why there is no such trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DesignError {
    /// There are no cards, or too few rows to tell any apart.
    #[error("a trick needs at least one card and two rows")]
    TooSmall,
    /// There are more than 10,000 cards.
    #[error("this is past the limit of {MOST_CARDS} cards")]
    TooManyCards,
}

impl Trick {
    /// The fewest layouts of the cards 1 to `cards` that reveal every pick. Rows differ by one card at most.
    pub fn design(cards: usize, rows: usize) -> Result<Self, DesignError> {
        if cards == 0 || rows < 2 {
            return Err(DesignError::TooSmall);
        } else if cards > MOST_CARDS {
            return Err(DesignError::TooManyCards);
        }
        let rows = rows.min(cards.max(2));
        let rounds = (cards - 1).checked_ilog(rows).map_or(1, |log| log + 1);
        // Each round tells one digit of a card's code in base `rows`. Adding the last digit keeps rows even.
        let row_of = |code: usize, round: u32| {
            if round == 0 { code % rows } else { (code / rows.pow(round) + code) % rows }
        };
        let mut codes: Vec<usize> = (0..cards).collect();
        codes.sort_by_key(|&code| row_of(code, 0));
        let layout = |round| {
            let mut layout = vec![Vec::new(); rows.min(cards)];
            codes.iter().enumerate().for_each(|(card, &code)| layout[row_of(code, round)].push(card));
            layout
        };
        Ok(Self {
            names: (1..=cards).map(|card| card.to_string()).collect(),
            layouts: (0..rounds).map(layout).collect(),
        })
    }

    /// Reads a row of cards a line, with a blank line between layouts. Cards are split by spaces, or by
    /// commas if the line has any.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = text::decode(bytes)?;
        let lines = text::lines(&text).filter(|(_, text)| !text.trim_start().starts_with('#'));
        let lines: Vec<Line> = lines
            .map(|(number, text)| Line { number, text: text.split('#').next().unwrap_or(text) })
            .collect();
        let mut reader = Reader {
            trick: Self { names: Vec::new(), layouts: Vec::new() },
            cards: BTreeMap::new(),
            problems: Vec::new(),
        };
        for layout in lines
            .split(|line| !tokenize(line.text).iter().any(Token::is_word))
            .filter(|rows| !rows.is_empty())
        {
            reader.add_layout(layout)?;
        }
        ReadError::unless_empty(reader.problems)?;
        if reader.trick.layouts.is_empty() {
            return Err(Problem::new("there is no layout here")
                .help("write a row a line, and a blank line between layouts")
                .into());
        }
        Ok(reader.trick)
    }

    /// How many layouts there are.
    pub fn rounds(&self) -> usize {
        self.layouts.len()
    }

    /// Sorts the cards by whether their rows give them away.
    pub fn check(&self) -> Verdict {
        let mut answers = vec![Vec::new(); self.names.len()];
        for (row, cards) in self.layouts.iter().flat_map(|layout| layout.iter().enumerate()) {
            cards.iter().for_each(|&card| answers[card].push(row));
        }
        let mut alike: BTreeMap<&[usize], Vec<usize>> = BTreeMap::new();
        answers.iter().enumerate().for_each(|(card, rows)| alike.entry(rows).or_default().push(card));
        let mut sets: Vec<Vec<usize>> = alike.into_values().collect();
        sets.sort();
        let named =
            sets.iter().map(|set| set.iter().map(|&card| self.names[card].clone()).collect::<Vec<_>>());
        let (alone, confused): (Vec<_>, Vec<_>) = named.partition(|set| set.len() == 1);
        Verdict { works: alone.concat(), confused }
    }
}

impl fmt::Display for Trick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        let comma = if self.names.iter().any(|name| name.contains(' ')) { "," } else { "" };
        for (round, layout) in self.layouts.iter().enumerate() {
            f.write_str(if round == 0 { "" } else { "\n" })?;
            for row in layout {
                let cells: Vec<String> =
                    row.iter().map(|&card| format!("{:>width$}{comma}", self.names[card])).collect();
                writeln!(f, "{}", cells.join(" "))?;
            }
        }
        Ok(())
    }
}

struct Reader {
    trick: Trick,
    cards: BTreeMap<String, usize>,
    problems: Vec<Problem>,
}

impl Reader {
    /// An error means that there is no use in reading on.
    fn add_layout(&mut self, lines: &[Line]) -> Result<(), ReadError> {
        let (mut seen, mut rows, before) = (vec![false; self.cards.len()], Vec::new(), self.problems.len());
        for line in lines {
            let tokens = tokenize(line.text);
            let has_commas = tokens.iter().any(|token| token.is(","));
            let together = |a: &Token, b: &Token| {
                !a.is(",")
                    && !b.is(",")
                    && (has_commas || !line.text[a.span.end..b.span.start].contains(char::is_whitespace))
            };
            let mut row = Vec::new();
            for name in tokens.chunk_by(together).filter(|name| !name[0].is(",")) {
                match self.place(line, name, &mut seen) {
                    Ok(card) => row.push(card),
                    Err(problem) => self.problems.push(problem),
                }
                if self.problems.len() >= ReadError::MOST_PROBLEMS || self.cards.len() > MOST_CARDS {
                    return ReadError::unless_empty(std::mem::take(&mut self.problems));
                }
            }
            rows.push(row);
        }
        let missing =
            self.trick.names.iter().zip(&seen).filter(|(_, seen)| !**seen).map(|(name, _)| name).take(10);
        if self.problems.len() == before && seen.contains(&false) {
            let problem = lines[0].problem(
                &tokenize(lines[0].text),
                format!("the layout that starts here lacks {}", listed(missing, "and")),
            );
            self.problems
                .push(problem.help(
                    "every layout has the same cards, and only layouts have a blank line between them",
                ));
        }
        self.trick.layouts.push(rows);
        Ok(())
    }

    fn place(&mut self, line: &Line, name: &[Token], seen: &mut Vec<bool>) -> Result<usize, Problem> {
        let (key, typed) = (key_of(name), tidy(line.typed(name)));
        if typed.contains(is_unprintable) {
            return Err(line.problem(name, "this holds a control character"));
        }
        if self.trick.layouts.is_empty() && !self.cards.contains_key(&key) {
            self.cards.insert(key.clone(), seen.len());
            self.trick.names.push(typed);
            seen.push(false);
        }
        match self.cards.get(&key) {
            Some(&MOST_CARDS) => Err(line.problem(name, DesignError::TooManyCards).limit()),
            Some(&card) if !std::mem::replace(&mut seen[card], true) => Ok(card),
            Some(_) => Err(line.problem(name, format!("{} is in this layout twice", line.quoted(name)))),
            None => Err(line.problem(name, format!("{} is not in the first layout", line.quoted(name)))),
        }
    }
}
