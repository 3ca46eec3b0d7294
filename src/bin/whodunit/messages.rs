//! `api`: a JSON message a line on standard input, and its answer a line on standard output.

use std::io::{BufRead, Read};

use whodunit::api::{ErrorReport, respond};
use whodunit::{Budget, MAX_FILE_BYTES};

use crate::args::Limits;
use crate::failure::{Failure, Status};
use crate::screen;

/// Room for the largest log with every character escaped.
const LONGEST_LINE: usize = 8 * MAX_FILE_BYTES;

pub fn serve(limits: &Limits) -> Result<Status, Failure> {
    let (budget, mut input, mut line) =
        (Budget::default().memory(limits.memory), std::io::stdin().lock(), Vec::new());
    let unreadable = |error| Failure::bad(format!("cannot read standard input: {error}"));
    loop {
        line.clear();
        match (&mut input).take(LONGEST_LINE as u64).read_until(b'\n', &mut line).map_err(unreadable)? {
            0 => return Ok(Status::Answered),
            LONGEST_LINE if !line.ends_with(b"\n") => {
                input.skip_until(b'\n').map_err(unreadable)?;
                let mut report =
                    ErrorReport::new(format!("this message is past the limit of {} MB", LONGEST_LINE >> 20));
                report.limit = true;
                screen::print_json(&report)?;
            }
            _ if line.trim_ascii().is_empty() => {}
            _ => drop(match str::from_utf8(&line) {
                Ok(request) => {
                    screen::print_plain(&(respond(request.trim_start_matches('\u{FEFF}'), &budget) + "\n"))?
                }
                Err(_) => screen::print_json(&ErrorReport::new("this message is not UTF-8"))?,
            }),
        }
    }
}
