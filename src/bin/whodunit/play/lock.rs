//! Keeps a second `play` away from a log, since each would write over what the other adds.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use fs4::{FileExt, TryLockError};

use super::file::hidden_beside;

/// The lock is on a file beside the log, since a rewrite swaps the log's own for a new one. The system lifts it
/// however the program ends, so a file that is left behind stops nobody.
pub struct Lock {
    _held: File,
    to_remove: Option<PathBuf>,
}

impl Lock {
    /// `None` if another program has it.
    pub fn take(log: &Path) -> io::Result<Option<Self>> {
        let path = hidden_beside(log, ".lock");
        let (file, to_remove) = match File::options().append(true).create(true).open(&path) {
            Ok(file) => (file, Some(path)),
            // Where no file can be made, the log cannot be swapped either.
            Err(error) => (File::open(log).or(Err(error))?, None),
        };
        match FileExt::try_lock(&file) {
            // Its last holder removed it between our opening and our locking it.
            Ok(()) if to_remove.as_ref().is_some_and(|path| !path.exists()) => Self::take(log),
            Ok(()) => Ok(Some(Self { _held: file, to_remove })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some(path) = &self.to_remove {
            let _ = fs::remove_file(path);
        }
    }
}
