//! The other ways in which the players may sit, and hold the odd cards.

use super::HeaderPart;
use super::turn_order::TurnOrder;
use crate::explain::tuning::{MOST_PLAYERS_IN_ANY_ORDER, share};
use crate::game::Entry;
use crate::{Answering, Game, Player};

/// Each player with the size of their hand, in the order of play.
type Seats = Vec<(Player, u32)>;

/// A table other than the one recorded.
pub(super) struct OtherTable {
    pub seats: Seats,
    pub part: HeaderPart,
    pub chance: f64,
}

/// Likeliest first.
pub(super) fn other_tables(game: &Game) -> Vec<OtherTable> {
    let turns = TurnOrder::of(game);
    let mut tables = Vec::new();
    let resized = resizings(game, &turns.listed);
    let chance = share::HAND_SIZES / resized.len() as f64;
    tables.extend(resized.into_iter().map(|seats| OtherTable { seats, part: HeaderPart::HandSizes, chance }));

    for (order, share) in other_orders(game, &turns) {
        let support = turns.support_for_seats(&order);
        let chance = share::SEAT_ORDER * share * support;
        let reseated = |seats, chance| OtherTable { seats, part: HeaderPart::SeatOrder, chance };
        let with_own_sizes = with_own_sizes(game, &order);
        // Sizes that were worked out from the wrong seats are wrong too.
        let mut as_dealt = if support >= 1.0 { dealt_round(game, &order) } else { Vec::new() };
        as_dealt.retain(|seats| *seats != with_own_sizes);
        let each = chance * share::SIZES_BY_SEAT / as_dealt.len() as f64;
        tables.push(reseated(with_own_sizes, chance));
        tables.extend(as_dealt.into_iter().map(|seats| reseated(seats, each)));
    }
    tiny_sort::stable::sort_by(&mut tables, |one, other| other.chance.total_cmp(&one.chance));
    tables
}

fn with_own_sizes(game: &Game, order: &[Player]) -> Seats {
    order.iter().map(|&player| (player, game.size(player))).collect()
}

/// The odd cards gone round the table from each seat in turn, where that makes a difference.
fn dealt_round(game: &Game, order: &[Player]) -> Vec<Seats> {
    let mut sizes: Vec<u32> = order.iter().map(|&player| game.size(player)).collect();
    tiny_sort::stable::sort_by(&mut sizes, |one, other| other.cmp(one));
    if sizes.first() == sizes.last() || !game.seating().unnoted.is_empty() {
        return Vec::new();
    }
    let from_seat = |first| order.iter().copied().zip(sizes.iter().copied().cycle().skip(first)).collect();
    (0..order.len()).map(from_seat).collect()
}

/// One card moved from a larger hand to a smaller, or the deal begun at another seat.
fn resizings(game: &Game, listed: &[Player]) -> Vec<Seats> {
    let mut all = dealt_round(game, listed);
    all.retain(|seats| *seats != with_own_sizes(game, listed));
    let noted = || game.players().filter(|&player| game.noted_size(player).is_some());
    for giver in noted() {
        for taker in noted().filter(|&taker| game.size(taker) < game.size(giver)) {
            let size = |player| game.size(player) + u32::from(player == taker) - u32::from(player == giver);
            let seats = game.players().map(|player| (player, size(player))).collect();
            if !all.contains(&seats) {
                all.push(seats);
            }
        }
    }
    all
}

/// Each order with its share of the chance that the order is wrong. Two seats may always be swapped. Any
/// other order has to suit the askers at least as well as the one listed.
fn other_orders(game: &Game, turns: &TurnOrder) -> Vec<(Vec<Player>, f64)> {
    let has_suggestion = game.entries().any(|(_, entry)| matches!(entry, Entry::Suggests { .. }));
    if !has_suggestion || game.rules().answering() == Answering::Everyone {
        return Vec::new();
    }
    let listed = &turns.listed;
    let suits_askers = |order: &Vec<Player>| turns.support_for_seats(order) >= 1.0;
    let swapped = with_two_swapped(listed);
    let reversed = vec![listed.iter().rev().copied().collect()];
    let shuffled = if listed.len() <= MOST_PLAYERS_IN_ANY_ORDER {
        every_order(listed)
    } else {
        turns.suggested_orders().into()
    };
    let circles: f64 = (1..listed.len()).map(|others| others as f64).product();

    let mut shares = std::collections::BTreeMap::new();
    for (share, orders) in [
        (share::TWO_SEATS_SWAPPED / swapped.len() as f64, swapped),
        (share::OTHER_WAY_ROUND, reversed.into_iter().filter(suits_askers).collect()),
        (share::ANY_ORDER / circles, shuffled.into_iter().filter(suits_askers).collect()),
    ] {
        for order in orders {
            *shares.entry(as_a_person_would_list(order, turns)).or_insert(0.0) += share;
        }
    }
    shares.remove(listed);
    shares.into_iter().collect()
}

fn with_two_swapped(listed: &[Player]) -> Vec<Vec<Player>> {
    let mut orders = Vec::new();
    for first in 0..listed.len() {
        for second in first + 1..listed.len() {
            let mut order = listed.to_vec();
            order.swap(first, second);
            orders.push(order);
        }
    }
    orders
}

/// Every way to sit round a table, each once.
fn every_order(listed: &[Player]) -> Vec<Vec<Player>> {
    let mut orders = vec![listed[..1].to_vec()];
    for &player in &listed[1..] {
        let with_player = |order: &Vec<Player>, seat| [&order[..seat], &[player], &order[seat..]].concat();
        orders = orders
            .iter()
            .flat_map(|order| (1..=order.len()).map(move |seat| with_player(order, seat)))
            .collect();
    }
    orders
}

/// A table is round, so the list can start anywhere. A list that starts with the first to ask still
/// does. Otherwise this keeps the most players in their places.
fn as_a_person_would_list(order: Vec<Player>, turns: &TurnOrder) -> Vec<Player> {
    let likeness = |order: &Vec<Player>| {
        let unmoved = order.iter().zip(&turns.listed).filter(|(one, other)| one == other).count();
        let opens_with_asker = Some(order[0]) == turns.first_asker();
        (
            opens_with_asker && order[0] == turns.listed[0],
            unmoved,
            opens_with_asker,
            std::cmp::Reverse(order[0]),
        )
    };
    let rotations = (0..order.len()).map(|first| [&order[first..], &order[..first]].concat());
    rotations.max_by_key(likeness).unwrap_or_default()
}
