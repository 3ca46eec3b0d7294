//! Reads a question and its answer: `Ann asks Bob about A, C, L: 2`, or the same to everyone.

use super::amounts::{answered_count, plain_count};
use super::reader::Reader;
use super::verbs::Sentence;
use crate::game::Entry;
use crate::holder::MAX_PLAYERS;
use crate::log::source::{Tokens, ambiguous, split, without_opening};
use crate::text::{Problem, Verb};
use crate::words::{EventCause, Fix};
use crate::{CardSet, Count, Player};

/// The most times that `about` is tried as the end of a name, which may have the word in it.
const MOST_ABOUTS: usize = 8;

/// What one player gave in answer.
enum Answer {
    Count(Count),
    Cards(CardSet),
}

pub(super) fn read(reader: &Reader, sentence: Sentence) -> Result<Entry, Problem> {
    let Sentence { subject, object, tail, .. } = sentence;
    let asker = reader.names.player(subject)?;
    let Some(about) = place_of_about(reader, object) else {
        let is_suggestion =
            reader.game.rules().has_suggestions() && reader.cards.in_a_sentence().read_any(object).is_ok();
        let fix =
            if is_suggestion { Fix::DidYouMean { name: "suggests".into() } } else { Fix::WriteQuestion };
        return Err(reader.line.problem(object, EventCause::ExpectedAbout).help(fix));
    };
    let (whom, list) = (&object[..about], &object[about + 1..]);
    if reader.names.is_everyone(whom) {
        let cards = reader.cards.read_any(list)?;
        let answers = poll_answers(reader, reader.answer(tail, Fix::WritePollAnswers)?)?;
        return Ok(Entry::Polls { asker, cards, answers });
    }
    let asked = reader.names.player(whom)?;
    // The count helps to read the cards, but a problem with them stands earlier in the line.
    let count = tail.and_then(answered_count);
    let cards = reader.cards.read(list, |cards| count.is_none_or(|count| count.fits(cards)))?;
    Ok(match answer(reader, reader.answer(tail, Fix::EndWithCount)?, cards)? {
        Answer::Count(count) => Entry::Asks { asker, asked, cards, count },
        Answer::Cards(shown) => Entry::Looks { asker, asked, cards, shown },
    })
}

/// The first `about` that follows a player's name, or else the first of all.
fn place_of_about(reader: &Reader, object: Tokens) -> Option<usize> {
    let places = || (1..object.len()).filter(|&at| object[at].is("about")).take(MOST_ABOUTS);
    let after_a_name = places().find(|&at| reader.names.player(&object[..at]).is_ok());
    after_a_name.or_else(|| places().next())
}

/// The answer to a question about `cards`.
fn answer(reader: &Reader, words: Tokens, cards: CardSet) -> Result<Answer, Problem> {
    if let [word] = words
        && let Some(count) = plain_count(word)
    {
        return Ok(Answer::Count(count));
    }
    let was_asked_about = |shown: CardSet| shown.is_subset(cards);
    let shown = reader.cards.read(words, was_asked_about).or_else(|problem| match words {
        [shows, list @ ..] if shows.verb() == Some(Verb::Shows) => reader.cards.read(list, was_asked_about),
        _ => Err(problem),
    });
    match (answered_count(words), shown) {
        // `two` is also three of Black Vienna's cards.
        (Some(count), Ok(shown)) if was_asked_about(shown) && count.fits(cards) => {
            let as_cards = format!("shows {}", reader.game.deck().names(shown).join(", "));
            let as_count = if count == Count::Some { "some".into() } else { count.fewest().to_string() };
            Err(ambiguous(reader.line, words, &as_count, &as_cards))
        }
        (_, Ok(shown)) if was_asked_about(shown) => Ok(Answer::Cards(shown)),
        (Some(count), _) => Ok(Answer::Count(count)),
        (None, Ok(shown)) => Ok(Answer::Cards(shown)),
        (None, Err(problem)) if reader.cards.opens_with_name(words) => Err(problem),
        (None, Err(_)) => Err(reader.line.problem(words, EventCause::ExpectedCount).help(Fix::WriteCount)),
    }
}

/// `Bob some, Cy none, Dee 2`, or `Bob and Cy none`.
fn poll_answers(reader: &Reader, words: Tokens) -> Result<Vec<(Player, Count)>, Problem> {
    let mut answers = Vec::new();
    for item in split(words, ",") {
        let unreadable = || {
            let cause = EventCause::UnknownPollAnswer { typed: reader.line.excerpt(item) };
            reader.line.problem(item, cause).help(Fix::WritePollAnswers)
        };
        let mut sharing = Vec::new();
        let mut rest = item;
        while let Some((player, after_name)) = next_player(reader, rest) {
            // With more than this, somebody answers twice.
            if sharing.len() + answers.len() > MAX_PLAYERS {
                return Err(unreadable());
            }
            sharing.push(player);
            let (said, others) = after_name
                .split_at(after_name.iter().position(|word| word.is("and")).unwrap_or(after_name.len()));
            if !said.is_empty() {
                let count =
                    answered_count(without_opening(said, &["has", "have", "had", "says", "said", ":"]));
                let count = count.ok_or_else(unreadable)?;
                answers.extend(sharing.drain(..).map(|player| (player, count)));
            }
            rest = others;
        }
        if !rest.is_empty() || !sharing.is_empty() {
            return Err(unreadable());
        }
    }
    if answers.is_empty() {
        return Err(reader.line.problem(words, EventCause::AnswerMissing).help(Fix::WritePollAnswers));
    }
    Ok(answers)
}

fn next_player<'t>(reader: &Reader, words: Tokens<'t>) -> Option<(Player, Tokens<'t>)> {
    reader
        .names
        .opening_player(words)
        .or_else(|| reader.names.opening_player(without_opening(words, &["and"])))
}
