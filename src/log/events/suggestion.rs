//! Reads a suggestion, and the lines below it that are more of its replies.

use super::clause::Clause;
use super::reader::Reader;
use super::replies::{Said, Suggestion};
use super::verbs::Sentence;
use crate::Game;
use crate::game::Entry;
use crate::log::card_list::Heard;
use crate::log::source::{Source, at_colon};
use crate::text::{Problem, Verb};
use crate::words::{EventCause, Fix};

/// A suggestion that lacks more cards than this was hardly misheard.
const MOST_UNHEARD: u32 = 2;

pub(super) fn read(reader: &Reader, sentence: Sentence) -> Result<Entry, Problem> {
    let asker = reader.names.player(sentence.subject)?;
    reader.check_no_reply_in(sentence.object)?;
    let check = |heard: Heard| reader.game.check_suggested(heard.cards, heard.unheard);
    let heard = reader.cards.in_a_sentence().read_as_heard(sentence.object, |heard| check(heard).is_ok())?;
    check(heard).map_err(|error| {
        let is_short =
            (1..=MOST_UNHEARD).any(|more| check(Heard { unheard: heard.unheard + more, ..heard }).is_ok());
        reader.line.problem(sentence.object, error).help(if is_short {
            Fix::AddCardOrUnheard
        } else {
            Fix::CheckCards
        })
    })?;

    let Heard { cards, unheard } = heard;
    let said = reader.split_replies(sentence.tail.unwrap_or_default())?;
    let replies = Suggestion { reader, asker, cards, unheard, earlier: &[] }.with(&said)?;
    Ok(Entry::Suggests { asker, cards, unheard, replies })
}

/// The entry `above` with the replies on this line too. `None` unless that is a suggestion and these are replies.
pub(in crate::log) fn with_reply_line(
    game: &Game,
    above: &Entry,
    source: &Source,
) -> Option<Result<Entry, Problem>> {
    let Entry::Suggests { asker, cards, unheard, replies: ref earlier } = *above else { return None };
    let reader = &Reader::new(game, source);
    let said = reader.replies_on_line()?;
    let replies = Suggestion { reader, asker, cards, unheard, earlier }.with(&said);
    Some(replies.map(|replies| Entry::Suggests { asker, cards, unheard, replies }))
}

pub(in crate::log) fn is_reply_line(game: &Game, source: &Source) -> bool {
    Reader::new(game, source).is_reply_line()
}

/// The problem with a reply that follows no suggestion, or that is meant as something else.
pub(super) fn stray_reply(reader: &Reader) -> Problem {
    let line = reader.line;
    let unasked =
        || line.problem(reader.tokens, EventCause::AnswerWithoutSuggestion).help(Fix::JoinAnswerToSuggestion);
    let Some(Clause { subject, verb, object }) = Clause::of(reader.tokens) else { return unasked() };
    let cards = reader.cards.in_a_sentence().read_any(object).unwrap_or_default();
    if cards.len() > u32::from(verb == Verb::Shows) {
        return line.problem(object, EventCause::AnswerWithCards).help(Fix::WriteSomeOrNoneOf);
    }
    match reader.names.holder(subject) {
        Err(unknown) if !reader.is_reply_line() => unknown,
        _ => unasked(),
    }
}

impl<'a> Reader<'a> {
    pub fn is_reply_line(&self) -> bool {
        self.replies_on_line().is_some()
    }

    /// `None` if the line is anything but replies. A name alone says too little to be a line.
    fn replies_on_line(&self) -> Option<Vec<Said<'a>>> {
        // `Cy: no` is a reply, and any other line with a colon is an event of its own.
        if let (name, Some(_)) = at_colon(self.tokens)
            && (Clause::of(name).is_some() || self.names.player(name).is_err())
        {
            return None;
        }
        let said = self.split_replies(self.tokens).ok()?;
        // `Cy has nothing` names a card if there is a Nothing.
        let names_cards =
            |clause: Clause| clause.verb == Verb::Has && self.cards.plain().read_any(clause.object).is_ok();
        let is_holding = Clause::of(self.tokens).is_some_and(names_cards);
        (!is_holding && !said.iter().all(Said::is_name_alone)).then_some(said)
    }
}
