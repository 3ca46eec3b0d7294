//! A trick's layouts, and which picks they reveal.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

/// The most cards in a trick.
pub(super) const MOST_CARDS: usize = 10_000;

/// Layouts of the same cards. Printed, it is a file that [`Trick::read`] reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trick {
    /// In the first layout's order.
    pub(super) names: Vec<String>,
    /// By layout and row: indexes into `names`.
    pub(super) layouts: Vec<Vec<Vec<usize>>>,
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

impl Trick {
    /// How many layouts there are.
    pub fn rounds(&self) -> usize {
        self.layouts.len()
    }

    /// Sorts the cards by whether their rows give them away.
    pub fn check(&self) -> Verdict {
        let mut verdict = Verdict { works: Vec::new(), confused: Vec::new() };
        for cards in self.cards_that_answer_alike() {
            let names: Vec<String> = cards.iter().map(|&card| self.names[card].clone()).collect();
            if names.len() == 1 {
                verdict.works.extend(names);
            } else {
                verdict.confused.push(names);
            }
        }
        verdict
    }

    /// The cards in sets that share a row in every layout, in the first layout's order.
    fn cards_that_answer_alike(&self) -> Vec<Vec<usize>> {
        let mut rows_by_card = vec![Vec::new(); self.names.len()];
        for layout in &self.layouts {
            for (row, cards) in layout.iter().enumerate() {
                for &card in cards {
                    rows_by_card[card].push(row);
                }
            }
        }
        let mut cards_by_rows: BTreeMap<&[usize], Vec<usize>> = BTreeMap::new();
        for (card, rows) in rows_by_card.iter().enumerate() {
            cards_by_rows.entry(rows).or_default().push(card);
        }
        let mut sets: Vec<Vec<usize>> = cards_by_rows.into_values().collect();
        tiny_sort::stable::sort(&mut sets);
        sets
    }
}

impl fmt::Display for Trick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        let comma = if self.names.iter().any(|name| name.contains(' ')) { "," } else { "" };
        for (round, layout) in self.layouts.iter().enumerate() {
            if round > 0 {
                writeln!(f)?;
            }
            for row in layout {
                let cells: Vec<String> =
                    row.iter().map(|&card| format!("{:>width$}{comma}", self.names[card])).collect();
                writeln!(f, "{}", cells.join(" "))?;
            }
        }
        Ok(())
    }
}
