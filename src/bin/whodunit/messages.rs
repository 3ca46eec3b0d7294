//! `api`: a JSON message a line on standard input, and its answer a line on standard output.

use std::io::{BufRead, Read};

use whodunit::MAX_FILE_BYTES;
use whodunit::api::{ErrorReport, respond};

use crate::args::Limits;
use crate::failure::{Failure, Status};
use crate::screen;

/// Room for the largest log with every character escaped.
const LONGEST_LINE: usize = 8 * MAX_FILE_BYTES;

pub fn serve(limits: &Limits) -> Result<Status, Failure> {
    let unreadable = |error| Failure::bad(format!("cannot read standard input: {error}"));
    let mut input = std::io::stdin().lock();
    let mut line = Vec::new();
    loop {
        line.clear();
        let length =
            (&mut input).take(LONGEST_LINE as u64).read_until(b'\n', &mut line).map_err(unreadable)?;
        if length == 0 {
            return Ok(Status::Answered);
        }
        if length == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n').map_err(unreadable)?;
            screen::print_json(&ErrorReport::too_long(LONGEST_LINE))?;
        } else if !line.trim_ascii().is_empty() {
            answer(&line, limits)?;
        }
    }
}

fn answer(line: &[u8], limits: &Limits) -> Result<Status, Failure> {
    let Ok(request) = str::from_utf8(line) else {
        return screen::print_json(&ErrorReport::new("this message is not UTF-8"));
    };
    let response = respond(request.trim_start_matches('\u{FEFF}'), &limits.budget());
    screen::print_plain(&(response + "\n"))
}
