//! `simulate`: games on every core, taken in the order of their seeds.

mod command;
mod entrants;
mod link;
mod outside;
mod results;

use std::path::Path;
use std::time::Instant;

use entrants::Entrants;
use outside::Patience;
use results::Results;
use whodunit::simulate::{Entrant, GameRow, Played, Table, Tally};
use whodunit::{Player, printable};

use crate::args::Simulate;
use crate::cores::in_order;
use crate::failure::{Failure, Status, tell};
use crate::progress::Progress;
use crate::{games, input};

const MOST_FORFEITS_TOLD: u64 = 5;

pub fn run(args: &Simulate) -> Result<Status, Failure> {
    // The budget's time starts first, so that a wait which the deadline ends finds it used up.
    let budget = args.limits.budget();
    let deadline = args.limits.time_limit.and_then(|most| Instant::now().checked_add(most));
    let entrants = Entrants::new(&args.strategies, Patience { per_move: args.timeout, deadline })?;
    let mut table = Table::new(games::rules(&args.game)?, args.strategies.len())
        .map_err(|error| Failure::bad(format!("{error}; give a strategy for each seat")))?;
    if let Some(rooms) = args.rooms {
        table = table.rooms_in_reach(rooms);
    }
    if args.board {
        table = table
            .on_board()
            .ok_or_else(|| Failure::bad("this game has no board, or too few pawns for so many players"))?;
    }
    let seed_of = |game: u64| args.seed.wrapping_add(game);
    let play = |game| {
        let seed = seed_of(game);
        table.play_within(seed, &budget, |player, own_seed| entrants.seat(seed, player, own_seed))
    };

    let mut results = Results { tally: Tally::new(&args.strategies), rows: Vec::new() };
    let progress = Progress::new("Playing");
    let run = in_order(args.games, play, |game, played| {
        let played = played.map_err(Failure::of)?;
        entrants.check_started()?;
        let seed = seed_of(game);
        tell_forfeits(&results.tally, seed, &played);
        if let Some(folder) = &args.logs {
            write_log(folder, &results.tally, seed, &played)?;
        }
        results.tally.add(seed, &played);
        if args.each {
            results.rows.push(GameRow::new(seed, &played));
        }
        progress.show(results.tally.games as f64 / args.games as f64);
        Ok(())
    });
    drop(progress);
    if run.is_err() && results.tally.games > 0 {
        tell(&format!("note: {} of {} games were finished", results.tally.games, args.games));
    }
    run?;
    results.print(args)
}

fn entrant_at(tally: &Tally, seed: u64, player: Player) -> &Entrant {
    &tally.entrants[Tally::entrant(tally.entrants.len(), seed, player)]
}

/// Tells of each entrant's first few forfeits.
fn tell_forfeits(so_far: &Tally, seed: u64, played: &Played) {
    for (player, reason) in &played.forfeits {
        let entrant = entrant_at(so_far, seed, *player);
        if entrant.forfeits < MOST_FORFEITS_TOLD {
            tell(&format!("note: `{}` forfeits game {seed}: {reason}", printable(&entrant.strategy)));
        }
    }
}

fn write_log(folder: &Path, tally: &Tally, seed: u64, played: &Played) -> Result<(), Failure> {
    let record = &played.record;
    let seat = |player| format!("{} is {}", record.name(player), entrant_at(tally, seed, player).strategy);
    let seats: Vec<String> = record.players().map(seat).collect();
    let text = format!("# Seed {seed}: {}\n{record}", printable(&seats.join(", ")));
    let path = folder.join(format!("{seed}.txt"));
    let failed = |error| Failure::bad(format!("cannot write {}: {error}", input::name(&path)));
    std::fs::create_dir_all(folder).map_err(failed)?;
    std::fs::write(&path, text).map_err(failed)
}
