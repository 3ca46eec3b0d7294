//! The games that the model is fitted to.

use super::person::{Person, Sort};
use crate::game::Entry;
use crate::habits::model::ALIKE;
use crate::random::Random;
use crate::simulate::Table;
use crate::{Game, Rules};

/// Far from the seeds that anything is measured on.
const FIRST_SEED: u64 = 1 << 40;
const THREADS: u64 = 2;
const TABLE_SIZES: [usize; 8] = [3, 3, 4, 4, 4, 4, 5, 6];

/// Each with every hand.
pub(super) fn played(games: u64) -> Vec<Game> {
    std::thread::scope(|scope| {
        let share =
            |thread: u64| (games * thread / THREADS..games * (thread + 1) / THREADS).map(play).collect();
        let threads: Vec<_> =
            (0..THREADS).map(|thread| scope.spawn(move || -> Vec<Game> { share(thread) })).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a game is played to its end")).collect()
    })
}

/// Half are on the board. Of those, some are recorded without the walks, and some without the pawns too.
fn play(number: u64) -> Game {
    let mut random = Random::new(FIRST_SEED + number);
    let players = TABLE_SIZES[random.below(TABLE_SIZES.len())];
    let mut table =
        Table::new(Rules::built_in("clue").expect("Clue is built in"), players).expect("so many can play");
    let usual = Sort::draw(&mut random);
    let on_board = random.happens(0.55);
    if on_board {
        table = table.on_board().expect("Clue has a board");
    }
    let mut sort = || if random.happens(ALIKE) { usual } else { Sort::draw(&mut random) };
    let record = table.play(FIRST_SEED + number, |_, seed| Box::new(Person::new(sort(), seed))).record;
    if !on_board || random.happens(0.4) {
        return record;
    }
    let unless_walk = |entry: &Entry| (!matches!(entry, Entry::Walks { .. })).then(|| entry.clone());
    let without_walks = record.rewritten(None, |_| true, unless_walk);
    if random.happens(0.3) {
        return without_walks;
    }
    without_walks.without_board()
}
