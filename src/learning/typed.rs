//! An action as a person or a language model writes it.

use super::reply::{chosen_line, readings};
use super::{Arena, Reported};
use crate::state::Action;
use crate::words::Misstep;
use crate::{CardSet, Game, Player, ReadError};

/// The most that an error quotes.
const MOST_QUOTED: usize = 80;
/// What may come before the verb. No "not" is among them.
const LEAD_INS: [&str; 14] =
    ["i", "i'll", "i’ll", "i'd", "i’d", "will", "would", "like", "want", "choose", "to", "let", "me", "now"];
/// Each without a last "e", to go before the [`ENDINGS`].
const VERBS: [(&str, Verb); 12] = [
    ("wait", Verb::Wait),
    ("pass", Verb::Wait),
    ("swap", Verb::Swap),
    ("discard", Verb::Swap),
    ("roll", Verb::Roll),
    ("walk", Verb::Walk),
    ("mov", Verb::Walk),
    ("go", Verb::Walk),
    ("show", Verb::Show),
    ("suggest", Verb::Suggest),
    ("ask", Verb::Ask),
    ("accus", Verb::Accuse),
];
const ENDINGS: [&str; 6] = ["", "e", "s", "es", "ed", "ing"];

#[derive(Clone, Copy)]
enum Verb {
    Wait,
    Swap,
    Roll,
    Walk,
    Show,
    Suggest,
    Ask,
    Accuse,
}

impl Arena {
    /// The number of the action that `seat` means by `reply`, legal now or not. It reads what follows the last
    /// "Action:", or else the last line, and leaves off a remark after the action.
    ///
    /// # Errors
    /// If that is no action of this game.
    pub fn read_action(&self, reply: &str, seat: Player) -> Reported<usize> {
        let typed = chosen_line(crate::text::accept(reply)?);
        let mut meant = None;
        let mut cause = None;
        for reading in readings(typed) {
            let Some((verb, rest)) = verb_of(&reading, self.game().name(seat)) else { continue };
            meant = Some(verb);
            match read(self.game(), verb, rest, seat) {
                Ok(action) => {
                    if let Some(number) = action.and_then(|action| self.moves.number(action, seat)) {
                        return Ok(number);
                    }
                }
                // The shortest reading has the least that is not about the action.
                Err(fault) => cause = Some(fault),
            }
        }
        let example = meant.and_then(|verb| self.moves.first(|action| verb.is_of(action)));
        let example = self.describe(example.unwrap_or(self.moves.first_question()) as i64, seat)?;
        Err(Misstep::UnreadableAction { typed: typed.chars().take(MOST_QUOTED).collect(), cause, example }
            .into())
    }
}

impl Verb {
    fn is_of(self, action: Action) -> bool {
        matches!(
            (self, action),
            (Self::Wait, Action::Wait)
                | (Self::Walk, Action::Walk(_))
                | (Self::Show, Action::Show(_))
                | (Self::Accuse, Action::Accuse(_))
        )
    }
}

/// The verb that `typed` begins with, after any "I will" or the speaker's name, and the words after it.
fn verb_of<'a>(typed: &'a str, speaker: &str) -> Option<(Verb, &'a str)> {
    let (mut word, mut rest) = first_word(typed);
    while LEAD_INS.contains(&word.as_str()) || word.eq_ignore_ascii_case(speaker) {
        (word, rest) = first_word(rest);
    }
    let is_form_of = |stem| word.strip_prefix(stem).is_some_and(|ending| ENDINGS.contains(&ending));
    VERBS.iter().find(|&&(stem, _)| is_form_of(stem)).map(|&(_, verb)| (verb, rest))
}

/// An error is what is wrong with the words after the verb.
fn read(game: &Game, verb: Verb, rest: &str, seat: Player) -> Result<Option<Action>, String> {
    // A text's list of choices has this in the place of the names.
    let rest = rest.strip_prefix("CARDS").map_or(rest, |names| names.trim_start_matches([':', ',', ' ']));
    let card = |text| game.deck().parse_card(text).map_err(cause);
    let cards = |text| game.deck().parse_cards(text).map_err(cause);
    // As a line of a log, so that it may be said in all the ways that those are.
    let named = |deed: String| {
        let entry = game.parse_entry(&format!("{} {deed}", game.name(seat)));
        entry.map(|entry| entry.cards()).map_err(cause)
    };
    let question = |cards: CardSet, asked: Option<Player>| {
        let ways = game.seating().questions_about(seat, cards);
        ways.into_iter().find(|question| question.asked() == asked).map(Action::Ask)
    };
    Ok(match verb {
        Verb::Wait => rest.is_empty().then_some(Action::Wait),
        Verb::Swap => Some(Action::Discard),
        Verb::Roll => Some(Action::Roll),
        Verb::Walk => Some(Action::Walk(card(after_any(&["to", "toward", "towards"], rest))?)),
        Verb::Show => Some(Action::Show(card(rest)?)),
        Verb::Suggest => named(format!("suggests {rest}"))?.and_then(|cards| question(cards, None)),
        Verb::Accuse => named(format!("accuses {rest}: wrong"))?.map(Action::Accuse),
        Verb::Ask => {
            let (name, subject) = first_word(rest);
            let asked = (name != "everyone").then(|| game.parse_player(&name)).transpose().map_err(cause)?;
            question(cards(after_any(&["about"], subject))?, asked)
        }
    })
}

/// In lower case, and the words after it.
fn first_word(text: &str) -> (String, &str) {
    let (first, rest) = text.split_once([' ', '\t', ':']).unwrap_or((text, ""));
    (first.to_lowercase(), rest.trim())
}

fn after_any<'a>(words: &[&str], text: &'a str) -> &'a str {
    let (first, rest) = first_word(text);
    if words.contains(&first.as_str()) { rest } else { text }
}

fn cause(error: ReadError) -> String {
    error.problems().first().map_or_else(String::new, |problem| problem.worded_cause().text.clone())
}
