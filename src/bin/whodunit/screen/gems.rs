//! The notepad of a deck such as Sleuth's, whose names make a grid: `red-opal` across `solitaire`, `pair`, `cluster`.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;
use whodunit::api::{Deals, Named, Solved};
use whodunit::{Game, Holder};

use super::style::{
    FAINT, GOOD, PLAIN, SCREEN_WIDTH, STRONG, clipped, padded, paint, percent, start_of, wrapped,
};

/// Room for `>99% `.
const CHANCE_WIDTH: usize = 5;
const GAP: usize = 2;

/// `None` unless every card's name is a row's and a column's, each pair is a card, and it all fits the screen.
pub fn of_odds(game: &Game, report: &Solved) -> Option<String> {
    let Deals(all) = report.deals;
    let mark = |&Deals(count): &Deals| (count == 0 || count == all).then_some(count == all);
    grid(game, &report.cards, mark, |&Deals(count)| percent(count, all))
}

/// The same, before there are odds.
pub fn of_marks(game: &Game, marks: &Named<Named<Option<bool>>>) -> Option<String> {
    grid(game, marks, |&mark| mark, |mark| if mark.is_none() { "?" } else { "0%" }.into())
}

/// `mark` says of a cell whether it is a tick or a cross, and `chance` words the envelope's.
fn grid<T>(
    game: &Game,
    rows: &Named<Named<T>>,
    mark: impl Fn(&T) -> Option<bool>,
    chance: impl Fn(&T) -> String,
) -> Option<String> {
    let names: Vec<&str> = game.deck().names(game.deck().cards());
    let split = |name: &'_ str| name.rfind(['-', ' ']);
    let parts: Vec<(&str, &str)> = names
        .iter()
        .map(|name| split(name).map(|at| (&name[..at], &name[at + 1..])))
        .collect::<Option<_>>()?;
    let columns: Vec<&str> =
        parts.iter().take_while(|(row, _)| *row == parts[0].0).map(|&(_, column)| column).collect();
    let is_whole_row = |row: &[(&str, &str)]| {
        row.iter()
            .map(|&(head, column)| (head == row[0].0).then_some(column))
            .eq(columns.iter().copied().map(Some))
    };
    if columns.len() < 2 || !parts.chunks(columns.len()).all(is_whole_row) {
        return None;
    }
    let label_width = parts.iter().map(|(row, _)| row.width()).max()?;
    let width = (SCREEN_WIDTH.checked_sub(label_width)? / columns.len()).checked_sub(GAP)?;
    let cells = Cells::new(game, width)?;

    let gap = " ".repeat(GAP);
    let heads: String =
        columns.iter().map(|column| gap.clone() + &padded(&clipped(column, width), width)).collect();
    let mut text = paint(STRONG, (padded("", label_width) + &heads).trim_end()) + "\n";
    for (row, cards) in parts.chunks(columns.len()).zip(names.chunks(columns.len())) {
        text += &padded(&row[0].0.replace('-', " "), label_width);
        for card in cards {
            let row = rows.get(card)?;
            let marks = row.iter().map(|(holder, cell)| (holder, mark(cell))).collect::<Vec<_>>();
            let (style, cell) = cells.of(&marks, &chance(row.get(game.name(Holder::Envelope))?));
            text += &(gap.clone() + &paint(style, &padded(&clipped(&cell, width), width)));
        }
        text.push('\n');
    }
    text += &paint(FAINT, "✓ who has it; or else its chance to be the missing one, and who may have it");
    Some(text + "\n" + &cells.legend)
}

struct Cells<'a> {
    game: &'a Game,
    /// The holders whose cards are not all known from the start, each with the start of their name.
    rivals: Vec<(&'a str, String)>,
    /// Empty, unless those starts are alike and numbers stand for them.
    legend: String,
}

impl<'a> Cells<'a> {
    /// `None` if the rivals do not fit in a cell of this `width`.
    fn new(game: &'a Game, width: usize) -> Option<Self> {
        let is_open = |holder: &Holder| match *holder {
            Holder::Player(player) => game.hand(player).is_none(),
            place => place == Holder::Pile,
        };
        let names: Vec<&str> =
            game.holders().into_iter().filter(is_open).map(|holder| game.name(holder)).collect();
        let letters = ((width + 1).checked_sub(CHANCE_WIDTH)? / names.len().max(1))
            .checked_sub(1)
            .filter(|&letters| letters > 0)?;
        let mut rivals: Vec<(&str, String)> =
            names.into_iter().map(|name| (name, start_of(name, letters))).collect();
        let are_distinct =
            (1..rivals.len()).all(|at| rivals[..at].iter().all(|other| other.1 != rivals[at].1));
        let mut legend = String::new();
        if !are_distinct {
            rivals.iter_mut().zip(1..).for_each(|((_, mark), number)| *mark = number.to_string());
            legend = wrapped(
                "",
                &rivals.iter().map(|(name, mark)| format!("{mark} is {name}")).collect::<Vec<_>>().join(", "),
            );
        }
        Some(Self { game, rivals, legend })
    }

    /// One card's cell, from each holder's mark.
    fn of(&self, row: &[(&str, Option<bool>)], chance: &str) -> (Style, String) {
        let may_have = |holder: &str| row.contains(&(holder, None));
        let envelope = self.game.name(Holder::Envelope);
        match row.iter().copied().find(|&(_, mark)| mark == Some(true)) {
            Some((holder, _)) if holder == envelope => (GOOD, "✓ missing".into()),
            Some((holder, _)) if holder == self.game.name(Holder::Table) => (FAINT, "✓ face up".into()),
            Some((holder, _)) => (FAINT, format!("✓ {holder}")),
            None => {
                let mark = |(name, start): &(&str, String)| {
                    if may_have(name) { start.clone() } else { padded("·", start.width()) }
                };
                let marks: Vec<String> = self.rivals.iter().map(mark).collect();
                let chance = padded(chance, CHANCE_WIDTH);
                (if may_have(envelope) { PLAIN } else { FAINT }, chance + &marks.join(" "))
            }
        }
    }
}
