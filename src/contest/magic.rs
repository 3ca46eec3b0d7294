//! "Magic Trick": the volunteer's card is an envelope of one, and each chosen row is a fact about it.

use super::rows::Rows;
use crate::engine::{Fact, Puzzle};
use crate::{Card, CardSet, Holder, Problem, ReadError};

pub(super) fn answers(text: &str) -> Result<String, ReadError> {
    let deck = CardSet::first_n(16);
    let any_card = Puzzle::new(deck, [(Holder::Envelope, 1), (Holder::Pile, 15)]);
    Rows::read(text, |rows| {
        let (mut output, what) = (String::new(), "the number of cases");
        for case in 1..=rows.expect(what)?.only_number(what, 0..=usize::MAX)? {
            let chosen = [chosen_row(rows)?, chosen_row(rows)?];
            // With one hidden card and nothing but exclusions, the easy marks are complete.
            let marks =
                any_card.with(chosen.map(|row| Fact::none_of(Holder::Envelope, deck - row))).easy_marks();
            output += &match marks.map(|marks| marks.has[Holder::Envelope].first()) {
                Some(Some(card)) => format!("Case #{case}: {}\n", card.index() + 1),
                Some(None) => format!("Case #{case}: Bad magician!\n"),
                None => format!("Case #{case}: Volunteer cheated!\n"),
            };
        }
        Ok(output)
    })
}

fn chosen_row(rows: &mut Rows) -> Result<CardSet, Problem> {
    let choice = rows.parse("all of its cases", |row| row.only_number("the chosen row", 1..=4))?;
    let (mut seen, mut chosen) = (CardSet::EMPTY, CardSet::EMPTY);
    for number in 1..=4 {
        let before = seen;
        rows.parse("the rest of the grid", |row| {
            row.exactly::<4>("a row of four numbers")?.into_iter().try_for_each(|field| {
                let card = Card::at(row.number(field, "a card", 1..=16)? - 1);
                if seen.contains(card) {
                    return Err(row.problem(field, format!("{} is in this grid twice", card.index() + 1)));
                }
                seen |= card;
                Ok(())
            })
        })?;
        if choice == Some(number) {
            chosen = seen - before;
        }
    }
    Ok(chosen)
}
