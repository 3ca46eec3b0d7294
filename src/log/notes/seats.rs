//! Askers who keep coming in another order than the seats. Implied passes then fall on the wrong players.

use crate::game::{askers, orders_of_play, skipped_turns};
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
    let askers = askers(game.entries().map(|(_, entry)| entry));
    let listed: Vec<Player> = game.players().filter(|player| askers.contains(player)).collect();
    let skips = skipped_turns(&askers, &listed);
    if skips < FEWEST_SKIPS_SAVED {
        return None;
    }
    let mut order = orders_of_play(&askers).into_iter().min_by_key(|order| skipped_turns(&askers, order))?;
    let skips_left = skipped_turns(&askers, &order);
    if skips_left + FEWEST_SKIPS_SAVED > skips || skips_left * SKIPS_FOR_ONE_LEFT > skips {
        return None;
    }
    let first = order.iter().position(|&player| player == listed[0])?;
    order.rotate_left(first);
    let players = order.iter().map(|&player| game.name(player).into()).collect();
    Some(players_line.problem(Note::AskersOutOfOrder).help(Fix::ReorderPlayers { players }))
}
