//! `puzzle`: puzzles on every core, printed in the order of their seeds.

use whodunit::api::{Puzzle, Puzzles};

use crate::cores::in_order;
use crate::failure::{Failure, Status, tell};
use crate::progress::Progress;
use crate::{args, games, play, screen};

pub fn make(args: &args::Puzzle) -> Result<Status, Failure> {
    let budget = args.limits.budget();
    let puzzles = Puzzles::new(games::rules(&args.game)?, args.level, args.players)?.extra(args.extra)?;
    let first_seed = args.seed.unwrap_or_else(games::new_seed);
    if args.play {
        return play::puzzle(&puzzles.make(first_seed, &budget)?, &args.limits);
    }
    let progress = Progress::new("Making puzzles");
    let make = |place| puzzles.make(first_seed.wrapping_add(place), &budget);
    in_order(args.count, make, |place, puzzle| {
        progress.show((place + 1) as f64 / args.count as f64);
        progress.aside(|| {
            if puzzle.is_err() && place > 0 {
                tell(&format!("note: {place} of {} puzzles were made", args.count));
            }
            print(&puzzle?, args, place == 0).map(drop)
        })
    })?;
    Ok(Status::Answered)
}

fn print(puzzle: &Puzzle, args: &args::Puzzle, is_first: bool) -> Result<Status, Failure> {
    if args.json {
        return screen::print_json(puzzle);
    }
    let gap = if is_first { "" } else { "\n" };
    let solution = if args.reveal { format!("\n{}", screen::solution(puzzle)) } else { String::new() };
    screen::print(&format!("{gap}{}{solution}", screen::puzzle(puzzle)))
}
