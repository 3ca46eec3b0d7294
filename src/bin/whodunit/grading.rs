//! `grade`: replies to puzzles, one or a file of them.

use std::path::Path;

use serde::Deserialize;
use whodunit::api::Graded;
use whodunit::{Log, ReadError};

use crate::failure::{Failure, Status};
use crate::screen::style::wrapped;
use crate::{args, input, questions, screen};

/// Room for tens of thousands of puzzles.
const MOST_MEGABYTES: usize = 256;

/// What is read of a puzzle in JSON.
#[derive(Deserialize)]
struct Attempt {
    log: String,
    reply: Option<String>,
}

pub fn run(args: &args::Grade) -> Result<Status, Failure> {
    let name = input::name(&args.file);
    let bytes = input::bytes_up_to(&args.file, MOST_MEGABYTES << 20)?;
    if bytes.len() > MOST_MEGABYTES << 20 {
        return Err(Failure::Message(
            Status::PastLimit,
            format!("{name} is past the limit of {MOST_MEGABYTES} MB"),
        ));
    }
    let given = match args.reply.as_deref() {
        Some("-") => Some(text_of(&input::bytes(Path::new("-"))?)),
        reply => reply.map(String::from),
    };
    let text = text_of(&bytes);
    if !text.trim_start().starts_with('{') {
        return print(&grade(Log::from_bytes(&bytes), given.as_deref(), name, args)?, "", args);
    }
    let attempts: Result<Vec<Attempt>, _> = serde_json::Deserializer::from_str(&text).into_iter().collect();
    let attempts = attempts
        .map_err(|error| Failure::bad(format!("{name} is not what `puzzle --json` prints: {error}")))?;
    let mut right = 0;
    for (number, Attempt { log, reply }) in (1..).zip(&attempts) {
        let reply = reply.as_deref().or(given.as_deref());
        let graded = grade(Log::parse(log), reply, format!("puzzle {number} of {name}"), args)?;
        right += usize::from(graded.right);
        print(&graded, &if attempts.len() > 1 { format!("{number}. ") } else { String::new() }, args)?;
    }
    if args.json || attempts.len() == 1 {
        return Ok(Status::Answered);
    }
    screen::print_plain(&format!("{right} of {} are right.\n", attempts.len()))
}

fn text_of(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into()
}

fn grade(
    log: Result<Log, ReadError>,
    reply: Option<&str>,
    name: String,
    args: &args::Grade,
) -> Result<Graded, Failure> {
    let log = log.map_err(|error| Failure::Read(Some(name.clone()), error))?;
    let reply =
        reply.ok_or_else(|| Failure::bad(format!("there is no reply to {name}; give one after the file")))?;
    let asker = questions::asker(&log, None)?.budget(args.limits.budget());
    asker.grade(reply).map_err(|report| Failure::Report(Some(name), report))
}

fn print(graded: &Graded, lead: &str, args: &args::Grade) -> Result<Status, Failure> {
    if args.json { screen::print_json(graded) } else { screen::print(&wrapped(lead, &graded.grade.text)) }
}
