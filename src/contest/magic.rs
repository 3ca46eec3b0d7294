//! "Magic Trick": the volunteer's card is an envelope of one, and each chosen row is a fact about it.

use super::rows::{ANY_NUMBER, Row, Rows};
use crate::engine::{Fact, Position};
use crate::words::{ContestCause, ContestItem};
use crate::{Card, CardSet, Holder, Problem, ReadError};

/// The rows of a grid, and the cards in each.
const SIDE: usize = 4;
const CARDS: usize = SIDE * SIDE;

pub(super) fn answers(text: &str) -> Result<String, ReadError> {
    Rows::read(text, answer_cases)
}

fn answer_cases(rows: &mut Rows) -> Result<String, Problem> {
    let deck = CardSet::first_n(CARDS);
    let any_card = Position::new(deck, [(Holder::Envelope, 1), (Holder::Pile, deck.len() - 1)]);
    let cases = rows.expect(ContestItem::CaseCount)?.only_number(ContestItem::CaseCount, ANY_NUMBER)?;
    let mut output = String::new();
    for case in 1..=cases {
        let chosen = [chosen_row(rows)?, chosen_row(rows)?];
        let position = any_card.with(chosen.map(|row| Fact::none_of(Holder::Envelope, deck - row)));
        output += &format!("Case #{case}: {}\n", answer(&position));
    }
    Ok(output)
}

/// The contest's format fixes these words.
fn answer(position: &Position) -> String {
    // With one hidden card and nothing but exclusions, the easy marks are complete.
    let Some(marks) = position.easy_marks() else { return "Volunteer cheated!".into() };
    match marks.has[Holder::Envelope].first() {
        Some(card) => (card.index() + 1).to_string(),
        None => "Bad magician!".into(),
    }
}

/// Reads a choice and its grid, and gives the cards of the row that was chosen.
fn chosen_row(rows: &mut Rows) -> Result<CardSet, Problem> {
    let choice =
        rows.parse(ContestItem::AllCases, |row| row.only_number(ContestItem::ChosenRow, 1..=SIDE))?;
    let mut seen = CardSet::EMPTY;
    let mut chosen = CardSet::EMPTY;
    for number in 1..=SIDE {
        let before = seen;
        let row = rows.expect(ContestItem::RestOfGrid)?;
        rows.go_on_after(add_grid_row(row, &mut seen))?;
        if choice == Some(number) {
            chosen = seen - before;
        }
    }
    Ok(chosen)
}

fn add_grid_row(row: Row, seen: &mut CardSet) -> Result<(), Problem> {
    for field in row.exactly::<SIDE>(ContestItem::GridRow)? {
        let number = row.number(field, ContestItem::Card, 1..=CARDS)?;
        let card = Card::at(number - 1);
        if seen.contains(card) {
            return Err(row.problem(field, ContestCause::TwiceInGrid { card: number }));
        }
        *seen |= card;
    }
    Ok(())
}
