//! Lays cards out so that the chosen rows reveal every pick.
//!
//! Each card gets a code, a number in base `rows`, and each layout tells one digit of it.

use std::fmt;

use super::layouts::{MOST_CARDS, Trick};
use crate::words::{Cause, TrickCause};

/// One row tells no cards apart.
const FEWEST_ROWS: usize = 2;

/// Why there is no such trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DesignError {
    /// There are no cards, or too few rows to tell any apart.
    TooSmall,
    /// There are more than 10,000 cards.
    TooManyCards,
}

impl DesignError {
    /// What kind of error it is, such as `trick_too_small`. A code keeps its meaning, and new ones may come.
    pub fn code(&self) -> String {
        Cause::from(*self).code()
    }
}

impl From<DesignError> for Cause {
    fn from(error: DesignError) -> Self {
        let cause = match error {
            DesignError::TooSmall => TrickCause::TrickTooSmall,
            DesignError::TooManyCards => TrickCause::TrickTooLarge { most: MOST_CARDS },
        };
        cause.into()
    }
}

impl fmt::Display for DesignError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cause::from(*self).fmt(f)
    }
}

impl std::error::Error for DesignError {}

impl Trick {
    /// The fewest layouts of the cards 1 to `cards` that reveal every pick. Rows differ by one card at most.
    ///
    /// # Errors
    /// If there are no cards or more than 10,000, or fewer than two rows.
    pub fn design(cards: usize, rows: usize) -> Result<Self, DesignError> {
        if cards == 0 || rows < FEWEST_ROWS {
            return Err(DesignError::TooSmall);
        }
        if cards > MOST_CARDS {
            return Err(DesignError::TooManyCards);
        }
        let rows = rows.min(cards.max(FEWEST_ROWS));
        let highest_code = cards - 1;
        let digits = highest_code.checked_ilog(rows).map_or(1, |log| log + 1);

        // Handing the codes out by first row makes the first layout read 1, 2, 3.
        let mut codes: Vec<usize> = (0..cards).collect();
        tiny_sort::stable::sort_by_key(&mut codes, |&code| row_of(code, 0, rows));

        let mut layouts = Vec::new();
        for round in 0..digits {
            let mut layout = vec![Vec::new(); rows.min(cards)];
            for (card, &code) in codes.iter().enumerate() {
                layout[row_of(code, round, rows)].push(card);
            }
            layouts.push(layout);
        }
        let names = (1..=cards).map(|card| card.to_string()).collect();
        Ok(Self { names, layouts })
    }
}

/// The first round tells the last digit. Later ones add that to their own, which keeps the rows even.
fn row_of(code: usize, round: u32, rows: usize) -> usize {
    if round == 0 { code % rows } else { (code / rows.pow(round) + code) % rows }
}
