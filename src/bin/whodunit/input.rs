//! Reads the user's files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use whodunit::{Log, MAX_FILE_BYTES, ReadError, printable};

use crate::failure::{Failure, tell, tell_note};

/// Room for most logs, so that one read does.
const USUAL_BYTES: usize = 16 << 10;
const MOST_NOTES: usize = 20;

/// What messages call the file.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".into() } else { printable(&path.to_string_lossy()) }
}

/// Reads just enough of an oversized file for the library to refuse it.
pub fn bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    bytes_up_to(path, MAX_FILE_BYTES)
}

/// One byte past `limit` shows that the file is too long.
pub fn bytes_up_to(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::with_capacity(USUAL_BYTES);
    let most = limit as u64 + 1;
    let read = if path == Path::new("-") {
        io::stdin().lock().take(most).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes))
    };
    read.map(|_| bytes).map_err(|error| Failure::bad(format!("cannot read {}: {error}", name(path))))
}

pub fn parse<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, ReadError>) -> Result<T, Failure> {
    parse(&bytes(path)?).map_err(|error| Failure::Read(Some(name(path)), error))
}

pub fn tell_notes(path: &Path, log: &Log) {
    for note in log.notes().iter().take(MOST_NOTES) {
        tell_note(&name(path), note);
    }
    if log.notes().len() > MOST_NOTES {
        tell(&format!("note: there are {} more notes", log.notes().len() - MOST_NOTES));
    }
}
