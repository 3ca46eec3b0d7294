//! What the order of the askers says about the order of the seats.

use super::Entry;
use crate::Player;

/// Who asked, in order. A run of questions by one player counts once.
pub(crate) fn askers<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<Player> {
    let mut askers: Vec<Player> = entries.filter_map(Entry::asker).collect();
    askers.dedup();
    askers
}

/// How many turns must have been skipped if play went in `order`.
pub(crate) fn skipped_turns(askers: &[Player], order: &[Player]) -> usize {
    let seat = |asker| order.iter().position(|&player| player == asker).unwrap_or(0);
    askers.windows(2).map(|pair| (seat(pair[1]) + order.len() - seat(pair[0]) - 1) % order.len()).sum()
}

/// The askers in the order of their first turns, and in that of their last.
pub(crate) fn orders_of_play(askers: &[Player]) -> [Vec<Player>; 2] {
    let mut by_last_turn = each_once(askers.iter().rev());
    by_last_turn.reverse();
    [each_once(askers.iter()), by_last_turn]
}

fn each_once<'a>(players: impl Iterator<Item = &'a Player>) -> Vec<Player> {
    let mut once = Vec::new();
    for player in players {
        if !once.contains(player) {
            once.push(*player);
        }
    }
    once
}
