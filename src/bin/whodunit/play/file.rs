//! The log on disk. Whenever the program is killed, the file is whole and has every accepted line.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use whodunit::Log;

use crate::failure::Failure;
use crate::input;

pub struct LogFile {
    pub path: PathBuf,
}

impl LogFile {
    /// Reads afresh each time, so that edits from elsewhere are kept.
    pub fn read(&self) -> Result<Log, Failure> {
        input::parse(&self.path, Log::from_bytes)
    }

    /// Finds out before the user has typed anything, and leaves nothing behind.
    pub fn check_writable(&self) -> Result<(), Failure> {
        let is_new = !self.path.exists() && !self.path.is_symlink();
        let failed = |error| self.failure(&error);
        OpenOptions::new().append(true).create(true).open(&self.path).map_err(failed)?;
        if is_new {
            fs::remove_file(&self.path).map_err(failed)?;
        }
        Ok(())
    }

    /// Adds `addition` in one write.
    pub fn append(&self, addition: &str) -> Result<(), Failure> {
        let failed = |error| self.failure(&error);
        let mut file = OpenOptions::new().append(true).open(&self.path).map_err(failed)?;
        file.write_all(addition.as_bytes()).map_err(failed)?;
        file.sync_data().map_err(failed)
    }

    /// Writes a new file beside the old one, then swaps them.
    pub fn replace(&self, text: &str) -> Result<(), Failure> {
        let target = fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone());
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
        Failure::bad(format!("cannot write {}: {error}", input::name(&self.path)))
    }
}

/// What to add to `text` to give it one more line, with the file's own line ending.
pub fn addition(text: &str, line: &str) -> String {
    let ending = ["\r\n", "\n", "\r"].into_iter().find(|ending| text.contains(ending)).unwrap_or("\n");
    format!("{}{line}{ending}", if text.ends_with(['\n', '\r']) { "" } else { ending })
}
