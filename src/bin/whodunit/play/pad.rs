//! A player's own marks, with their check and their hints.

use serde::{Deserialize, Serialize};
use whodunit::api::{Hint, Outcome, OwnMark};
use whodunit::unstable::turns_in_full;
use whodunit::{CardSet, Game, Holder, Log};

use super::command::player_called;
use super::vocabulary::Usage;
use crate::args::Limits;
use crate::failure::Failure;
use crate::screen::style::wrapped;
use crate::{questions, screen};

pub const COMMANDS: [Usage; 5] = [
    ("tick", "Bob CARDS", "note that Bob has these; `envelope` works too"),
    ("cross", "Bob, Cy CARDS", "note that they have none of them"),
    ("erase", "Bob CARDS", "rub those marks out"),
    ("check", "[all]", "which marks are wrong, not proved or missed"),
    ("hint", "", "where to look; again, which turns; again, the step"),
];

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pad {
    pub marks: Vec<OwnMark>,
    /// The hint that is being given, and how many of its stages have been.
    #[serde(skip)]
    hinting: Option<(Vec<OwnMark>, usize)>,
}

/// What came of a command.
pub enum Done {
    Marked,
    Said(String),
}

impl Pad {
    /// `None` if `word` is no command of the pad.
    pub fn take(
        &mut self,
        log: &Log,
        word: &str,
        rest: &str,
        limits: &Limits,
    ) -> Result<Option<Done>, Failure> {
        let asker = questions::asker(log, None)?.budget(limits.budget());
        Ok(Some(match word {
            "tick" => self.mark(log.game(), rest, Some(true))?,
            "cross" => self.mark(log.game(), rest, Some(false))?,
            "erase" => self.mark(log.game(), rest, None)?,
            "check" => Done::Said(screen::checked(
                &answer(asker.check(&self.marks)?)?,
                rest.eq_ignore_ascii_case("all"),
            )),
            "hint" => Done::Said(self.more_of(&answer(asker.hint(&self.marks)?)?, log)),
            _ => return Ok(None),
        }))
    }

    fn mark(&mut self, game: &Game, rest: &str, has: Option<bool>) -> Result<Done, Failure> {
        let (first, mut list) = holder_and_rest(game, rest).ok_or_else(|| {
            let players: Vec<&str> = game.players().map(|player| game.name(player)).collect();
            Failure::bad(format!("name {} or the envelope, and then some cards", players.join(", ")))
        })?;
        let mut holders = vec![first];
        while game.deck().parse_cards(list).is_err()
            && let Some((next, rest)) = holder_and_rest(game, list.strip_prefix("and ").unwrap_or(list))
        {
            holders.push(next);
            list = rest;
        }
        let cards = game.deck().parse_cards(list).map_err(Failure::typed)?;
        if let Some(has) = has {
            holders.iter().try_for_each(|&holder| check_against_the_deal(game, holder, cards, has))?;
        }
        for card in game.deck().names(cards) {
            for holder in holders.iter().map(|&holder| game.name(holder)) {
                self.marks.retain(|mark| mark.card != card || mark.holder != holder);
                self.marks.extend(has.map(|has| OwnMark { card: card.into(), holder: holder.into(), has }));
            }
        }
        Ok(Done::Marked)
    }

    fn more_of(&mut self, hint: &Hint, log: &Log) -> String {
        let look = wrapped("", &hint.look.text);
        let Some(evidence) = &hint.evidence else { return look };
        let given =
            self.hinting.take().filter(|(marks, _)| *marks == hint.marks).map_or(0, |(_, given)| given);
        self.hinting = Some((hint.marks.clone(), given + 1));
        let turns = turns_in_full(log).into_iter().filter(|(turn, _)| hint.turns.contains(turn));
        let turns: String = turns.map(|(_, story)| screen::told(&story)).collect();
        match given {
            0 => look + "Type `hint` again for more.\n",
            1 => wrapped("", &evidence.text) + &turns + "Type `hint` again for the step.\n",
            _ => format!("{}So you can mark:\n{}", screen::steps(&hint.steps), screen::marks(&hint.marks)),
        }
    }
}

/// The notepad has no cell for what the player was dealt or sees face up, so a wrong mark there would not show.
fn check_against_the_deal(game: &Game, holder: Holder, cards: CardSet, has: bool) -> Result<(), Failure> {
    let Some((me, hand)) = game.me().and_then(|me| Some((me, game.hand(me)?))) else { return Ok(()) };
    let is_mine = holder == Holder::from(me);
    let refuse = |wrong: CardSet, truth: &str| match wrong.first() {
        Some(card) => Err(Failure::bad(format!("{} {truth}, so nothing is marked", game.deck().name(card)))),
        None => Ok(()),
    };
    if has != is_mine {
        refuse(cards & hand, "is in your hand")?;
    }
    if has && is_mine {
        refuse(cards - hand, "is not in your hand")?;
    }
    if has && holder != Holder::Table {
        refuse(cards & game.face_up(), "lies face up")?;
    }
    Ok(())
}

fn answer<T>(outcome: Outcome<T>) -> Result<T, Failure> {
    match outcome {
        Outcome::Answer(answer) => Ok(answer),
        Outcome::Refused(report) => Err(report.into()),
        _ => Err(Failure::bad("no deal fits this game")),
    }
}

/// The holder with the longest name that `text` opens with, and what follows it.
pub fn holder_and_rest<'a>(game: &Game, text: &'a str) -> Option<(Holder, &'a str)> {
    text.rmatch_indices([' ', ':', ',']).find_map(|(at, _)| {
        let name = &text[..at];
        let is_envelope = name.len() > 1 && "envelope".starts_with(&name.to_lowercase());
        let holder =
            game.parse_holder(name).ok().or_else(|| player_called(game, name).ok().map(Holder::from));
        Some((holder.or(is_envelope.then_some(Holder::Envelope))?, text[at + 1..].trim()))
    })
}
