//! Sorts a log's lines by what each is meant as: the title, a header line or an event.

use super::events::has_unreserved_verb;
use super::header::{Header, Key, Opening};
use super::source::{Source, Tokens, at_colon, content_lines, split};
use crate::text::{OrReport, Problem, ReadError};
use crate::words::{Fix, HeaderCause};

/// How much of the `players:` line is searched for a name. This runs for every line, and that one may be huge.
const PLAYER_TOKENS_SEARCHED: usize = 256;
/// The events to make room for at first.
const USUAL_EVENTS: usize = 64;

pub(super) struct Sorted<'a> {
    pub title: Option<Source<'a>>,
    pub header: Header<'a>,
    pub events: Vec<Source<'a>>,
}

pub(super) fn sort_lines<'a>(text: &'a str, problems: &mut Vec<Problem>) -> Sorted<'a> {
    let mut sources = content_lines(text).peekable();
    let title = sources.next_if(|first| !first.tokens.iter().any(|token| token.is(":")));
    let mut sorted = Sorted { title, header: Header::default(), events: Vec::with_capacity(USUAL_EVENTS) };
    for source in sources {
        if problems.len() >= ReadError::MOST_PROBLEMS {
            break;
        }
        if let Err(problem) = source.check_printable() {
            problems.push(problem);
        } else if sorted.is_header_line(&source) {
            sorted.check_above_events(&source).or_report(problems);
            sorted.header.add(source).or_report(problems);
        } else {
            sorted.events.push(source);
        }
    }
    sorted
}

/// Whether there is a verb that no player's name can hold.
fn has_reserved_verb(tokens: Tokens) -> bool {
    tokens.iter().any(|token| token.verb().is_some())
}

fn has_any_verb(tokens: Tokens) -> bool {
    has_reserved_verb(tokens) || has_unreserved_verb(tokens)
}

impl Sorted<'_> {
    /// Judges by the lines so far. A line with a slip in it still goes where its error will make most sense.
    fn is_header_line(&self, source: &Source) -> bool {
        let (head, value) = at_colon(&source.tokens);
        let has_colon = value.is_some();
        let is_above_events = self.events.is_empty();
        let Some(Opening { key, words }) = Key::opening(head) else {
            let may_be_key = is_above_events && has_colon && !head.is_empty();
            return may_be_key && !has_any_verb(head) && !self.opens_like_a_player(head);
        };
        if has_colon && words == head.len() {
            // Even if Odd plays, `odd cards:` is a key, and so is `next to ask:` for all its verb.
            true
        } else if has_reserved_verb(head) {
            // A kind may be called `TV Show`.
            key.needs_subject() && !self.opens_like_a_player(head)
        } else if has_colon {
            key.allows_subject() || !self.opens_like_a_player(head)
        } else {
            is_above_events && !self.opens_like_a_player(head) && !has_unreserved_verb(head)
        }
    }

    /// Whether the first word of `head` is also the first of a player's name.
    fn opens_like_a_player(&self, head: Tokens) -> bool {
        let Some(players) = self.header.get(Key::Players) else { return false };
        let names = players.value();
        let searched = &names[..names.len().min(PLAYER_TOKENS_SEARCHED)];
        split(searched, ",").any(|name| name[0].key == head[0].key)
    }

    /// A line without a verb is no event, and has an error of its own, so a header line may follow it.
    fn check_above_events(&self, source: &Source) -> Result<(), Problem> {
        let Some(first) = self.events.iter().find(|event| has_any_verb(&event.tokens)) else { return Ok(()) };
        Err(source
            .problem(HeaderCause::HeaderAfterEvent)
            .help(Fix::MoveAboveLine { line: first.line.number }))
    }
}
