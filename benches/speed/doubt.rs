//! Whether the doubt about an accusation is honest, and what it costs.

use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use whodunit::api::Asker;
use whodunit::simulate::Played;
use whodunit::{CardSet, Event, Game, Holder, Log, Player, Reply, Viewpoint};

use crate::positions::{after_turns, first_seat, play, rules};
use crate::slips::{Kind, slipped, with_header_slip};
use crate::{largest, measure, median, table_head};

/// The rates that the manual states.
const ONE_KIND_IN_AN_ENTRY: f64 = 1.0 / 150.0;
const IN_WHAT_I_SAW: f64 = 0.3;
const IN_SEATS_OR_SIZES: f64 = 2.0 / 150.0;

const GAMES: u64 = 8000;
const TABLES: [(&str, usize); 4] = [("clue", 3), ("clue", 4), ("clue", 6), ("black-vienna", 4)];
const BANDS: [f64; 6] = [0.0, 0.01, 0.03, 0.06, 0.12, 1.0];

fn card_seen(event: &Event) -> Option<Reply> {
    let Event::Suggests { replies, .. } = event else { return None };
    replies.iter().copied().find(|reply| matches!(reply, Reply::Shows(_, Some(_))))
}

/// What `player` notes of a game, if they slip as often as the manual supposes.
fn noted_by(played: &Played, player: Player, random: &mut impl Rng) -> Game {
    let truthful = played.record.seen_by(player);
    let mut game = truthful.clone();
    for (id, truth) in truthful.events() {
        let in_answer =
            if matches!(truth, Event::Suggests { .. }) { Kind::FalsePass } else { Kind::WrongCount };
        let kinds = [in_answer, Kind::WrongPlayer, Kind::WrongCard];
        let Some(kind) = kinds.into_iter().find(|_| random.random_bool(ONE_KIND_IN_AN_ENTRY)) else {
            continue;
        };
        let ways =
            (0..20).filter_map(|_| slipped(&truthful, played, truth, kind, random.random_range(0..1000)));
        let Some(slip) =
            ways.into_iter().find(|slip| slip != truth && truthful.what_if(slip.clone()).is_ok())
        else {
            continue;
        };
        let denies_eyes =
            kind != Kind::FalsePass && card_seen(truth).is_some_and(|seen| card_seen(&slip) != Some(seen));
        if !denies_eyes || random.random_bool(IN_WHAT_I_SAW) {
            game.replace(id, slip).unwrap();
        }
    }
    let in_hand = ONE_KIND_IN_AN_ENTRY * f64::from(game.size(player));
    for (kind, rate) in [
        (Kind::HandCard, in_hand),
        (Kind::SeatOrder, IN_SEATS_OR_SIZES),
        (Kind::HandSizes, IN_SEATS_OR_SIZES),
    ] {
        if random.random_bool(rate) {
            game = (0..20).find_map(|_| with_header_slip(&game, kind, random)).unwrap_or(game);
        }
    }
    game
}

/// The game up to where it first leaves one envelope, and that envelope.
fn when_first_certain(game: &Game, turns: usize) -> Option<(Game, CardSet)> {
    let envelopes =
        |turns| after_turns(game, turns).odds().unwrap().map_or(Vec::new(), |odds| odds.envelopes().unwrap());
    let first = (0..=turns).collect::<Vec<_>>().partition_point(|&turns| envelopes(turns).len() > 1);
    let [(accused, _)] = envelopes(first)[..] else { return None };
    Some((after_turns(game, first), accused))
}

pub fn honesty() {
    println!(
        "Every seat of {GAMES} games of Clue and Black Vienna slips at the stated rates, and accuses once certain.\n"
    );
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut accusations = Vec::new();
    for (seed, &(name, players)) in (0..GAMES).zip(TABLES.iter().cycle()) {
        let played = play(&rules(name), players, seed);
        for player in played.record.players() {
            let noted = noted_by(&played, player, &mut random);
            let Some((game, accused)) = when_first_certain(&noted, played.turns as usize) else { continue };
            let adviser =
                game.view(Viewpoint::Everything).unwrap().adviser(game.me().unwrap()).unwrap().unwrap();
            accusations.push(Accusation {
                table: (name, players),
                doubt: adviser.doubt(accused).unwrap().chance,
                is_wrong: accused != played.deal.hand(Holder::Envelope),
            });
        }
    }
    table_head(&["among", "accusations", "mean doubt", "wrong"]);
    for band in BANDS.windows(2) {
        let name = format!("a doubt of {:.0}% to {:.0}%", 100.0 * band[0], 100.0 * band[1]);
        print_row(&name, accusations.iter().filter(|one| (band[0]..band[1]).contains(&one.doubt)));
    }
    for table in TABLES {
        let name = format!("{}, {} players", table.0, table.1);
        print_row(&name, accusations.iter().filter(|one| one.table == table));
    }
    print_row("all", accusations.iter());
}

struct Accusation {
    table: (&'static str, usize),
    doubt: f64,
    is_wrong: bool,
}

fn print_row<'a>(name: &str, accusations: impl Iterator<Item = &'a Accusation> + Clone) {
    let count = accusations.clone().count() as f64;
    let doubt = 100.0 * accusations.clone().map(|one| one.doubt).sum::<f64>() / count;
    let wrong = 100.0 * accusations.filter(|one| one.is_wrong).count() as f64 / count;
    println!("| {name} | {count} | {doubt:.1}% | {wrong:.1}% |");
}

pub fn costs() {
    println!("The doubt's time over that of the rest of `advise`; 30 positions each.\n");
    table_head(&[
        "game",
        "players",
        "median, any stage",
        "worst",
        "median, once certain",
        "worst",
        "median ms, once certain",
        "partial once certain",
    ]);
    for (name, players) in
        [("clue", 4), ("clue", 6), ("black-vienna", 6), ("master-detective", 10), ("sleuth", 7)]
    {
        let (mut any_stage, mut once_certain) = (Vec::new(), Vec::new());
        for seed in 0..30 {
            let played = play(&rules(name), players, seed);
            let stage = after_turns(&played.record, played.turns as usize * (seed as usize % 10) / 10);
            any_stage.push(cost(&stage.seen_by(first_seat(&stage))).ratio);
            once_certain.extend(played.winner.map(|winner| cost(&played.record.seen_by(winner))));
        }
        let ratios = || once_certain.iter().map(|cost: &Cost| cost.ratio);
        println!(
            "| {name} | {players} | {:.2} | {:.2} | {:.2} | {:.2} | {:.1} | {} |",
            median(any_stage.clone()),
            largest(any_stage),
            median(ratios()),
            largest(ratios()),
            median(once_certain.iter().map(|cost| cost.ms)),
            once_certain.iter().filter(|cost| cost.is_partial).count()
        );
    }
}

struct Cost {
    /// Over the time of the rest of `advise`.
    ratio: f64,
    ms: f64,
    is_partial: bool,
}

fn cost(game: &Game) -> Cost {
    let log = Log::parse(&game.to_string()).unwrap();
    let asker = Asker::new(&log, Viewpoint::Everything).unwrap();
    let (_, whole, _) = measure(|| asker.advise(5, CardSet::EMPTY, &[]).unwrap());
    let adviser = game.view(Viewpoint::Everything).unwrap().adviser(game.me().unwrap()).unwrap().unwrap();
    let accused = adviser.accusation().unwrap().cards;
    let (doubt, ms, _) = measure(|| adviser.doubt(accused).unwrap());
    Cost { ratio: ms / (whole - ms).max(f64::EPSILON), ms, is_partial: doubt.partial }
}
