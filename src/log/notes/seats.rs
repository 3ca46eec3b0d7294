//! Askers who keep coming in another order than the seats. Implied passes then fall on the wrong players.

use crate::game::PlayerSet;
use crate::log::header::HeaderLine;
use crate::text::Problem;
use crate::words::{Fix, Note};
use crate::{Game, Player};

/// Another order has to save at least this many skipped turns.
const FEWEST_SKIPS_SAVED: usize = 3;
/// It also has to leave no more than one of this many. People do skip turns, in no order at all.
const SKIPS_FOR_ONE_LEFT: usize = 4;

pub(in crate::log) fn on_seats(players_line: &HeaderLine, game: &Game) -> Option<Problem> {
    if game.rules().turns.answerer_asks_next {
        return None;
    }
    let questions = game.entries().map(|(_, entry)| entry).filter(|entry| entry.is_question());
    let mut askers: Vec<Player> = questions.filter_map(|entry| entry.actor()).collect();
    askers.dedup();
    let by_first_turn = each_once(askers.iter().copied());
    let listed: Vec<Player> = game.players().filter(|player| by_first_turn.contains(player)).collect();
    let skips = skipped_turns(&askers, &listed);
    if skips < FEWEST_SKIPS_SAVED {
        return None;
    }
    let mut by_last_turn = each_once(askers.iter().rev().copied());
    by_last_turn.reverse();
    let mut order =
        [by_first_turn, by_last_turn].into_iter().min_by_key(|order| skipped_turns(&askers, order))?;
    let skips_left = skipped_turns(&askers, &order);
    if skips_left + FEWEST_SKIPS_SAVED > skips || skips_left * SKIPS_FOR_ONE_LEFT > skips {
        return None;
    }
    let first = order.iter().position(|&player| player == listed[0])?;
    order.rotate_left(first);
    let players = order.iter().map(|&player| game.name(player).into()).collect();
    Some(players_line.problem(Note::AskersOutOfOrder).help(Fix::ReorderPlayers { players }))
}

fn each_once(players: impl Iterator<Item = Player>) -> Vec<Player> {
    let mut seen = PlayerSet::default();
    let mut once = Vec::new();
    for player in players {
        if !seen.contains(player) {
            seen.insert(player);
            once.push(player);
        }
    }
    once
}

/// How many turns must have been skipped if play went in `order`.
fn skipped_turns(askers: &[Player], order: &[Player]) -> usize {
    let seat = |asker| order.iter().position(|&player| player == asker).unwrap_or(0);
    askers.windows(2).map(|pair| (seat(pair[1]) + order.len() - seat(pair[0]) - 1) % order.len()).sum()
}
