//! The turns so far, and what stands between them, each with a number to call it by.

use whodunit::{Log, When};

use crate::failure::Failure;
use crate::screen::style::{FAINT, paint, right_aligned, typed_line, wrapped};

pub struct Item {
    /// A turn's number. What follows turn 8 is `8a`, `8b` and so on.
    pub label: String,
    /// At least one.
    pub lines: Vec<usize>,
}

impl Item {
    /// "turn 8", or "entry 8a".
    pub fn name(&self) -> String {
        let is_turn = self.label.parse::<usize>().is_ok();
        format!("{} {}", if is_turn { "turn" } else { "entry" }, self.label)
    }

    pub fn text(&self, log: &Log) -> String {
        self.lines.iter().map(|&line| typed_line(log, line)).collect::<Vec<_>>().join("; ")
    }
}

/// `a` to `z`, and then `aa`.
fn letters(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letters(index / 26 - 1)) }
}

pub fn items(log: &Log) -> Vec<Item> {
    let mut items: Vec<Item> = Vec::new();
    let mut above = None;
    let mut since_turn = 0;
    let most_lines = log.text().matches(['\n', '\r']).count() + 1;
    for (line, when) in (1..=most_lines).filter_map(|line| Some((line, log.when(line)?))) {
        match (when, items.last_mut()) {
            (When::On(_), Some(item)) if above == Some(when) => item.lines.push(line),
            (When::On(turn), _) => {
                since_turn = 0;
                items.push(Item { label: turn.to_string(), lines: vec![line] });
            }
            _ => {
                items.push(Item {
                    label: format!("{}{}", when.turn(), letters(since_turn)),
                    lines: vec![line],
                });
                since_turn += 1;
            }
        }
        above = Some(when);
    }
    items
}

/// The item with this label, or with none the last.
pub fn item(log: &Log, label: &str) -> Result<Item, Failure> {
    let is_wanted = |item: &Item| label.is_empty() || item.label.eq_ignore_ascii_case(label);
    items(log).into_iter().rfind(is_wanted).ok_or_else(|| match label {
        "" => Failure::bad("nothing has happened yet"),
        _ => Failure::bad(format!("there is no turn `{label}`; `history` lists them")),
    })
}

pub fn listing(log: &Log) -> String {
    let items = items(log);
    let Some(last) = items.last() else { return "Nothing has happened yet.\n".into() };
    let width = items.iter().map(|item| item.label.len()).max().unwrap_or(0) + 1;
    let row = |item: &Item| wrapped(&format!("{}  ", right_aligned(&item.label, width)), &item.text(log));
    let hint = format!(
        "To change one: `edit {0}`, `delete {0}`, or `insert {0}` and what came before it.",
        last.label
    );
    items.iter().map(row).collect::<String>() + &paint(FAINT, &hint) + "\n"
}
