//! Colours, widths and numbers on a terminal.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;
use whodunit::unstable::whole_percent;
use whodunit::{Log, printable};

pub const SCREEN_WIDTH: usize = 80;
/// Accents take no room, and a name could have any number of them.
const MOST_CHARS_PER_COLUMN: usize = 4;
/// A quoted line is cut after this many rows of the screen.
const MOST_QUOTED_ROWS: usize = 10;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const LIKELY: Style = AnsiColor::Yellow.on_default();
pub const ALARM: Style = AnsiColor::Red.on_default().bold();

pub fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

/// `text` in at most `width` columns.
pub fn clipped(text: &str, width: usize) -> String {
    let mut kept: String = text.chars().take(MOST_CHARS_PER_COLUMN * width + 1).collect();
    if kept.width() > width {
        while kept.width() >= width && kept.pop().is_some() {}
        kept.push('…');
    }
    // Without this mark, a right-to-left name drags the next columns round with it.
    if kept.contains(|c| ('\u{590}'..='\u{8FF}').contains(&c)) {
        format!("\u{200E}{kept}\u{200E}")
    } else {
        kept
    }
}

/// The same without a mark for what is cut off, where every letter counts.
pub fn start_of(text: &str, width: usize) -> String {
    let mut kept: String = text.chars().take(MOST_CHARS_PER_COLUMN * width).collect();
    while kept.width() > width && kept.pop().is_some() {}
    clipped(&kept, width)
}

pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

pub fn right_aligned(text: &str, width: usize) -> String {
    format!("{}{text}", " ".repeat(width.saturating_sub(text.width())))
}

/// `text` after `lead`, in lines that fit the screen and start below its own start.
pub fn wrapped(lead: &str, text: &str) -> String {
    let mut out = lead.to_owned();
    let mut column = lead.width();
    for (index, word) in text.split(' ').enumerate() {
        if index > 0 && column + 1 + word.width() > SCREEN_WIDTH {
            out += &format!("\n{}", " ".repeat(lead.width()));
            column = lead.width();
        } else if index > 0 {
            out.push(' ');
            column += 1;
        }
        out += word;
        column += word.width();
    }
    out + "\n"
}

/// The same in a style, which ends before the last line does.
pub fn painted_lines(style: Style, lead: &str, text: &str) -> String {
    paint(style, wrapped(lead, text).trim_end()) + "\n"
}

pub fn typed_line(log: &Log, number: usize) -> String {
    clipped(printable(log.line(number).unwrap_or_default()).trim(), MOST_QUOTED_ROWS * SCREEN_WIDTH)
}

/// Where each of `lines` stands, such as "turn 8", all padded to one width.
pub fn places(log: &Log, lines: &[usize]) -> Vec<String> {
    let place = |&line: &usize| log.when(line).map_or("set-up".into(), |when| when.to_string());
    let places: Vec<String> = lines.iter().map(place).collect();
    let width = places.iter().map(String::len).max().unwrap_or(0);
    places.iter().map(|place| padded(place, width)).collect()
}

/// Each of `lines` as it was typed, after its turn.
pub fn quoted_lines(log: &Log, lines: &[usize]) -> String {
    let quoted = |(place, &line)| wrapped(&format!("  {place}  "), &typed_line(log, line));
    places(log, lines).into_iter().zip(lines).map(quoted).collect()
}

/// 0% and 100% only when certain.
pub fn percent(count: u128, total: u128) -> String {
    match count as f64 / total as f64 {
        _ if count == 0 => "0%".into(),
        _ if count == total => "100%".into(),
        share => uncertain_percent(share),
    }
}

pub fn uncertain_percent(share: f64) -> String {
    match share {
        ..0.01 => "<1%".into(),
        _ if share > 0.99 => ">99%".into(),
        _ => format!("{}%", whole_percent(share)),
    }
}

/// 1234567 as 1,234,567.
pub fn with_commas(number: u128) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", with_commas(number / 1000), number % 1000)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainty_is_0_or_100_percent() {
        let total = u128::MAX;
        assert_eq!(
            [0, 1, total / 2, total - 1, total].map(|count| percent(count, total)),
            ["0%", "<1%", "50%", ">99%", "100%"]
        );
    }
}
