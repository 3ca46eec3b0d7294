//! Reads a whole log: first its header and then its events, gathering every problem and note.

use super::added_kinds::AddedKind;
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
        read(text::accept(text)?)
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
    let added_kind = AddedKind::of(&header);
    let refuse = |problems: Vec<Problem>| match &added_kind {
        Some(added) => {
            ReadError::unless_empty(problems.into_iter().map(|problem| added.explain(problem)).collect())
        }
        None => ReadError::unless_empty(problems),
    };
    let Some(mut game) = game else {
        refuse(problems)?;
        return Err(Problem::new(HeaderCause::UnreadableHeader).into());
    };
    let event_lines = add_events(&mut game, &events, &mut problems);
    refuse(problems)?;

    let mut notes = Vec::new();
    notes.extend(title.as_ref().and_then(|title| title::note(title, &header, &game)));
    notes.extend(notes::on_header(&header, &game));
    notes.extend(added_kind.and_then(|added| added.note(&game)));
    notes.extend(header.get(Key::Players).and_then(|players| notes::on_seats(players, &game)));
    notes.extend(notes::on_events(&game, &events, &event_lines));
    notes.extend(notes::on_remarks(text, title.map(|title| title.line.number)));
    let setup_lines = setup_lines(&header, &game);
    Ok(Log::new(text, game, event_lines, setup_lines, notes))
}

/// The event of each source that can be read, with its line. A line of replies has its suggestion's.
fn add_events(game: &mut Game, sources: &[Source], problems: &mut Vec<Problem>) -> Vec<(EventId, usize)> {
    let mut event_lines = Vec::with_capacity(sources.len());
    let mut is_above_unreadable = false;
    for source in sources {
        // What they answer is not known, so nothing can be said of them.
        if is_above_unreadable && events::is_reply_line(game, source) {
            continue;
        }
        let added = add_event(game, source);
        is_above_unreadable = added.is_err() && !events::is_reply_line(game, source);
        match added {
            Ok(id) => event_lines.push((id, source.line.number)),
            Err(_) if problems.len() >= ReadError::MOST_PROBLEMS => break,
            Err(problem) => problems.push(problem),
        }
    }
    event_lines
}

fn add_event(game: &mut Game, source: &Source) -> Result<EventId, Problem> {
    let above = game.entries().next_back();
    let added = match above.and_then(|(id, entry)| Some((id, events::with_reply_line(game, entry, source)?)))
    {
        Some((id, answered)) => game.replace_entry(id, answered?).map(|_| id),
        None => game.enter(events::read(game, source)?),
    };
    added.map_err(|error| source.problem(error))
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
        pawns: number(Key::Pawns),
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
