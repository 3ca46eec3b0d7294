//! The engine on every built-in game.

use whodunit::simulate::Played;
use whodunit::{Budget, Deck, Game, Holder, Odds, Rules, View, Viewpoint};

use crate::positions::{after_turns, first_seat, play, play_as, rules};
use crate::{measure, median, table_head};

fn seat_view(game: &Game) -> View<'_> {
    game.view(Viewpoint::Player(first_seat(game))).unwrap()
}

/// Every card is somewhere, every hand is full, and the real deal is not ruled out.
pub fn check(odds: &Odds, played: &Played) {
    let cards = played.record.deck().cards();
    let holders = played.record.holders();
    for card in cards {
        assert_eq!(holders.iter().map(|&holder| odds.count(card, holder)).sum::<u128>(), odds.deals());
        assert!(odds.count(card, played.deal.holder(card).unwrap()) > 0);
    }
    for holder in holders {
        let held: f64 = cards.iter().map(|card| odds.chance(card, holder)).sum();
        assert!((held - f64::from(played.record.size(holder))).abs() < 1e-9);
    }
}

/// Milliseconds for existence, counts, envelopes and 1,000 samples.
fn four_questions(view: &View, played: &Played) -> [f64; 4] {
    let (deal, exists, _) = measure(|| view.find_deal().unwrap().unwrap());
    let (odds, counts, _) = measure(|| view.odds().unwrap().unwrap());
    let (envelopes, listing, _) = measure(|| odds.envelopes().unwrap());
    let (samples, sampling, _) = measure(|| odds.samples(1).take(1000).collect::<Vec<_>>());
    check(&odds, played);
    assert_eq!(envelopes.iter().map(|envelope| envelope.1).sum::<u128>(), odds.deals());
    assert!(
        samples
            .iter()
            .chain([&deal])
            .all(|deal| envelopes.iter().any(|listed| listed.0 == deal.hand(Holder::Envelope)))
    );
    [exists, counts, listing, sampling]
}

pub fn games() {
    println!("Microseconds from a player's seat, early / middle / late; the median of 15 games.\n");
    table_head(&["game", "players", "any deal", "counts", "envelopes", "1,000 samples"]);
    for name in Rules::built_in_names() {
        let mut tables = vec![*rules(name).seats().start(), *rules(name).seats().end()];
        tables.dedup();
        for players in tables {
            let games: Vec<Played> = (0..15).map(|seed| play(&rules(name), players, seed)).collect();
            let stages = [1, 5, 9].map(|tenths| {
                let time = |played: &Played| {
                    four_questions(
                        &seat_view(&after_turns(&played.record, played.turns as usize * tenths / 10)),
                        played,
                    )
                };
                games.iter().map(time).collect::<Vec<_>>()
            });
            let cell = |question: usize| {
                stages
                    .each_ref()
                    .map(|times| format!("{:.0}", 1e3 * median(times.iter().map(|t| t[question]))))
                    .join(" / ")
            };
            println!("| {name} | {players} | {} |", [0, 1, 2, 3].map(cell).join(" | "));
        }
    }
}

pub fn growth() {
    println!("A spectator's counts in Clue-like games of three kinds; the median of 9 games.\n");
    table_head(&["cards", "players", "turns", "ms", "MB"]);
    let by_players = [3, 5, 7, 9].map(|players| (30, players, 12));
    let by_cards = [21, 33, 45].map(|cards| (cards, 5, 12));
    let by_turns = [3, 6, 24, 48].map(|turns| (30, 7, turns));
    for (cards, players, turns) in [&by_players[..], &by_cards, &by_turns].concat() {
        let mut deck = Deck::default();
        for kind in ["a", "b", "c"] {
            deck.add_kind(kind, (0..cards / 3).map(|card| format!("{kind}{card}"))).unwrap();
        }
        let cost = |seed| {
            let played = play(&Rules::new(deck.clone()), players, seed);
            let game = after_turns(&played.record, turns);
            let (odds, ms, megabytes) =
                measure(|| game.view(Viewpoint::Public).unwrap().odds().unwrap().unwrap());
            check(&odds, &played);
            (ms, megabytes)
        };
        let (times, memory): (Vec<f64>, Vec<f64>) = (0..9).map(cost).unzip();
        println!("| {cards} | {players} | {turns} | {:.2} | {:.2} |", median(times), median(memory));
    }
}

pub fn gains() {
    println!(
        "The time without each optimisation, over the time with it, for a spectator of random questions.\n"
    );
    table_head(&["optimisation", "positions", "ratio"]);
    let cases = [
        ("closed tail", "master-detective", 3),
        ("two teams", "sleuth", 22),
        ("beam search", "sleuth", 22),
        ("close model", "sleuth", 30),
        ("narrow counts", "sleuth", 30),
        ("narrow keys", "black-vienna", 12),
        ("threads", "sleuth", 22),
        ("guessing", "clue", 10),
    ];
    for (optimisation, name, turns) in cases {
        let players = *rules(name).seats().end();
        let mut totals = [0.0; 2];
        for seed in 0..30 {
            let game = after_turns(&play_as("random", &rules(name), players, seed).record, turns);
            let [without, with] =
                [Budget::default().without(optimisation).unwrap(), Budget::default()].map(|budget| {
                    let view = game.view(Viewpoint::Public).unwrap().budget(budget.memory(4 << 30));
                    let answer = || {
                        if optimisation == "guessing" {
                            view.find_deal().unwrap().map(|_| 1)
                        } else {
                            view.odds().unwrap().map(|odds| odds.deals())
                        }
                    };
                    measure(answer)
                });
            assert!(with.0.is_some() && with.0 == without.0);
            totals = [totals[0] + without.1, totals[1] + with.1];
        }
        println!(
            "| {optimisation} | {name}, {players} players, turn {turns} | {:.2} |",
            totals[0] / totals[1]
        );
    }
}
