//! `grade`: replies to puzzles, one or a file of them.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use whodunit::Log;
use whodunit::api::Graded;

use crate::failure::{Failure, Status, tell};
use crate::screen::style::wrapped;
use crate::{args, input, questions, screen};

/// Room for tens of thousands of puzzles.
const MOST_MEGABYTES: usize = 256;

/// What is read of a puzzle in JSON.
#[derive(Deserialize)]
struct Attempt {
    log: String,
    reply: Option<String>,
    #[serde(flatten)]
    labels: Labels,
}

/// These come back with the grade.
#[derive(Default, Serialize, Deserialize)]
struct Labels {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Value>,
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    labels: &'a Labels,
    #[serde(flatten)]
    graded: Graded,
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
    let no_reply = || Failure::bad(format!("there is no reply to {name}; give one after the file"));
    let text = text_of(&bytes);
    if !text.trim_start().starts_with(['{', '[']) {
        let log = Log::from_bytes(&bytes).map_err(|error| {
            tell("note: `grade` reads a puzzle's log, or what `puzzle --json` prints");
            Failure::Read(Some(name.clone()), error)
        })?;
        let graded = grade(&log, &given.ok_or_else(no_reply)?, name.clone(), args)?;
        return print(&Row { labels: &Labels::default(), graded }, "", args);
    }
    let mut attempts = attempts_in(&text)
        .map_err(|error| Failure::bad(format!("{name} is not what `puzzle --json` prints: {error}")))?;
    match (given, attempts.as_mut_slice()) {
        (Some(reply), [only]) => only.reply = Some(reply),
        (Some(_), _) => {
            return Err(Failure::bad(format!("{name} has several puzzles, so give each its own \"reply\"")));
        }
        (None, all) if all.iter().all(|attempt| attempt.reply.is_none()) => return Err(no_reply()),
        (None, _) => {}
    }
    grade_all(&attempts, &name, args)
}

/// One object a line, or a list of them.
fn attempts_in(text: &str) -> serde_json::Result<Vec<Attempt>> {
    if text.trim_start().starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::Deserializer::from_str(text).into_iter().collect()
    }
}

/// A reply that is missing, as after a failed call to a model, is unclear.
fn grade_all(attempts: &[Attempt], name: &str, args: &args::Grade) -> Result<Status, Failure> {
    let mut rows = Vec::new();
    for (number, Attempt { log, reply, labels }) in (1..).zip(attempts) {
        let name = format!("puzzle {number} of {name}");
        let log = Log::parse(log).map_err(|error| Failure::Read(Some(name.clone()), error))?;
        let row = Row { labels, graded: grade(&log, reply.as_deref().unwrap_or_default(), name, args)? };
        print(&row, &if attempts.len() > 1 { format!("{number}. ") } else { String::new() }, args)?;
        rows.push(row);
    }
    if args.json || rows.len() == 1 { Ok(Status::Answered) } else { screen::print_plain(&summary(&rows)) }
}

fn summary(rows: &[Row]) -> String {
    let tally = |rows: &[&Row]| {
        let right = rows.iter().filter(|row| row.graded.right).count();
        let unclear = rows.iter().filter(|row| !row.graded.clear).count();
        format!(
            "{right} of {} right, {} wrong, {unclear} unclear\n",
            rows.len(),
            rows.len() - right - unclear
        )
    };
    let mut by_level: BTreeMap<String, Vec<&Row>> = BTreeMap::new();
    for (level, row) in rows.iter().filter_map(|row| Some((row.labels.level.as_ref()?.to_string(), row))) {
        by_level.entry(level).or_default().push(row);
    }
    let levels = by_level.iter().filter(|_| by_level.len() > 1);
    let levels: String = levels.map(|(level, rows)| format!("Level {level}: {}", tally(rows))).collect();
    format!("\n{levels}In all: {}", tally(&rows.iter().collect::<Vec<_>>()))
}

fn text_of(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into()
}

fn grade(log: &Log, reply: &str, name: String, args: &args::Grade) -> Result<Graded, Failure> {
    let asker = questions::asker(log, None)?.budget(args.limits.budget());
    asker.grade(reply).map_err(|report| Failure::Report(Some(name), report))
}

fn print(row: &Row, lead: &str, args: &args::Grade) -> Result<Status, Failure> {
    if args.json { screen::print_json(row) } else { screen::print(&wrapped(lead, &row.graded.grade.text)) }
}
