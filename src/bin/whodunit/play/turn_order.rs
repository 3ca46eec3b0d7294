//! Whose turn it is, and what to say when a turn comes out of order.

use whodunit::unstable::{Course, Phase};
use whodunit::{Answering, Event, Game, Player, Reply};

use crate::screen::style::clipped;

const WIDEST_NAME: usize = 16;

fn name(game: &Game, player: Player) -> String {
    clipped(game.name(player), WIDEST_NAME)
}

pub fn prompt(game: &Game) -> String {
    let course = Course::of(game);
    let turn = course.turns();
    match course.phase() {
        Phase::Asking(player) if game.me() == Some(player) => {
            format!("turn {}, {} (you)> ", turn + 1, name(game, player))
        }
        Phase::Asking(player) => format!("turn {}, {}> ", turn + 1, name(game, player)),
        Phase::Answering(asker) => format!("turn {turn}, who shows {}?> ", name(game, asker)),
        Phase::MustAccuse(player) => format!("turn {}, {} accuses> ", turn + 1, name(game, player)),
        Phase::LastChance => "accusations> ".into(),
        Phase::Over => "game over> ".into(),
    }
}

/// What is odd about the turn that `after` has and `before` lacks. People do skip turns, so it is never refused.
pub fn remark(before: &Game, after: &Game) -> Option<String> {
    let course = Course::of(before);
    let turn = Course::of(after).turns();
    let (_, event) = after.events().next_back()?;
    let actor = event.actor().filter(|_| turn > course.turns() && course.turns() > 0)?;
    let due = course.next_player()?;
    if actor == due || (matches!(event, Event::Accuses { .. }) && course.may_accuse(actor)) {
        return None;
    }
    let previous = before.events().rev().find_map(|(_, event)| Some((event.actor()?, event)));
    let (actors_name, dues_name) = (name(after, actor), name(after, due));
    Some(match previous {
        _ if !course.takes_turns(actor) => {
            format!("{actors_name} was out of the game. If this is a slip, `undo`.")
        }
        Some((_, same)) if same == event => {
            "This is the same as the turn before. If it is in twice, `undo`.".into()
        }
        Some((same, _)) if same == actor => {
            format!("{actors_name} has two turns in a row. It was {dues_name}'s turn.")
        }
        _ => format!("{dues_name}'s turn was skipped. If you missed it, `insert {turn}` adds it."),
    })
}

/// Where two can show, one show says much of the others, and may be only half of the answer.
pub fn second_show(game: &Game) -> Option<String> {
    let (_, Event::Suggests { replies, .. }) = game.events().next_back()? else { return None };
    let is_lone_show = matches!(replies[..], [Reply::Shows(..)]);
    (is_lone_show && game.rules().answering() != Answering::First)
        .then(|| "All others are taken to have none. If another showed too, type their name.".into())
}
