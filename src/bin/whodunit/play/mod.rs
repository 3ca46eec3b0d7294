//! `play`: the notepad in a terminal, one event at a time.

mod command;
mod file;
mod history;
mod lock;
mod looking;
mod prompt;
mod session;
mod setup;
mod turn_order;
mod vocabulary;

use std::path::Path;

use file::LogFile;
use prompt::Prompt;
use session::Session;

use crate::args::{Limits, Reading};
use crate::failure::{Failure, Status};
use crate::input;

pub fn run(path: &Path, reading: Reading, limits: &Limits) -> Result<Status, Failure> {
    if path == Path::new("-") {
        return Err(Failure::bad("play needs a file to keep the game in"));
    }
    let file = LogFile::open(path)?;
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
    Session::new(file, prompt, reading, limits).run(&log)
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
