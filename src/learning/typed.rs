//! An action as a person or a language model writes it.

use super::reply::{Line, Reading};
use super::verbs::{ENDINGS, PLAIN_ENDINGS, Verb, first_word, verb_of};
use super::{Arena, Reported};
use crate::state::Action;
use crate::text::EVERYONE;
use crate::words::Misstep;
use crate::{CardSet, Game, Player, ReadError};

/// The most that an error quotes.
const MOST_QUOTED: usize = 80;
/// Where cards are letters, these would be read as cards.
const NO_CARDS: [&str; 5] = ["now", "him", "her", "you", "one"];

impl Arena {
    /// The number of the action that `seat` means by `reply`, legal now or not. It reads what follows "Action:", and
    /// leaves off a remark after that. Without the mark it reads the last line.
    ///
    /// # Errors
    /// If that is no action of this game, or the remark has another.
    pub fn read_action(&self, reply: &str, seat: Player) -> Reported<usize> {
        self.read_among(reply, seat, Vec::new)
    }

    /// The same, with the seat's `choices` for an error to list. With none, it has an example.
    pub(super) fn read_among(
        &self,
        reply: &str,
        seat: Player,
        choices: impl FnOnce() -> Vec<String>,
    ) -> Reported<usize> {
        let line = Line::of(crate::text::accept(reply)?);
        match self.read_line(line, ENDINGS, seat) {
            // What is said after a roll is what to do with it.
            Ok((number, _)) if self.moves.action(number, seat) == Some(Action::Roll) => Ok(number),
            Ok((number, reading)) => {
                let mut others = reading
                    .afterthoughts()
                    .filter_map(|later| self.read_line(later, PLAIN_ENDINGS, seat).ok());
                let Some((other, _)) = others.find(|&(other, _)| other != number) else { return Ok(number) };
                let (first, second) =
                    (self.describe(number as i64, seat)?, self.describe(other as i64, seat)?);
                Err(Misstep::TwoActions { first, second }.into())
            }
            Err(Unread { verb, cause }) => {
                let example = verb.and_then(|verb| self.moves.first(|action| verb.is_of(action)));
                let example = self.describe(example.unwrap_or(self.moves.first_question()) as i64, seat)?;
                let typed = line.text.chars().take(MOST_QUOTED).collect();
                Err(Misstep::UnreadableAction { typed, cause, example, choices: choices() }.into())
            }
        }
    }

    /// The fullest reading that is an action.
    fn read_line<'a>(
        &self,
        line: Line<'a>,
        endings: &[&str],
        seat: Player,
    ) -> Result<(usize, Reading<'a>), Unread> {
        let mut unread = Unread::default();
        for reading in line.readings() {
            let Some((verb, rest)) = verb_of(&reading.action, endings, self.game().name(seat)) else {
                continue;
            };
            match read(self.game(), verb, rest, seat).map(|action| self.moves.number(action?, seat)) {
                Ok(Some(number)) => return Ok((number, reading)),
                // The shortest reading has the least that is not about the action.
                failed => unread = Unread { verb: Some(verb), cause: failed.err().or(unread.cause) },
            }
        }
        Err(unread)
    }
}

/// What there was to make of a line that is no action.
#[derive(Default)]
struct Unread {
    verb: Option<Verb>,
    cause: Option<String>,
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
        Verb::Walk => {
            Some(Action::Walk(card(rest).or_else(|_| card(after_any(&["to", "toward", "towards"], rest)))?))
        }
        Verb::Show => {
            let (viewer, shown) = first_word(rest);
            let names_viewer = game.player(&viewer).is_some();
            Some(Action::Show(
                card(rest).or_else(|fault| if names_viewer { card(shown) } else { Err(fault) })?,
            ))
        }
        Verb::Accuse if NO_CARDS.contains(&rest) => None,
        Verb::Suggest => named(format!("suggests {rest}"))?.and_then(|cards| question(cards, None)),
        Verb::Accuse => named(format!("accuses {rest}: wrong"))?.map(Action::Accuse),
        Verb::Ask => {
            let (name, subject) = first_word(rest);
            let asked = (!EVERYONE.contains(&name.as_str())).then(|| game.parse_player(&name));
            let asked = asked.transpose().map_err(cause)?;
            let subject = subject.strip_prefix("players ").unwrap_or(subject);
            let (first, later) = first_word(subject);
            question(cards(if first == "about" { later } else { subject })?, asked)
        }
    })
}

/// What follows the first of `words` in `text`, or all of it.
fn after_any<'a>(words: &[&str], text: &'a str) -> &'a str {
    let mut later = text;
    while !later.is_empty() {
        let (word, rest) = first_word(later);
        if words.contains(&word.as_str()) {
            return rest;
        }
        later = rest;
    }
    text
}

fn cause(error: ReadError) -> String {
    error.problems().first().map_or_else(String::new, |problem| problem.worded_cause().text.clone())
}
