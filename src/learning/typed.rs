//! An action as a person or a language model writes it.

use super::{Arena, Reported};
use crate::state::Action;
use crate::words::Misstep;
use crate::{CardSet, Game, Player, ReadError};

const MARK: &str = "action:";
/// What may stand around an action: Markdown, quotes, a bullet and a full stop.
const DRESSING: [char; 11] = [' ', '\t', '*', '`', '"', '\'', '“', '”', '-', '.', '!'];
/// The most that an error quotes.
const MOST_QUOTED: usize = 80;

impl Arena {
    /// The number of the action that `seat` means by `reply`, legal now or not. It reads what follows the last
    /// "Action:", or else the last line.
    ///
    /// # Errors
    /// If that is no action of this game.
    pub fn read_action(&self, reply: &str, seat: Player) -> Reported<usize> {
        let typed = chosen_line(crate::text::accept(reply)?);
        let cause = match read(self.game(), typed, seat) {
            Ok(action) => match action.and_then(|action| self.moves.number(action, seat)) {
                Some(number) => return Ok(number),
                None => None,
            },
            Err(cause) => Some(cause),
        };
        let example = self.describe(self.moves.first_question() as i64, seat)?;
        Err(Misstep::UnreadableAction { typed: typed.chars().take(MOST_QUOTED).collect(), cause, example }
            .into())
    }
}

fn chosen_line(reply: &str) -> &str {
    let is_something = |line: &&str| !line.is_empty();
    let undressed = |line| str::trim_matches(line, DRESSING);
    let line = match reply.to_ascii_lowercase().rfind(MARK) {
        Some(place) => reply[place + MARK.len()..].lines().map(undressed).find(is_something),
        None => reply.lines().map(undressed).rfind(is_something),
    };
    line.unwrap_or_default()
}

/// An error is what is wrong with the words after the verb.
fn read(game: &Game, typed: &str, seat: Player) -> Result<Option<Action>, String> {
    let (verb, rest) = first_word(typed);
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
    Ok(match verb.as_str() {
        "wait" | "pass" if rest.is_empty() => Some(Action::Wait),
        "swap" | "discard" => Some(Action::Discard),
        "roll" => Some(Action::Roll),
        "walk" => Some(Action::Walk(card(after_any(&["to", "toward", "towards"], rest))?)),
        "show" => Some(Action::Show(card(rest)?)),
        "suggest" => named(format!("suggests {rest}"))?.and_then(|cards| question(cards, None)),
        "accuse" => named(format!("accuses {rest}: wrong"))?.map(Action::Accuse),
        "ask" => {
            let (name, subject) = first_word(rest);
            let asked = (name != "everyone").then(|| game.parse_player(&name)).transpose().map_err(cause)?;
            question(cards(after_any(&["about"], subject))?, asked)
        }
        _ => None,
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
