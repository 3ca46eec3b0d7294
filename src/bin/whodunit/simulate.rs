//! `simulate`: games on every core, and the table of results.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::sync_channel;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use whodunit::printable;
use whodunit::simulate::{Entrant, Played, Strategy, Table, Tally, built_in, built_in_names};

use crate::args::Simulate;
use crate::failure::{Failure, Status, tell};
use crate::outside::Outside;
use crate::progress::Progress;
use crate::screen::style::padded;
use crate::{games, input, screen};

const MOST_FORFEITS_TOLD: u64 = 5;

type Maker = Box<dyn Fn(u64) -> Box<dyn Strategy> + Sync>;

/// A program that cannot be started leaves the reason in `unstarted`.
fn maker(name: &str, patience: Duration, unstarted: Arc<OnceLock<String>>) -> Result<Maker, Failure> {
    if let Some(command) = name.strip_prefix("exec:") {
        let words = shlex::split(command).filter(|words| !words.is_empty());
        let words =
            words.ok_or_else(|| Failure::bad("expected a command after `exec:`, with its quotes closed"))?;
        return Ok(Box::new(move |seed| {
            let outside = Outside::start(&words[0], &words[1..], seed, patience);
            if let Some(error) = outside.start_error() {
                unstarted
                    .get_or_init(|| format!("cannot start `{}`: {error}; `exec:` uses no shell", words[0]));
            }
            Box::new(outside)
        }));
    }
    let known = || built_in_names().collect::<Vec<_>>().join(", ");
    Ok(Box::new(built_in(name).ok_or_else(|| {
        Failure::bad(format!("unknown strategy `{name}`; use {}, or exec:COMMAND", known()))
    })?))
}

pub fn run(args: &Simulate) -> Result<Status, Failure> {
    let unstarted = Arc::<OnceLock<String>>::default();
    let makers = args
        .strategies
        .iter()
        .map(|name| maker(name, Duration::from_secs(args.timeout), unstarted.clone()))
        .collect::<Result<Vec<_>, _>>()?;
    let table = Table::new(games::rules(&args.game)?, makers.len())
        .map_err(|error| Failure::bad(format!("{error}; give a strategy for each seat")))?;
    let table = args.rooms.into_iter().fold(table, Table::rooms_in_reach);
    let (next, mut tally, progress) =
        (AtomicU64::new(0), Tally::new(&args.strategies), Progress::new("Playing"));
    let play_next = || {
        let seed = args
            .seed
            .wrapping_add(Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&game| game < args.games)?);
        Some((
            seed,
            table.play(seed, |player, own_seed| makers[Tally::entrant(makers.len(), seed, player)](own_seed)),
        ))
    };
    std::thread::scope(|scope| {
        let (finished, results) = sync_channel(64);
        for finished in vec![finished; std::thread::available_parallelism().map_or(1, usize::from)] {
            scope.spawn(move || {
                std::iter::from_fn(play_next).try_for_each(|result| finished.send(result).ok())
            });
        }
        results.into_iter().try_for_each(|(seed, played)| {
            unstarted.get().map_or(Ok(()), |reason| Err(Failure::bad(reason)))?;
            record(args, &tally, seed, &played)?;
            tally.add(seed, &played);
            progress.show(tally.games as f64 / args.games as f64);
            Ok(())
        })
    })?;
    drop(progress);
    if args.json {
        screen::print_json(&tally)
    } else {
        screen::print_plain(&if args.csv { csv(&tally) } else { for_people(&tally, args.seed) })
    }
}

/// Tells of the first forfeits, and writes the game's log if that is wanted.
fn record(args: &Simulate, so_far: &Tally, seed: u64, played: &Played) -> Result<(), Failure> {
    let entrant = |player| &so_far.entrants[Tally::entrant(so_far.entrants.len(), seed, player)];
    for (player, reason) in
        played.forfeits.iter().filter(|forfeit| entrant(forfeit.0).forfeits < MOST_FORFEITS_TOLD)
    {
        tell(&format!("note: `{}` forfeits game {seed}: {reason}", printable(&entrant(*player).strategy)));
    }
    let Some(folder) = &args.logs else { return Ok(()) };
    let seats: Vec<String> = played
        .record
        .players()
        .map(|player| format!("{} is {}", played.record.name(player), entrant(player).strategy))
        .collect();
    let (path, text) = (
        folder.join(format!("{seed}.txt")),
        format!("# Seed {seed}: {}\n{}", printable(&seats.join(", ")), played.record),
    );
    let written = std::fs::create_dir_all(folder).and_then(|()| std::fs::write(&path, text));
    written.map_err(|error| Failure::bad(format!("cannot write {}: {error}", input::name(&path))))
}

fn for_people(tally: &Tally, first_seed: u64) -> String {
    let width =
        tally.entrants.iter().map(|entrant| entrant.strategy.len()).max().unwrap_or(0).max("strategy".len());
    let row = |entrant: &Entrant| {
        let [rate, low, high] =
            [entrant.rate, entrant.interval[0], entrant.interval[1]].map(|share| 100.0 * share);
        let turns = entrant.turns_to_solve.map_or("-".into(), |turns| format!("{turns:.1}"));
        let name = padded(&printable(&entrant.strategy), width);
        format!(
            "{name} {rate:5.1}%  {low:5.1} to {high:5.1}  {turns:>14}  {:5}  {:8}\n",
            entrant.wrong, entrant.forfeits
        )
    };
    let rows: String = tally.entrants.iter().map(row).collect();
    let heads = "  wins    95% interval  turns to solve  wrong  forfeits";
    format!(
        "{} game{} from seed {first_seed}, seats rotating\n\n{} {heads}\n{rows}",
        tally.games,
        if tally.games == 1 { "" } else { "s" },
        padded("strategy", width)
    )
}

fn csv(tally: &Tally) -> String {
    let row = |entrant: &Entrant| {
        let Entrant { wins, wrong, forfeits, winning_turns, rate, interval: [low, high], .. } = entrant;
        let (name, turns) = (
            printable(&entrant.strategy).replace('"', "\"\""),
            entrant.turns_to_solve.map_or(String::new(), |turns| format!("{turns:.3}")),
        );
        format!(
            "\"{name}\",{},{wins},{wrong},{forfeits},{winning_turns},{rate:.4},{low:.4},{high:.4},{turns}\n",
            tally.games
        )
    };
    tally.entrants.iter().map(row).fold(
        "strategy,games,wins,wrong,forfeits,winning_turns,rate,low,high,turns_to_solve\n".into(),
        |text, row| text + &row,
    )
}
