//! Reads a whole log: tells header from events, and gathers every problem and note.

use super::events::EventReader;
use super::header::{Header, Key};
use super::source::{Source, at_colon, content_lines, split};
use super::{Log, definition, table, title};
use crate::text::{Problem, ReadError, Token, listed};
use crate::{Event, Game};

/// The newest version of the log format.
const FORMAT: u32 = 1;

pub(super) fn read(text: &str) -> Result<Log, ReadError> {
    let (mut problems, mut notes) = (Vec::new(), Vec::new());
    let mut sources = content_lines(text).peekable();
    let title = sources.next_if(|first| at_colon(&first.tokens).1.is_none());
    let (mut header, mut events) = (Header::default(), Vec::<Source>::new());
    for source in sources {
        if problems.len() >= ReadError::MOST_PROBLEMS {
            break;
        } else if let Err(problem) = source.check_printable() {
            problems.push(problem);
        } else if !is_header_line(&source, &header, events.is_empty()) {
            events.push(source);
        } else {
            if let Some(first) = events.iter().find(|event| has_verb(&event.tokens)) {
                let fix = format!("move it above line {}", first.line.number);
                problems.push(source.problem("this header line comes after an event").help(fix));
            }
            problems.extend(header.add(source).err());
        }
    }
    check_format(&header)?;
    let mut game = read_header(&header, &mut problems);
    if let Some(title) = title {
        if let Some(problem) = title::missing_colon(&title, &header, game.as_ref()) {
            // The header's other problems may all come from that.
            (problems, game) = (vec![problem], None);
        }
        notes.extend(game.as_ref().and_then(|game| title::note(&title, &header, game)));
    }
    let mut event_lines = Vec::with_capacity(events.len());
    if let Some(game) = &mut game {
        notes.extend(header_notes(&header, game));
        for source in &events {
            let event = EventReader::new(game, source.line).event(&source.tokens);
            notes.extend(event.as_ref().ok().and_then(|event| skipped_note(game, source, event)));
            match event.and_then(|event| game.push(event).map_err(|error| source.problem(error))) {
                Ok(id) => event_lines.push((id, source.line.number)),
                Err(_) if problems.len() >= ReadError::MOST_PROBLEMS => break,
                Err(problem) => problems.push(problem),
            }
        }
    }
    ReadError::unless_empty(problems)?;
    let game = game.ok_or_else(|| Problem::new("the header cannot be read"))?;
    let players_line = header.get(Key::Players).map_or(0, |entry| entry.line.number);
    let owner = |entry: &super::header::Entry| {
        EventReader::new(&game, entry.line).player(entry.subject()).ok().or(game.me())
    };
    let hand_lines =
        header.all(Key::Hand).filter_map(|entry| Some((owner(entry)?, entry.line.number))).collect();
    Ok(Log { text: text.to_owned(), game, event_lines, players_line, hand_lines, notes })
}

fn has_verb(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.verb().is_some())
}

fn is_header_line(source: &Source, header: &Header, before_events: bool) -> bool {
    let (head, value) = at_colon(&source.tokens);
    let opens_a_name = || {
        let players = header.get(Key::Players).map_or(&[][..], |entry| entry.value());
        // Only the start, since this runs for every line and the list may be huge.
        split(&players[..players.len().min(256)], ",").any(|name| name[0].key == head[0].key)
    };
    match Key::opening(head) {
        // Even if Odd plays, `odd cards:` is a key, and so is `next to ask:` for all its verb.
        Some((_, words)) if value.is_some() && words == head.len() => true,
        // A kind may be called `TV Show`.
        Some((key, _)) if has_verb(head) => key.needs_subject() && !opens_a_name(),
        Some((key, _)) if value.is_some() => key.allows_subject() || !opens_a_name(),
        Some(_) => before_events && !opens_a_name(),
        None => before_events && value.is_some() && !has_verb(head) && !head.is_empty() && !opens_a_name(),
    }
}

/// A later format may mean anything by its other lines, so nothing else is reported.
fn check_format(header: &Header) -> Result<(), Problem> {
    let Some(entry) = header.get(Key::Format) else { return Ok(()) };
    match entry.number()? {
        1..=FORMAT => Ok(()),
        0 => Err(entry.problem("there is no format 0").help("write `format: 1`")),
        _ => Err(entry
            .problem(format!(
                "this log is in format {}, and this version reads format {FORMAT}",
                entry.line.quoted(entry.value())
            ))
            .help("use a newer whodunit")),
    }
}

pub(super) fn read_header(header: &Header, problems: &mut Vec<Problem>) -> Option<Game> {
    table::read(header, &definition::read(header, problems)?, problems)
}

fn header_notes(header: &Header, game: &Game) -> Vec<Problem> {
    let mut notes = Vec::new();
    if let Some(players) = header.get(Key::Players).filter(|_| game.sizes_assumed()) {
        let sizes: Vec<String> = game.players().map(|player| game.size(player).to_string()).collect();
        let note = players.problem(format!("the hands are taken to have {} cards", listed(sizes, "and")));
        notes.push(note.help(format!(
            "wrong sizes give wrong deductions, so check them and write `{}`",
            game.players_line()
        )));
    }
    if let Some(players) = header.get(Key::Players) {
        let joined = split(players.value(), ",").filter(|name| name.iter().any(|t| t.is("and") || t.is("&")));
        notes.extend(joined.map(|name| {
            let note = format!("{} is taken as the name of one player", players.line.quoted(name));
            players.line.problem(name, note).help("put a comma, and no `and`, between players")
        }));
    }
    if let Some(me) = header.get(Key::Me).filter(|_| game.me().is_some_and(|me| game.hand(me).is_none())) {
        notes.push(me.problem("your hand is not in the log").help("add a `hand:` line with your cards"));
    }
    notes
}

fn skipped_note(game: &Game, source: &Source, event: &Event) -> Option<Problem> {
    let Event::Suggests { asker, replies, .. } = event else { return None };
    replies.iter().find(|reply| matches!(reply, crate::Reply::Passes(_)))?;
    let skipped = game.skipped(*asker, replies);
    let names = listed(skipped.iter().map(|&player| game.name(player)), "and");
    let note = || {
        source.line.problem(
            at_colon(&source.tokens).1.unwrap_or(&[]),
            format!("nothing is learnt here about {names}"),
        )
    };
    (!skipped.is_empty()).then(|| note().help("once one pass is written out, write every pass"))
}
