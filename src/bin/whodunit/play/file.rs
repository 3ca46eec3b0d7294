//! The log on disk. Whenever the program is killed, the file is whole and has every accepted line.

use std::ffi::OsString;
use std::fmt::Display;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use whodunit::Log;

use super::lock::Lock;
use crate::failure::Failure;
use crate::input;

pub struct LogFile {
    pub path: PathBuf,
    _lock: Lock,
}

/// Where `path` leads, whether or not there is a file yet.
fn target_of(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// `.NAME.lock` for the log `NAME` and the ending `.lock`.
pub fn hidden_beside(log: &Path, ending: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([log.file_name().unwrap_or_default(), ending.as_ref()]);
    log.with_file_name(name)
}

fn unsaved(path: &Path, cause: impl Display) -> Failure {
    Failure::Unsaved(format!("cannot write {}: {cause}", input::name(path)))
}

/// Writes a new file beside the old one, then swaps them.
pub fn swap_in(path: &Path, text: &str) -> Result<(), Failure> {
    let target = target_of(path);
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
        unsaved(path, error)
    })
}

impl LogFile {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        match Lock::take(&target_of(path)).map_err(|error| unsaved(path, error))? {
            Some(lock) => Ok(Self { path: path.to_owned(), _lock: lock }),
            None => Err(Failure::bad(format!(
                "another `whodunit play` has {} open; quit that one first",
                input::name(path)
            ))),
        }
    }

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

    /// Changes the text from `old` to `new`, or else leaves the file as it was.
    pub fn change(&self, old: &str, new: &str) -> Result<(), Failure> {
        if self.read()?.text() != old {
            return Err(unsaved(&self.path, "it has been changed from elsewhere meanwhile"));
        }
        match new.strip_prefix(old) {
            Some(addition) => self.append(addition).map_err(|error| self.failure(&error)),
            None => self.replace(new),
        }
    }

    /// The owner's word counts even for a user whom the system would let write.
    pub fn is_read_only(&self) -> bool {
        fs::metadata(&self.path).is_ok_and(|file| file.permissions().readonly())
    }

    fn opened_to_write(&self) -> io::Result<File> {
        if self.is_read_only() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        OpenOptions::new().write(true).open(&self.path)
    }

    /// Part of a line can be another fact, so it is taken back. A second write could be the program's end, where
    /// the size of files is limited, so there is only one.
    fn append(&self, addition: &str) -> io::Result<()> {
        let mut file = self.opened_to_write()?;
        let length = file.seek(SeekFrom::End(0))?;
        let appended = match file.write(addition.as_bytes()) {
            Ok(written) if written == addition.len() => file.sync_data(),
            Ok(_) => Err(io::ErrorKind::StorageFull.into()),
            Err(error) => Err(error),
        };
        if appended.is_err() {
            file.set_len(length)?;
        }
        appended
    }

    pub fn replace(&self, text: &str) -> Result<(), Failure> {
        // A swap asks only the folder's leave.
        if self.path.exists() {
            self.opened_to_write().map_err(|error| self.failure(&error))?;
        }
        swap_in(&self.path, text)
    }

    fn failure(&self, error: &io::Error) -> Failure {
        unsaved(&self.path, error)
    }
}
