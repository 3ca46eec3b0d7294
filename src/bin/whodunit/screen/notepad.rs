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

fn mark(has: bool) -> (String, Style) {
    if has { (HAS.into(), GOOD) } else { ("·".into(), FAINT) }
}

pub fn of_odds(game: &Game, cards: &Named<Named<Deals>>, deals: Deals) -> String {
    grid(game, cards, |&count| match count.0 {
        0 => mark(false),
        _ if count == deals => mark(true),
        count => (percent(count, deals.0), if count > deals.0 / 2 { LIKELY } else { PLAIN }),
    })
}

pub fn of_marks(game: &Game, cards: &Named<Named<Option<bool>>>) -> String {
    grid(game, cards, |proved| proved.map_or(("?".into(), PLAIN), mark))
}

fn grid<T>(game: &Game, cards: &Named<Named<T>>, cell: impl Fn(&T) -> (String, Style)) -> String {
    let deck = game.deck();
    let holders: Vec<&str> = game
        .holders()
        .into_iter()
        .filter(|&holder| holder != Holder::Table)
        .map(|holder| game.name(holder))
        .collect();
    let labels = cards
        .iter()
        .map(|(card, _)| card.width() + 1)
        .chain(deck.kinds().iter().map(|kind| kind.name().width()));
    let first = labels.max().unwrap_or(0).min(WIDEST_CARD);
    let widths = column_widths(&holders, SCREEN_WIDTH - first);
    let mut heads: Vec<String> =
        holders.iter().zip(&widths).map(|(name, &width)| clipped(name, width)).collect();
    let mut legend = String::new();
    if (1..heads.len()).any(|column| heads[..column].contains(&heads[column])) {
        for (column, head) in heads.iter_mut().enumerate().filter(|(column, head)| *head != holders[*column])
        {
            *head = format!("#{}", column + 1);
            legend += &format!("{head} is {}\n", holders[column]);
        }
    }
    let heads: String =
        heads.iter().zip(&widths).map(|(head, width)| right_aligned(head, width + 1)).collect();
    let mut text = String::new();
    for kind in deck.kinds() {
        text += &(paint(STRONG, &(padded(&clipped(kind.name(), first), first) + &heads)) + "\n");
        for (card, row) in kind.cards().iter().filter_map(|card| Some((card, cards.get(deck.name(card))?))) {
            let hidden = row.get(game.name(Holder::Envelope)).is_some_and(|value| cell(value).0 == HAS);
            text += &paint(
                if hidden { GOOD } else { PLAIN },
                &padded(&format!(" {}", clipped(deck.name(card), first - 1)), first),
            );
            if game.face_up().contains(card) {
                text += &paint(FAINT, " face up");
            } else {
                for ((content, style), width) in
                    holders.iter().filter_map(|holder| row.get(holder)).map(&cell).zip(&widths)
                {
                    text += &paint(style, &right_aligned(&content, width + 1));
                }
            }
            text.push('\n');
        }
    }
    text + &legend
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
