//! The log on disk. Whenever the program is killed, the file is whole and has every accepted line.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use whodunit::Log;

use crate::failure::Failure;
use crate::input;

pub struct LogFile(pub PathBuf);

impl LogFile {
    /// Reads afresh each time, so that edits from elsewhere are kept.
    pub fn read(&self) -> Result<Log, Failure> {
        input::parse(&self.0, Log::from_bytes)
    }

    /// Finds out before the user has typed anything, and leaves nothing behind.
    pub fn check_writable(&self) -> Result<(), Failure> {
        let is_new = !self.0.exists() && !self.0.is_symlink();
        let opened = OpenOptions::new().append(true).create(true).open(&self.0).map(drop);
        opened
            .and_then(|()| if is_new { fs::remove_file(&self.0) } else { Ok(()) })
            .map_err(|error| self.failure(&error))
    }

    /// Adds `addition` in one write.
    pub fn append(&self, addition: &str) -> Result<(), Failure> {
        let write = |mut file: File| file.write_all(addition.as_bytes()).and_then(|()| file.sync_data());
        OpenOptions::new().append(true).open(&self.0).and_then(write).map_err(|error| self.failure(&error))
    }

    /// Writes a new file beside the old one, then swaps them.
    pub fn replace(&self, text: &str) -> Result<(), Failure> {
        let target = fs::canonicalize(&self.0).unwrap_or_else(|_| self.0.clone());
        let mut draft = target.clone().into_os_string();
        draft.push(format!(".{}.tmp", std::process::id()));
        let swap = |draft: &Path| {
            let mut file = File::create(draft)?;
            if let Ok(old) = fs::metadata(&target) {
                file.set_permissions(old.permissions())?;
            }
            file.write_all(text.as_bytes())?;
            file.sync_all()?;
            fs::rename(draft, &target)
        };
        swap(draft.as_ref()).map_err(|error| {
            let _ = fs::remove_file(&draft);
            self.failure(&error)
        })
    }

    fn failure(&self, error: &io::Error) -> Failure {
        Failure::bad(format!("cannot write {}: {error}", input::name(&self.0)))
    }
}

/// What to add to `text` to give it one more line, with the file's own line ending.
pub fn addition(text: &str, line: &str) -> String {
    let ending = ["\r\n", "\n", "\r"].into_iter().find(|ending| text.contains(ending)).unwrap_or("\n");
    format!("{}{line}{ending}", if text.ends_with(['\n', '\r']) { "" } else { ending })
}
