//! `judge`, `import` and `trick`.

use std::path::Path;

use whodunit::contest::{Contest, JudgeError};
use whodunit::trick::{DesignError, Trick, Verdict};

use crate::args::TrickCommand;
use crate::failure::{Failure, Status, tell, tell_error};
use crate::{input, screen};

/// Recognises `judge NAME`, since building the whole argument parser takes longer than most answers.
pub fn plain_judge_call() -> Option<Contest> {
    let mut args = std::env::args_os().skip(1);
    let command = args.next()?;
    let name = args.next()?;
    let contest = match name.to_str()? {
        "vienna" => Contest::Vienna,
        "clue" => Contest::Clue,
        "magic" => Contest::Magic,
        _ => return None,
    };
    (command == "judge" && args.next().is_none()).then_some(contest)
}

pub fn judge(contest: Contest, path: &Path) -> Result<Status, Failure> {
    match contest.judge(&input::bytes(path)?) {
        Ok(output) => screen::print_plain(&output),
        Err(JudgeError::Read(error)) => Err(Failure::Read(Some(input::name(path)), error)),
        Err(JudgeError::Untrue(problem)) => {
            tell_error(Some(&input::name(path)), &problem);
            Ok(Status::NoDeal)
        }
        Err(refusal) => Err(Failure::Message(Status::PastLimit, refusal.to_string())),
    }
}

pub fn import(contest: Contest, path: &Path, case: Option<usize>) -> Result<Status, Failure> {
    let games = input::parse(path, |bytes| contest.games(bytes))?;
    if case.is_none() && games.len() > 1 {
        tell(&format!("note: this is the first of {} cases; choose another with --case", games.len()));
    }
    let case = case.unwrap_or(1);
    let missing = || {
        Failure::bad(format!(
            "there is no case {case}: {} has {}, counted from 1",
            input::name(path),
            games.len()
        ))
    };
    screen::print_plain(&games.get(case.wrapping_sub(1)).ok_or_else(missing)?.to_string())
}

pub fn trick(command: &TrickCommand) -> Result<Status, Failure> {
    match *command {
        TrickCommand::Check { json, ref file } => match input::parse(file, Trick::read) {
            Ok(trick) if json => screen::print_json(&trick.check()),
            Ok(trick) => screen::print_plain(&verdict_text(&trick.check())),
            Err(failure) => screen::failed(&failure, json),
        },
        TrickCommand::Design { cards, rows } => match Trick::design(cards, rows) {
            Ok(trick) => screen::print_plain(&trick.to_string()),
            Err(error @ DesignError::TooManyCards) => {
                Err(Failure::Message(Status::PastLimit, error.to_string()))
            }
            Err(error) => Err(Failure::bad(error)),
        },
    }
}

fn verdict_text(verdict: &Verdict) -> String {
    if verdict.confused.is_empty() {
        return format!("The trick works for all {} picks.\n", verdict.works.len());
    }
    let works = match verdict.works.as_slice() {
        [] => "The trick works for no pick.".into(),
        works => format!("The trick works only for {}.", works.join(", ")),
    };
    let sets: Vec<String> = verdict.confused.iter().map(|set| set.join(", ")).collect();
    format!("{works}\nThese cards cannot be told apart:\n  {}\n", sets.join("\n  "))
}
