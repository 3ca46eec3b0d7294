//! Reads a whole log: first its header and then its events, gathering every problem and note.

use super::header::{Header, Key};
use super::names::NameReader;
use super::parsed::{Log, SetupLines};
use super::sorting::{Sorted, sort_lines};
use super::source::Source;
use super::{events, notes, setup, title};
use crate::text::{self, Problem, ReadError};
use crate::words::{Fix, HeaderCause};
use crate::{EventId, Game};

/// The newest version of the log format.
const FORMAT: u32 = 1;

impl Log {
    /// Reads a log.
    ///
    /// # Errors
    /// Everything that is wrong with it.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        Self::from_bytes(text.as_bytes())
    }

    /// Reads a log in UTF-8, UTF-16 with a byte order mark, or Windows-1252.
    ///
    /// # Errors
    /// Everything that is wrong with it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        read(&text::decode(bytes)?)
    }
}

fn read(text: &str) -> Result<Log, ReadError> {
    let mut problems = Vec::new();
    let Sorted { title, header, events } = sort_lines(text, &mut problems);
    check_format(&header)?;
    let game = setup::read(&header, &mut problems);
    if let Some(title) = &title
        && let Some(problem) = title::missing_colon(title, &header, game.as_ref())
    {
        // The header's other problems may all come from that.
        return Err(problem.into());
    }
    let Some(mut game) = game else {
        ReadError::unless_empty(problems)?;
        return Err(Problem::new(HeaderCause::UnreadableHeader).into());
    };

    let mut notes = Vec::new();
    if let Some(title) = &title {
        notes.extend(title::note(title, &header, &game));
    }
    notes.extend(notes::on_header(&header, &game));

    let mut event_lines = Vec::with_capacity(events.len());
    for source in &events {
        match add_event(&mut game, source, &mut notes) {
            Ok(id) => event_lines.push((id, source.line.number)),
            Err(_) if problems.len() >= ReadError::MOST_PROBLEMS => break,
            Err(problem) => problems.push(problem),
        }
    }
    ReadError::unless_empty(problems)?;
    for poll in game.polls() {
        let first_answer = event_lines.partition_point(|&(id, _)| id < poll.answers[0]);
        notes.extend(notes::on_poll(&game, &events[first_answer], &poll));
    }
    let setup_lines = setup_lines(&header, &game);
    Ok(Log::new(text, game, event_lines, setup_lines, notes))
}

fn add_event(game: &mut Game, source: &Source, notes: &mut Vec<Problem>) -> Result<EventId, Problem> {
    let entry = events::read(game, source)?;
    notes.extend(notes::on_entry(game, source, &entry));
    game.enter(entry).map_err(|error| source.problem(error))
}

fn setup_lines(header: &Header, game: &Game) -> SetupLines {
    let number = |key| header.get(key).map(|header_line| header_line.line.number);
    let mut hands = Vec::new();
    for hand in header.all(Key::Hand) {
        let named = NameReader { game, line: hand.line }.player(hand.subject());
        if let Some(owner) = named.ok().or(game.me()) {
            hands.push((owner, hand.line.number));
        }
    }
    SetupLines {
        players: number(Key::Players).unwrap_or_default(),
        face_up: number(Key::FaceUp),
        face_down: number(Key::FaceDown),
        me: number(Key::Me),
        hands,
    }
}

/// A later format may mean anything by its other lines, so nothing else is reported.
pub(super) fn check_format(header: &Header) -> Result<(), Problem> {
    let Some(format) = header.get(Key::Format) else { return Ok(()) };
    match format.number()? {
        1..=FORMAT => Ok(()),
        0 => Err(format.problem(HeaderCause::FormatZero).help(Fix::WriteFirstFormat)),
        _ => {
            let typed = format.line.excerpt(format.value());
            Err(format.problem(HeaderCause::NewerFormat { typed, newest: FORMAT }).help(Fix::Upgrade))
        }
    }
}
