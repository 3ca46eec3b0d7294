//! `play`: the notepad in a terminal, one event at a time, for a game at a table, against bots, or a puzzle.

mod command;
mod file;
mod history;
mod listed;
mod lock;
mod looking;
mod pad;
mod prompt;
mod puzzling;
mod session;
mod setup;
mod turn_order;
mod versus;
mod vocabulary;
mod waiting;

use std::path::Path;

use file::LogFile;
use prompt::Prompt;
pub use puzzling::puzzle;
use session::Session;

use crate::args::{Limits, Reading, Versus};
use crate::failure::{Failure, Status};
use crate::input;

pub fn run(path: &Path, reading: Reading, limits: &Limits, versus: &Versus) -> Result<Status, Failure> {
    if path == Path::new("-") {
        return Err(Failure::bad("play needs a file to keep the game in"));
    }
    let file = LogFile::open(path)?;
    let mut prompt = Prompt::new()?;
    let bytes = if path.exists() { input::bytes(path)? } else { Vec::new() };
    if let Some(saved) = versus::Saved::find_or_deal(&file, &bytes, versus, &mut prompt)? {
        return versus::Session::new(saved, &file, prompt, reading, limits).run();
    }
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
    if !prompt.confirms(&format!("{} is not UTF-8. Convert it?", input::name(&file.path)))? {
        return Err(Failure::bad("play adds only to UTF-8 files, so this one is left as it was"));
    }
    file.replace(log.text())
}
