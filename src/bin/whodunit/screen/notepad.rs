//! The detective's notepad: cards by holders.

use std::collections::HashSet;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;
use whodunit::api::{Deals, Named, OwnMark};
use whodunit::{Card, CardSet, Game, Holder, NamedSet};

use super::style::{
    FAINT, GOOD, LIKELY, PLAIN, SCREEN_WIDTH, STRONG, clipped, padded, paint, percent, right_aligned,
    start_of, uncertain_percent,
};

/// Room for `>99%`.
const NARROWEST_COLUMN: usize = 4;
/// Room for `29%`.
const TIGHTEST_COLUMN: usize = 3;
const NARROWEST_CARD: usize = 9;
const BETWEEN_HALVES: &str = "  ";
const WIDEST_CARD: usize = 25;
const HAS: &str = "✓";

struct Cell {
    text: String,
    style: Style,
}

/// The cell for the names of a card and a holder.
type Cells<'a> = &'a dyn Fn(&str, &str) -> Option<Cell>;

impl Cell {
    fn mark(has: bool) -> Self {
        if has { Self { text: HAS.into(), style: GOOD } } else { Self { text: "·".into(), style: FAINT } }
    }
}

fn odds_cell(&Deals(count): &Deals, Deals(all): Deals) -> Cell {
    match count {
        0 => Cell::mark(false),
        _ if count == all => Cell::mark(true),
        _ => Cell { text: percent(count, all), style: if count > all / 2 { LIKELY } else { PLAIN } },
    }
}

pub fn of_odds(game: &Game, cards: &Named<Named<Deals>>, all: Deals) -> String {
    grid(game, cards, |count| odds_cell(count, all))
}

pub fn of_estimates(game: &Game, cards: &Named<Named<f64>>) -> String {
    grid(game, cards, |&chance| match chance {
        0.0 => Cell::mark(false),
        1.0 => Cell::mark(true),
        _ => Cell { text: uncertain_percent(chance), style: if chance > 0.5 { LIKELY } else { PLAIN } },
    })
}

pub fn of_marks(game: &Game, cards: &Named<Named<Option<bool>>>) -> String {
    grid(game, cards, proved_cell)
}

pub fn marks_side_by_side(game: &Game, cards: &Named<Named<Option<bool>>>) -> String {
    in_halves(game, &|card, holder| Some(proved_cell(cards.get(card)?.get(holder)?)))
}

fn proved_cell(proved: &Option<bool>) -> Cell {
    proved.map_or(Cell { text: "?".into(), style: PLAIN }, Cell::mark)
}

/// A player's own ticks and crosses.
pub fn of_own_marks(game: &Game, marks: &[OwnMark]) -> String {
    let is_dealt_to =
        |card: &str, holder: &str| Some(game.hand(game.player(holder)?)?.contains(game.deck().card(card)?));
    in_halves(game, &|card, holder| {
        let mark = marks.iter().find(|mark| mark.card == card && mark.holder == holder);
        Some(match mark.map(|mark| mark.has).or_else(|| is_dealt_to(card, holder)) {
            Some(true) => Cell::mark(true),
            Some(false) => Cell { text: "x".into(), style: PLAIN },
            None => Cell { text: "_".into(), style: FAINT },
        })
    })
}

pub fn side_by_side(game: &Game, cards: &Named<Named<Deals>>, all: Deals) -> String {
    in_halves(game, &|card, holder| Some(odds_cell(cards.get(card)?.get(holder)?, all)))
}

/// In two halves, to take half the rows; or in one, if the table is too large for that.
fn in_halves(game: &Game, cells: Cells) -> String {
    let kinds = game.deck().kinds();
    let (left, right) = halves(kinds);
    let room = (SCREEN_WIDTH - BETWEEN_HALVES.len()) / 2;
    let Some(columns) = Columns::within(game, room).filter(|_| !right.is_empty()) else {
        return whole(game, cells);
    };
    let [left, right] = [left, right].map(|half| columns.rows(&half, cells));
    let blank = " ".repeat(columns.width());
    let row = |at| {
        format!(
            "{}{BETWEEN_HALVES}{}",
            left.get(at).unwrap_or(&blank),
            right.get(at).map_or("", String::as_str)
        )
    };
    let rows = (0..left.len().max(right.len())).map(|at| row(at).trim_end().to_owned() + "\n");
    rows.collect::<String>() + &columns.heads_and_legend().1
}

/// A heading, and the cards under it.
type Section<'a> = (&'a str, CardSet);

fn sections(kinds: &[NamedSet]) -> Vec<Section<'_>> {
    kinds.iter().map(|kind| (kind.name(), kind.cards())).collect()
}

/// A kind is cut in two only if it is the whole deck.
fn halves(kinds: &[NamedSet]) -> (Vec<Section<'_>>, Vec<Section<'_>>) {
    let mut left = sections(kinds);
    if let [(name, cards)] = left[..] {
        let first: CardSet = cards.iter().take(cards.len().div_ceil(2) as usize).collect();
        return (vec![(name, first)], vec![(name, cards - first)]);
    }
    let height = |half: &[Section]| half.iter().map(|(_, cards)| 1 + cards.len()).sum::<u32>();
    let cut = (1..left.len()).min_by_key(|&cut| height(&left[..cut]).max(height(&left[cut..])));
    let right = left.split_off(cut.unwrap_or(left.len()));
    (left, right)
}

fn grid<T>(game: &Game, cards: &Named<Named<T>>, cell: impl Fn(&T) -> Cell) -> String {
    whole(game, &|card, holder| Some(cell(cards.get(card)?.get(holder)?)))
}

fn whole(game: &Game, cells: Cells) -> String {
    let columns = Columns::of(game);
    let rows = columns.rows(&sections(game.deck().kinds()), cells);
    rows.iter().map(|row| row.trim_end().to_owned() + "\n").collect::<String>()
        + &columns.heads_and_legend().1
}

/// How the screen's width is shared out.
struct Columns<'a> {
    game: &'a Game,
    label_width: usize,
    /// The face-up cards need no column.
    holders: Vec<&'a str>,
    widths: Vec<usize>,
    /// The owner's cards, if those have no column either.
    own: CardSet,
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
        let widths = column_widths(&holders, SCREEN_WIDTH - label_width, NARROWEST_COLUMN);
        Self { game, label_width, holders, widths, own: CardSet::EMPTY }
    }

    /// As narrow as it takes to fit `room`; `None` if the cards could not be told apart then.
    fn within(game: &'a Game, room: usize) -> Option<Self> {
        let mut columns = Self::of(game);
        if let Some((me, hand)) = game.me().and_then(|me| Some((me, game.hand(me)?))) {
            columns.holders.retain(|&holder| holder != game.name(me));
            columns.own = hand;
        }
        let left_for_labels = room.checked_sub(columns.holders.len() * (TIGHTEST_COLUMN + 1))?;
        let is_readable = left_for_labels >= columns.label_width.min(NARROWEST_CARD);
        columns.label_width = columns.label_width.min(left_for_labels);
        columns.widths = column_widths(&columns.holders, room - columns.label_width, TIGHTEST_COLUMN);
        let labels: HashSet<String> =
            game.deck().cards().iter().map(|card| columns.card_label(card)).collect();
        (is_readable && labels.len() == game.deck().cards().len() as usize).then_some(columns)
    }

    fn width(&self) -> usize {
        self.label_width + self.widths.iter().map(|width| width + 1).sum::<usize>()
    }

    /// Each is as wide as all the columns.
    fn rows(&self, sections: &[Section], cells: Cells) -> Vec<String> {
        let game = self.game;
        let (heads, _) = self.heads_and_legend();
        let in_words = |words| {
            paint(FAINT, words) + &" ".repeat((self.width() - self.label_width).saturating_sub(words.len()))
        };
        let mut rows = Vec::new();
        for &(name, section) in sections {
            rows.push(paint(STRONG, &(self.label(name) + &heads)));
            for card in section {
                let name = game.deck().name(card);
                let is_hidden = cells(name, game.name(Holder::Envelope)).is_some_and(|cell| cell.text == HAS);
                let cells = if game.face_up().contains(card) {
                    in_words(" face up")
                } else if self.own.contains(card) {
                    in_words(" yours")
                } else {
                    self.cells(name, cells)
                };
                rows.push(paint(if is_hidden { GOOD } else { PLAIN }, &self.card_label(card)) + &cells);
            }
        }
        rows
    }

    fn card_label(&self, card: Card) -> String {
        self.label(&format!(" {}", self.game.deck().name(card)))
    }

    fn label(&self, text: &str) -> String {
        padded(&clipped(text, self.label_width), self.label_width)
    }

    /// Where cutting names short makes two alike, each one that was cut gets a number and a line below.
    fn heads_and_legend(&self) -> (String, String) {
        let head =
            |name, width| if width < NARROWEST_COLUMN { start_of(name, width) } else { clipped(name, width) };
        let cut: Vec<String> =
            self.holders.iter().zip(&self.widths).map(|(name, &width)| head(name, width)).collect();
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

    fn cells(&self, card: &str, cells: Cells) -> String {
        let mut text = String::new();
        for (holder, width) in self.holders.iter().zip(&self.widths) {
            if let Some(cell) = cells(card, holder) {
                text += &paint(cell.style, &right_aligned(fitted(&cell.text, *width), width + 1));
            }
        }
        text
    }
}

/// `>99%` has to do without its sign in the tightest column.
fn fitted(cell: &str, width: usize) -> &str {
    if cell.width() > width { cell.trim_end_matches('%') } else { cell }
}

/// Columns as wide as their names, with the widest cut down until all fit, each after a space.
fn column_widths(names: &[&str], room: usize, narrowest: usize) -> Vec<usize> {
    let mut widths: Vec<usize> = names.iter().map(|name| name.width().max(NARROWEST_COLUMN + 1)).collect();
    while widths.iter().sum::<usize>() + widths.len() > room {
        match widths.iter_mut().rev().max() {
            Some(widest) if *widest > narrowest => *widest -= 1,
            _ => break,
        }
    }
    widths
}
