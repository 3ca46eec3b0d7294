//! The worst positions of every built-in game, within the memory that the page has.

use whodunit::simulate::Played;
use whodunit::{Budget, Count, Event, Game, Rules, View, Viewpoint};

use crate::engine::check;
use crate::positions::{after_turns, play, play_as, rules};
use crate::{largest, measure, median, table_head};

const MEMORY: usize = 256 << 20;
const GAMES: u64 = 100;

/// What one answer took.
struct Cost {
    is_refused: bool,
    ms: f64,
    megabytes: f64,
}

impl Cost {
    fn of(is_answered: impl FnOnce() -> bool) -> Self {
        let (is_answered, ms, megabytes) = measure(is_answered);
        Self { is_refused: !is_answered, ms, megabytes }
    }
}

fn view(game: &Game, viewpoint: Viewpoint) -> View<'_> {
    game.view(viewpoint).unwrap().budget(Budget::default().memory(MEMORY))
}

fn cells(costs: &[Cost]) -> String {
    let refused = costs.iter().filter(|cost| cost.is_refused).count();
    let times = || costs.iter().map(|cost| cost.ms);
    let megabytes = largest(costs.iter().map(|cost| cost.megabytes));
    format!("{refused} | {:.2} | {:.1} | {megabytes:.1}", median(times()), largest(times()))
}

/// The odds and the envelopes after each event.
fn every_position(played: &Played, viewpoint: Viewpoint) -> Vec<Cost> {
    let mut game = played.record.clone();
    let mut costs = Vec::new();
    loop {
        costs.push(Cost::of(|| {
            let Ok(odds) = view(&game, viewpoint).odds() else { return false };
            let odds = odds.unwrap();
            check(&odds, played);
            odds.envelopes().is_ok()
        }));
        if game.pop().is_none() {
            return costs;
        }
    }
}

pub fn positions() {
    println!(
        "Every position of {GAMES} games at the largest table, within 256 MiB: from a seat, then for a spectator.\n"
    );
    let columns = ["refused", "median ms", "worst ms", "worst MB"];
    table_head(&[&["game", "positions"][..], &columns, &columns].concat());
    let games = Rules::built_in_names().map(|name| (name, "notepad"));
    for (name, strategy) in games.chain([("sleuth", "random")]) {
        let mut seated = Vec::new();
        let mut watching = Vec::new();
        for seed in 0..GAMES {
            let played = play_as(strategy, &rules(name), *rules(name).seats().end(), seed);
            let seat = played.record.players().cycle().nth(seed as usize).unwrap();
            seated.extend(every_position(&played, Viewpoint::Player(seat)));
            watching.extend(every_position(&played, Viewpoint::Public));
        }
        println!("| {name}, {strategy} | {} | {} | {} |", seated.len(), cells(&seated), cells(&watching));
    }
}

/// The game with one count off by one, up to the first turn at which a spectator can tell. `None` if they never can.
fn with_a_slip(record: &Game, seed: u64) -> Option<Game> {
    let mut game = after_turns(record, 0);
    let slip_at = seed as usize % 30;
    for (place, (_, event)) in
        record.events().filter(|(_, event)| matches!(event, Event::Asks { .. })).enumerate()
    {
        let mut event = event.clone();
        if let Event::Asks { count: Count::Exactly(count), .. } = &mut event
            && place == slip_at
        {
            *count = count.checked_sub(1).unwrap_or(1);
        }
        game.push(event).unwrap();
        if view(&game, Viewpoint::Public).find_deal().unwrap().is_none() {
            return Some(game);
        }
    }
    None
}

pub fn reports() {
    println!("{GAMES} games of seven-player Sleuth, within 256 MiB.\n");
    table_head(&["answer", "games", "refused", "median ms", "worst ms", "worst MB"]);
    let mut reviews = Vec::new();
    let mut looks = Vec::new();
    let mut reports = Vec::new();
    let mut without_sums = 0.0;
    for seed in 0..GAMES {
        let record = play(&rules("sleuth"), 7, seed).record;
        reviews.push(Cost::of(|| view(&record, Viewpoint::Everything).review().map(Option::unwrap).is_ok()));
        let Some(game) = with_a_slip(&record, seed) else { continue };
        let log = whodunit::Log::parse(&game.to_string()).unwrap();
        let asker = whodunit::api::Asker::new(&log, Viewpoint::Public)
            .unwrap()
            .budget(Budget::default().memory(MEMORY));
        looks.push(Cost::of(
            || matches!(asker.first_look(), whodunit::api::Outcome::Answer(look) if !look.fits),
        ));
        let plainer = asker.budget(Budget::default().without("adding up").unwrap());
        without_sums += measure(|| plainer.first_look()).1;
        reports.push(Cost::of(|| {
            let report = view(&game, Viewpoint::Public).mistakes();
            report.map(|report| assert!(!report.unwrap().repairs.is_empty())).is_ok()
        }));
    }
    let gain = without_sums / looks.iter().map(|cost| cost.ms).sum::<f64>();
    for (answer, costs) in
        [("review", reviews), ("a spectator's conflict", looks), ("their whole report", reports)]
    {
        println!("| {answer} | {} | {} |", costs.len(), cells(&costs));
    }
    println!("\nWithout adding up, the conflicts take {gain:.2} times as long.");
}
