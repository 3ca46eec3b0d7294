//! The detective's notepad: cards by holders.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;
use whodunit::api::{Deals, Named};
use whodunit::{Game, Holder};

use super::style::{
    FAINT, GOOD, LIKELY, PLAIN, SCREEN_WIDTH, STRONG, clipped, padded, paint, percent, right_aligned,
};

/// Room for `>99%`.
const NARROWEST_COLUMN: usize = 4;
const WIDEST_CARD: usize = 25;
const HAS: &str = "✓";

struct Cell {
    text: String,
    style: Style,
}

impl Cell {
    fn mark(has: bool) -> Self {
        if has { Self { text: HAS.into(), style: GOOD } } else { Self { text: "·".into(), style: FAINT } }
    }
}

pub fn of_odds(game: &Game, cards: &Named<Named<Deals>>, Deals(all): Deals) -> String {
    grid(game, cards, |&Deals(count)| match count {
        0 => Cell::mark(false),
        _ if count == all => Cell::mark(true),
        _ => Cell { text: percent(count, all), style: if count > all / 2 { LIKELY } else { PLAIN } },
    })
}

pub fn of_marks(game: &Game, cards: &Named<Named<Option<bool>>>) -> String {
    grid(game, cards, |proved| proved.map_or(Cell { text: "?".into(), style: PLAIN }, Cell::mark))
}

fn grid<T>(game: &Game, cards: &Named<Named<T>>, cell: impl Fn(&T) -> Cell) -> String {
    let deck = game.deck();
    let columns = Columns::of(game);
    let (heads, legend) = columns.heads_and_legend();
    let mut text = String::new();
    for kind in deck.kinds() {
        text += &paint(STRONG, &(columns.label(kind.name()) + &heads));
        text.push('\n');
        for card in kind.cards() {
            let Some(row) = cards.get(deck.name(card)) else { continue };
            let is_hidden = row.get(game.name(Holder::Envelope)).is_some_and(|value| cell(value).text == HAS);
            let style = if is_hidden { GOOD } else { PLAIN };
            text += &paint(style, &columns.label(&format!(" {}", deck.name(card))));
            if game.face_up().contains(card) {
                text += &paint(FAINT, " face up");
            } else {
                text += &columns.cells(row, &cell);
            }
            text.push('\n');
        }
    }
    text + &legend
}

/// How the screen's width is shared out.
struct Columns<'a> {
    label_width: usize,
    /// The face-up cards need no column.
    holders: Vec<&'a str>,
    widths: Vec<usize>,
}

impl<'a> Columns<'a> {
    fn of(game: &'a Game) -> Self {
        let deck = game.deck();
        let indented_cards = deck.cards().iter().map(|card| deck.name(card).width() + 1);
        let kinds = deck.kinds().iter().map(|kind| kind.name().width());
        let label_width = indented_cards.chain(kinds).max().unwrap_or(0).min(WIDEST_CARD);
        let mut holders = game.holders();
        holders.retain(|&holder| holder != Holder::Table);
        let holders: Vec<&str> = holders.into_iter().map(|holder| game.name(holder)).collect();
        Self { label_width, widths: column_widths(&holders, SCREEN_WIDTH - label_width), holders }
    }

    fn label(&self, text: &str) -> String {
        padded(&clipped(text, self.label_width), self.label_width)
    }

    /// Where cutting names short makes two alike, each one that was cut gets a number and a line below.
    fn heads_and_legend(&self) -> (String, String) {
        let cut: Vec<String> =
            self.holders.iter().zip(&self.widths).map(|(name, &width)| clipped(name, width)).collect();
        let are_confusable = (1..cut.len()).any(|column| cut[..column].contains(&cut[column]));
        let mut heads = String::new();
        let mut legend = String::new();
        for (column, mut head) in cut.into_iter().enumerate() {
            let name = self.holders[column];
            if are_confusable && head != name {
                head = format!("#{}", column + 1);
                legend += &format!("{head} is {name}\n");
            }
            heads += &right_aligned(&head, self.widths[column] + 1);
        }
        (heads, legend)
    }

    fn cells<T>(&self, row: &Named<T>, cell: impl Fn(&T) -> Cell) -> String {
        let mut text = String::new();
        for (holder, width) in self.holders.iter().zip(&self.widths) {
            if let Some(cell) = row.get(holder).map(&cell) {
                text += &paint(cell.style, &right_aligned(&cell.text, width + 1));
            }
        }
        text
    }
}

/// Columns as wide as their names, with the widest cut down until all fit, each after a space.
fn column_widths(names: &[&str], room: usize) -> Vec<usize> {
    let mut widths: Vec<usize> = names.iter().map(|name| name.width().max(NARROWEST_COLUMN + 1)).collect();
    while widths.iter().sum::<usize>() + widths.len() > room {
        match widths.iter_mut().rev().max() {
            Some(widest) if *widest > NARROWEST_COLUMN => *widest -= 1,
            _ => break,
        }
    }
    widths
}
