//! Finds the cards that somebody gives as their answer, in free text.
//!
//! A wrong reply that passes for right spoils a test, and a right one that is unclear only asks for a second look. So
//! any doubt in the words makes a reading doubtful.

mod sentence;

use sentence::{Reader, Sentence};

use crate::text::without_thinking;
use crate::{CardSet, Game};

/// Only the end of a longer reply is read.
const MOST_CHARACTERS: usize = 20_000;

/// What a reply gives as its answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reading {
    /// They need not be a whole envelope.
    pub cards: CardSet,
    /// Whether it hedges, or takes them back.
    pub is_doubtful: bool,
    /// Whether it has "Answer:" or the like.
    pub is_marked: bool,
}

pub(crate) fn read(game: &Game, reply: &str) -> Reading {
    let reader = Reader::new(game);
    let hidden = game.rules().envelope_size();
    let reply = what_stands(reply);
    let Some((lead, answer)) = marked_answer(&reply) else {
        return last_claim(&reader.sentences(&reply), hidden);
    };
    let sentences = reader.sentences(&answer);
    let (claim, after) = sentences.split_at(claim_length(sentences.iter(), hidden));
    let mut reading = match after.iter().position(|sentence| sentence.retracts) {
        Some(retraction) => last_claim(&after[retraction..], hidden),
        None => {
            let reading = reading_of(claim);
            // Whatever its words, a later claim about another card leaves two answers.
            let has_another = after.iter().any(|sentence| !sentence.cards.is_subset(reading.cards));
            Reading { is_doubtful: reading.is_doubtful || has_another, ..reading }
        }
    };
    reading.is_doubtful |= reader.sentences(lead).last().is_some_and(|lead| lead.hedges);
    Reading { is_marked: true, ..reading }
}

/// Without a model's thinking, or what is struck out.
fn what_stands(reply: &str) -> String {
    let spoken = without_thinking(reply, &["think"]);
    let kept: String = spoken.split("~~").step_by(2).collect();
    let start = kept.char_indices().rev().nth(MOST_CHARACTERS - 1).map_or(0, |(at, _)| at);
    let kept = kept[start..].to_owned();
    // Black Vienna's last letter, as LaTeX has it.
    [r"\ddot{O}", r#"\"{O}"#, r#"\"O"#].iter().fold(kept, |text, latex| text.replace(latex, "Ö"))
}

/// The text before and after the last "Answer:", `<answer>` or such a heading; or the `answer` of a reply in JSON.
fn marked_answer(reply: &str) -> Option<(&str, String)> {
    const MARK: &str = "answer";
    let object = reply.find('{').zip(reply.rfind('}')).and_then(|(start, end)| reply.get(start..=end));
    if let Some(json) = object.and_then(|object| serde_json::from_str::<serde_json::Value>(object).ok())
        && let Some(answer) = json.get(MARK)
    {
        return Some(("", answer.to_string()));
    }
    reply.to_ascii_lowercase().rmatch_indices(MARK).find_map(|(at, _)| {
        let (lead, rest) = (&reply[..at], &reply[at + MARK.len()..]);
        let rest =
            rest.trim_start_matches([' ', '*', '_', '"']).strip_prefix([':', '：', '=', '>', '\n', '\r'])?;
        (!lead.ends_with('/')).then(|| (lead, rest.to_owned()))
    })
}

/// How many of `sentences` it takes to name an envelope's worth of cards.
fn claim_length<'a>(sentences: impl ExactSizeIterator<Item = &'a Sentence>, hidden: u32) -> usize {
    let all = sentences.len();
    let mut named = CardSet::EMPTY;
    let mut counts = sentences.map(|sentence| {
        named |= sentence.cards;
        named.len()
    });
    counts.position(|count| count >= hidden).map_or(all, |last| last + 1)
}

/// The last cards that are named, as far back as makes an envelope. An earlier envelope has to be taken back.
fn last_claim(sentences: &[Sentence], hidden: u32) -> Reading {
    let end = sentences.iter().rposition(|sentence| !sentence.cards.is_empty()).map_or(0, |last| last + 1);
    let (before, after) = sentences.split_at(end);
    let (earlier, claim) = before.split_at(end - claim_length(before.iter().rev(), hidden));
    let mut reading = reading_of(claim);
    let mut standing = earlier.iter().rev().take_while(|sentence| !sentence.retracts);
    let has_another = !claim.iter().any(|sentence| sentence.retracts)
        && standing.any(|sentence| sentence.cards.len() == hidden && sentence.cards != reading.cards);
    reading.is_doubtful |= has_another || after.iter().any(|sentence| sentence.retracts);
    reading
}

fn reading_of(claim: &[Sentence]) -> Reading {
    Reading {
        cards: claim.iter().map(|sentence| sentence.cards).collect(),
        is_doubtful: claim.iter().any(|sentence| sentence.hedges && !sentence.cards.is_empty()),
        is_marked: false,
    }
}
