//! A log that has been read: its text, its game, and where each piece of the game stands in the text.

use std::sync::OnceLock;

use super::source::comment_start;
use crate::game::{Entry, Timeline};
use crate::text::{self, Problem};
use crate::{EventId, Game, Player, When};

/// The text of a game log, and the [`Game`] that it records.
///
/// To write a log, print a `Game`.
#[derive(Clone, Debug)]
pub struct Log {
    text: String,
    game: Game,
    /// In order of both. A suggestion comes again for each line of replies below it.
    event_lines: Vec<(EventId, usize)>,
    setup_lines: SetupLines,
    notes: Vec<Problem>,
    timeline: OnceLock<Timeline>,
}

/// The numbers of the header lines about this one game.
#[derive(Clone, Debug)]
pub(crate) struct SetupLines {
    pub players: usize,
    pub pawns: Option<usize>,
    pub face_up: Option<usize>,
    pub face_down: Option<usize>,
    pub me: Option<usize>,
    pub hands: Vec<(Player, usize)>,
}

impl SetupLines {
    pub fn last(&self) -> usize {
        let hands = self.hands.iter().map(|&(_, line)| line);
        [self.pawns, self.face_up, self.face_down, self.me]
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

    /// The line on which an event stands, from 1. The replies to a suggestion may go on below it.
    pub fn line_of(&self, event: EventId) -> Option<usize> {
        self.lines_of(event).next()
    }

    pub(crate) fn lines_of(&self, event: EventId) -> impl Iterator<Item = usize> {
        let first = self.event_lines.partition_point(|&(id, _)| id < event);
        self.event_lines[first..].iter().take_while(move |&&(id, _)| id == event).map(|&(_, line)| line)
    }

    /// The lines of replies that go on from the suggestion on `line`.
    pub(super) fn reply_lines_below(&self, line: usize) -> Vec<usize> {
        let event = self.event_on(line).filter(|&event| self.line_of(event) == Some(line));
        event.map_or(Vec::new(), |event| self.lines_of(event).skip(1).collect())
    }

    /// Where a line stands among the turns; `None` if there is no event on it.
    pub fn when(&self, line: usize) -> Option<When> {
        Some(self.timeline().when(self.event_on(line)?))
    }

    /// The text of a line, as typed.
    pub fn line(&self, number: usize) -> Option<&str> {
        text::lines(&self.text).nth(number.checked_sub(1)?).map(|(_, line)| line)
    }

    /// The text with one line changed. That line's comment, and every other byte, stay as they are. Only if a
    /// suggestion with its replies takes the place of another do the old one's lines of replies become empty.
    pub fn text_with_line(&self, number: usize, content: &str) -> String {
        let mut text = self.text.clone();
        let emptied = self.replies_displaced_by(number, content).into_iter().rev().map(|line| (line, ""));
        for (number, content) in emptied.chain([(number, content)]) {
            let Some(line) = self.line(number) else { continue };
            let start = text::offset_in(&self.text, line);
            text.replace_range(start..start + line[..comment_start(line)].trim_end().len(), content);
        }
        text
    }

    /// The lines of replies that have to go if `content` is put on line `number`.
    pub(super) fn replies_displaced_by(&self, number: usize, content: &str) -> Vec<usize> {
        let lines = self.reply_lines_below(number);
        let awaits_them = |entry| matches!(entry, Entry::Suggests { replies, .. } if replies.is_empty());
        if lines.is_empty() || self.game.parse_entry(content).map_or(true, awaits_them) {
            Vec::new()
        } else {
            lines
        }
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
