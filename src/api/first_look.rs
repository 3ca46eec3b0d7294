//! What can be said at once, to show while the odds or the repairs are worked out.

use serde::Serialize;

use super::{Asker, Named, Outcome};
use crate::Refusal;
use crate::words::Message;

/// Whether a log can be true, with its marks if so and its conflict if not.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FirstLook {
    /// Whether some deal fits.
    pub fits: bool,
    /// By card and holder: true for has, false for lacks, null for not proved. Every mark is right,
    /// and the odds may add a few. Null as a whole if no deal fits.
    pub marks: Option<Named<Named<Option<bool>>>>,
    /// Event lines that cannot all be true, as the full report gives them. Empty if some deal fits.
    pub conflict: Vec<usize>,
    /// Their turns.
    pub conflict_turns: Vec<usize>,
    /// When the trouble shows, for people.
    pub summary: Vec<Message>,
}

impl Asker<'_> {
    /// It counts no deals, and so takes a small part of the time that [`solve`](Self::solve) can. It is never
    /// [`Outcome::NoDeal`].
    pub fn first_look(&self) -> Outcome<FirstLook> {
        match self.looked_over() {
            Ok(look) => Outcome::Answer(look),
            Err(refusal) => self.refused(refusal.into(), None),
        }
    }

    fn looked_over(&self) -> Result<FirstLook, Refusal> {
        let view = self.view();
        let conflict = view.conflict()?;
        let fits = conflict.is_none();
        let notepad = if fits { view.probed_notepad()? } else { None };
        let conflict = conflict.unwrap_or_default();
        Ok(FirstLook {
            fits,
            marks: notepad.map(|notepad| self.marks(&notepad)),
            conflict: self.lines(&conflict),
            conflict_turns: self.turns(&conflict),
            summary: self.trouble_shows(&conflict).iter().map(Message::of).collect(),
        })
    }
}
