//! What it costs when nobody noted the hand sizes.

use std::hint::black_box;

use whodunit::{Game, Setup};

use crate::positions::{after_turns, first_seat, play, rules};
use crate::{largest, measure, median, table_head};

const GAMES: u64 = 30;
const REPEATS: usize = 9;

/// The same events at a table with these sizes, or with none noted.
fn retold(game: &Game, sizes: Option<&[u32]>, with_hand: bool) -> Game {
    let mut setup = Setup::new(game.rules().clone());
    for player in game.players() {
        setup = match sizes {
            Some(sizes) => setup.player_with(game.name(player), sizes[player.index()]),
            None => setup.player_of_unknown_size(game.name(player)),
        };
    }
    let mut retold = setup.start().unwrap();
    let me = first_seat(game);
    for (_, event) in game.seen_by(me).events() {
        retold.push(event.clone()).unwrap();
    }
    if with_hand {
        retold.set_hand(me, game.hand(me).unwrap()).unwrap();
    }
    retold
}

fn deals(game: &Game) -> u128 {
    game.odds().unwrap().map_or(0, |odds| odds.deals())
}

/// The odds and the envelopes, as `solve` has them.
fn solving_time(game: &Game) -> f64 {
    median((0..REPEATS).map(|_| measure(|| black_box(game).odds().unwrap().unwrap().envelopes().unwrap()).1))
}

/// The deals of each split that the hand allows, counted apart.
fn sum_over_splits(game: &Game, with_hand: bool) -> u128 {
    let with_odd_cards = (0..32_u32).filter(|seats| seats.count_ones() == 3);
    let splits = with_odd_cards.map(|seats| [0, 1, 2, 3, 4].map(|seat| 3 + (seats >> seat & 1)));
    let allowed = splits.filter(|sizes| !with_hand || sizes[0] == game.size(first_seat(game)));
    allowed.map(|sizes| deals(&retold(game, Some(&sizes), with_hand))).sum()
}

pub fn unnoted() {
    println!(
        "Five-player Clue: the time with every size unknown over the time with sizes, for {GAMES} games.\n"
    );
    table_head(&["hand", "turns", "median ratio", "worst ratio"]);
    for with_hand in [false, true] {
        for turns in [0, 5, 10, 20, 30] {
            let ratio = |seed| {
                let game = after_turns(&play(&rules("clue"), 5, seed).record, turns);
                let sizes: Vec<u32> = game.players().map(|player| game.size(player)).collect();
                let unknown = retold(&game, None, with_hand);
                assert_eq!(deals(&unknown), sum_over_splits(&game, with_hand));
                solving_time(&unknown) / solving_time(&retold(&game, Some(&sizes), with_hand))
            };
            let ratios: Vec<f64> = (0..GAMES).map(ratio).collect();
            let hand = if with_hand { "one" } else { "none" };
            println!("| {hand} | {turns} | {:.1} | {:.1} |", median(ratios.iter().copied()), largest(ratios));
        }
    }
}
