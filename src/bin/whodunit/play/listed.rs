//! The repairs that were last shown. A number means one of those, and never one that nobody has seen.

use std::sync::{Mutex, PoisonError};

use whodunit::Log;
use whodunit::api::RepairLine;

use crate::failure::Failure;

#[derive(Default)]
pub struct Listed(Mutex<Repairs>);

#[derive(Default)]
struct Repairs {
    /// The text that they mend.
    log: String,
    lines: Vec<RepairLine>,
}

impl Listed {
    pub fn set(&self, log: &Log, lines: &[RepairLine]) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) =
            Repairs { log: log.text().into(), lines: lines.into() };
    }

    /// The one with this number, if they are of `log`.
    pub fn numbered(&self, log: &Log, number: &str) -> Result<RepairLine, Failure> {
        let repairs = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if repairs.log != log.text() {
            return Err(Failure::bad("no repairs are listed; `notepad` shows any that the game needs"));
        }
        let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let repair = index.and_then(|index| repairs.lines.get(index).cloned());
        repair.ok_or_else(|| Failure::bad("give the number of one of the listed repairs"))
    }
}
