//! A log that has been read: its text, its game, and where each piece of the game stands in the text.

use std::sync::OnceLock;

use super::source::comment_start;
use crate::game::Timeline;
use crate::text::{self, Problem};
use crate::{EventId, Game, Player, When};

/// The text of a game log, and the [`Game`] that it records.
///
/// To write a log, print a `Game`.
#[derive(Clone, Debug)]
pub struct Log {
    text: String,
    game: Game,
    /// In order of both.
    event_lines: Vec<(EventId, usize)>,
    setup_lines: SetupLines,
    notes: Vec<Problem>,
    timeline: OnceLock<Timeline>,
}

/// The numbers of the header lines about this one game.
#[derive(Clone, Debug)]
pub(crate) struct SetupLines {
    pub players: usize,
    pub face_up: Option<usize>,
    pub face_down: Option<usize>,
    pub me: Option<usize>,
    pub hands: Vec<(Player, usize)>,
}

impl SetupLines {
    pub fn last(&self) -> usize {
        let hands = self.hands.iter().map(|&(_, line)| line);
        [self.face_up, self.face_down, self.me]
            .into_iter()
            .flatten()
            .chain(hands)
            .fold(self.players, usize::max)
    }

    pub fn hand(&self, player: Player) -> Option<usize> {
        self.hands.iter().find(|&&(owner, _)| owner == player).map(|&(_, line)| line)
    }
}

impl Log {
    pub(super) fn new(
        text: &str,
        game: Game,
        event_lines: Vec<(EventId, usize)>,
        setup_lines: SetupLines,
        notes: Vec<Problem>,
    ) -> Self {
        Self { text: text.to_owned(), game, event_lines, setup_lines, notes, timeline: OnceLock::new() }
    }

    /// The text, as typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the reader assumed that the writer may not have meant.
    pub fn notes(&self) -> &[Problem] {
        &self.notes
    }

    /// The line on which an event stands, from 1.
    pub fn line_of(&self, event: EventId) -> Option<usize> {
        let index = self.event_lines.binary_search_by_key(&event, |&(id, _)| id).ok()?;
        let (_, line) = self.event_lines[index];
        Some(line)
    }

    /// Where a line stands among the turns; `None` if there is no event on it.
    pub fn when(&self, line: usize) -> Option<When> {
        Some(self.timeline().when(self.event_on(line)?))
    }

    /// The text of a line, as typed.
    pub fn line(&self, number: usize) -> Option<&str> {
        text::lines(&self.text).nth(number.checked_sub(1)?).map(|(_, line)| line)
    }

    /// The text with one line changed. That line's comment, and every other byte, stay as they are.
    pub fn text_with_line(&self, number: usize, content: &str) -> String {
        let Some(line) = self.line(number) else { return self.text.clone() };
        let start = text::offset_in(&self.text, line);
        let end = start + line[..comment_start(line)].trim_end().len();
        format!("{}{content}{}", &self.text[..start], &self.text[end..])
    }

    pub(super) fn event_on(&self, line: usize) -> Option<EventId> {
        let index = self.event_lines.binary_search_by_key(&line, |&(_, line)| line).ok()?;
        let (event, _) = self.event_lines[index];
        Some(event)
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        self.timeline.get_or_init(|| Timeline::of(&self.game))
    }

    pub(crate) fn setup_lines(&self) -> &SetupLines {
        &self.setup_lines
    }
}
