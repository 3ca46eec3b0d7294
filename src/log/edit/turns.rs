//! Adds, moves, replaces and deletes whole turns.

use super::draft::Draft;
use crate::game::Entry;
use crate::rejection::Rejection;
use crate::words::Failure;
use crate::{EventId, Log, When};

/// A turn, or an entry that stands between turns.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Place {
    Turn(usize),
    /// Whatever this line is part of.
    Line(usize),
}

impl Log {
    /// With `entries` above `before`, or else at the end.
    pub(crate) fn with_inserted(&self, before: Option<Place>, entries: &[Entry]) -> Result<Self, Rejection> {
        let mut draft = Draft::of(self);
        let above = self.first_line_at(before, &draft)?;
        for entry in entries {
            draft.insert_above(above, self.written(entry)?);
        }
        Ok(draft.finish()?)
    }

    /// With the lines of `from`, just as they were typed, above `before` or else at the end.
    pub(crate) fn with_moved(&self, from: Place, before: Option<Place>) -> Result<Self, Rejection> {
        let mut draft = Draft::of(self);
        let above = self.first_line_at(before, &draft)?;
        let lines = self.lines_at(from)?;
        if !lines.contains(&above) {
            for line in lines {
                let typed = draft.take(line);
                draft.insert_above(above, typed);
            }
        }
        Ok(draft.finish()?)
    }

    /// With `entries` in place of what stands `at`. With none, that is deleted.
    pub(crate) fn with_replaced(&self, at: Place, entries: &[Entry]) -> Result<Self, Rejection> {
        let mut draft = Draft::of(self);
        let mut entries = entries.iter();
        let mut below = 0;
        for event in self.events_at(at)? {
            let line = self.line_of(event).unwrap_or_default();
            below = self.lines_of(event).last().unwrap_or(line) + 1;
            match entries.next() {
                // What was typed already says this.
                Some(entry) if self.game().entry(event) == Some(entry) => continue,
                Some(entry) => self.put(&mut draft, line, entry)?,
                None => draft.erase(line),
            }
            for replies in self.reply_lines_below(line) {
                draft.erase(replies);
            }
        }
        for entry in entries {
            draft.insert_above(below, self.written(entry)?);
        }
        Ok(draft.finish()?)
    }

    /// What stands at `place`.
    pub(crate) fn entries_at(&self, place: Place) -> Result<Vec<&Entry>, Failure> {
        Ok(self.events_at(place)?.into_iter().filter_map(|event| self.game().entry(event)).collect())
    }

    fn put(&self, draft: &mut Draft, line: usize, entry: &Entry) -> Result<(), Rejection> {
        draft.reword(line, &self.written(entry)?);
        // The line's own bullet or number can change how an odd name is read.
        if self.game().reads_as(draft.line(line), entry) { Ok(()) } else { Err(Failure::Unwritable.into()) }
    }

    fn written(&self, entry: &Entry) -> Result<String, Rejection> {
        self.game().check(entry)?;
        let line = self.game().entry_line(entry);
        if self.game().reads_as(&line, entry) { Ok(line) } else { Err(Failure::Unwritable.into()) }
    }

    fn events_at(&self, place: Place) -> Result<Vec<EventId>, Failure> {
        let happenings = self.timeline().happenings();
        let turns = happenings.last().map_or(0, |last| last.when.turn());
        let mut happenings = happenings.into_iter();
        let found = match place {
            Place::Turn(turn) => happenings
                .find(|happening| happening.when == When::On(turn))
                .ok_or(Failure::NoSuchTurn { turn, turns }),
            Place::Line(line) => self
                .event_on(line)
                .and_then(|event| happenings.find(|happening| happening.events.contains(&event)))
                .ok_or(Failure::NoEventOnLine { line }),
        };
        Ok(found?.events)
    }

    fn lines_at(&self, place: Place) -> Result<Vec<usize>, Failure> {
        Ok(self.events_at(place)?.into_iter().flat_map(|event| self.lines_of(event)).collect())
    }

    fn first_line_at(&self, place: Option<Place>, draft: &Draft) -> Result<usize, Failure> {
        match place {
            Some(place) => Ok(self.lines_at(place)?[0]),
            None => Ok(draft.end()),
        }
    }
}
