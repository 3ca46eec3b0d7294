//! Standard output, and answers laid out for people.

mod advice;
mod first_look;
mod gems;
mod glance;
mod hand;
mod mistakes;
mod notepad;
mod puzzle;
mod review;
pub mod style;
mod verdict;
mod why;

use std::io::{IsTerminal, Write};

pub use advice::advice;
pub use first_look::first_look;
pub use glance::glance;
pub use hand::hand;
pub use mistakes::no_deal_at_a_glance;
pub use notepad::of_own_marks;
pub use puzzle::{checked, marks, puzzle, solution, told};
pub use review::reviewed;
use serde::Serialize;
pub use verdict::solved;
use whodunit::Log;
use whodunit::api::Outcome;
pub use why::{explained, explained_envelope, steps};

use crate::failure::{Failure, Status};

/// The bytes to make room for in an answer. The odds of a large table fit.
const USUAL_JSON_BYTES: usize = 16 << 10;

fn write(mut out: impl Write, bytes: &[u8]) -> Result<Status, Failure> {
    out.write_all(bytes).map_err(Failure::Output)?;
    out.flush().map_err(Failure::Output)?;
    Ok(Status::Answered)
}

/// Prints text whose colours are kept only on a terminal that wants them.
pub fn print(text: &str) -> Result<Status, Failure> {
    write(anstream::stdout().lock(), text.as_bytes())
}

pub fn print_plain(text: &str) -> Result<Status, Failure> {
    write(std::io::stdout().lock(), text.as_bytes())
}

fn can_redraw() -> bool {
    std::io::stdout().is_terminal() && std::env::var_os("TERM").is_some_and(|term| term != "dumb")
}

/// Starts a new screen, on a terminal that can.
pub fn clear() -> Result<Status, Failure> {
    print_plain(if can_redraw() { "\x1b[H\x1b[2J" } else { "" })
}

/// Puts `text` in the place of the cursor's line, on a terminal that can.
pub fn rewrite_line(text: &str) {
    if can_redraw() {
        // Whatever is printed next meets any failure again.
        let _ = print_plain(&format!("\r\x1b[2K{text}"));
    }
}

pub fn print_json(value: &impl Serialize) -> Result<Status, Failure> {
    let mut json = Vec::with_capacity(USUAL_JSON_BYTES);
    serde_json::to_writer(&mut json, value).map_err(|error| Failure::Output(error.into()))?;
    json.push(b'\n');
    write(std::io::stdout().lock(), &json)
}

/// Reports a failure, on standard output too if JSON is expected there.
pub fn failed(failure: &Failure, json: bool) -> Result<Status, Failure> {
    if let Some(report) = failure.to_json().filter(|_| json) {
        print_json(&report)?;
    }
    Ok(failure.report())
}

pub fn outcome<T>(log: &Log, outcome: &Outcome<T>, answer: impl FnOnce(&Log, &T) -> String) -> String {
    match outcome {
        Outcome::Answer(report) => answer(log, report),
        Outcome::NoDeal(report) => mistakes::no_deal(log, report),
        Outcome::Refused(report) => {
            let Some(marks) = &report.marks else { return String::new() };
            format!(
                "There are no odds, but these marks are proved.\n\n{}",
                notepad::of_marks(log.game(), marks)
            )
        }
        _ => String::new(),
    }
}
