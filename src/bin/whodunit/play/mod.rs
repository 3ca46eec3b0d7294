//! `play`: the notepad in a terminal, one event at a time.

mod file;
mod prompt;
mod session;
mod setup;
mod vocabulary;

use std::path::Path;

use file::LogFile;
use prompt::Prompt;
use session::Session;

use crate::args::Limits;
use crate::failure::{Failure, Status};
use crate::{input, screen};

pub fn run(path: &Path, limits: &Limits) -> Result<Status, Failure> {
    if path == Path::new("-") {
        return Err(Failure::bad("play needs a file to keep the game in"));
    }
    let file = LogFile { path: path.to_owned() };
    let mut prompt = Prompt::new()?;
    let bytes = if path.exists() { input::bytes(path)? } else { Vec::new() };
    if bytes.trim_ascii().is_empty() {
        file.check_writable()?;
        let Some(header) = setup::ask(&mut prompt)? else { return Ok(Status::Answered) };
        file.replace(&header)?;
    } else if str::from_utf8(&bytes).is_err() {
        convert(&file, &mut prompt)?;
    }
    let log = file.read()?;
    prompt.offer(vocabulary::words(log.game()));
    let mut session = Session::new(file, limits);
    session.draw(&log, &[])?;
    screen::print_plain("Type what happens, or `help`.\n")?;
    while let Some(line) = prompt.line("> ")? {
        if matches!(line.to_lowercase().as_str(), "quit" | "exit" | "q") {
            break;
        }
        match session.take(&line) {
            Err(failure @ Failure::Output(_)) => return Err(failure),
            Err(failure) => failure.report(),
            Ok(status) => status,
        };
    }
    Ok(Status::Answered)
}

/// Saves the file as UTF-8, if the user agrees.
fn convert(file: &LogFile, prompt: &mut Prompt) -> Result<(), Failure> {
    let log = file.read()?;
    let answer = prompt.line(&format!("{} is not UTF-8. Convert it? [y/N] ", input::name(&file.path)))?;
    if !answer.is_some_and(|answer| answer.to_lowercase().starts_with('y')) {
        return Err(Failure::bad("play adds only to UTF-8 files, so this one is left as it was"));
    }
    file.replace(log.text())
}
