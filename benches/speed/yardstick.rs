//! The time that it takes to count a position, to measure other work in.
//!
//! The counter is this engine, unless `YARDSTICK` names a program. That program reads `cards holders facts 0`,
//! the hand sizes, and `holder mask low high` for each fact. It prints JSON with `deals`, and its time as `ms`.

use std::io::Write;
use std::process::{Command, Stdio};

use whodunit::{CardSet, Event, Game, Holder, Reply};

use crate::{largest, measure, median};

/// Milliseconds.
pub struct Yardstick(f64);

impl Yardstick {
    /// `game` is a game of Clue as one player saw it.
    pub fn of(game: &Game) -> Self {
        let (deals, ms, _) = measure(|| game.odds().unwrap().unwrap().deals());
        let Some(program) = std::env::var_os("YARDSTICK") else { return Self(ms) };
        let mut child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        // Three times over, so that the last run is as warm as this process is.
        child.stdin.take().unwrap().write_all(problem(game).repeat(3).as_bytes()).unwrap();
        let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        let answer: serde_json::Value = serde_json::from_str(output.lines().last().unwrap()).unwrap();
        assert_eq!(answer["deals"].to_string(), deals.to_string());
        Self(answer["ms"].as_f64().unwrap())
    }
}

fn problem(game: &Game) -> String {
    let holders = game.holders();
    let me = game.me().unwrap();
    let fact = |holder: Holder, cards: CardSet, low: u32, high: u32| {
        let mask: u64 = cards.iter().map(|card| 1 << card.index()).sum();
        format!("{} {mask} {low} {high}\n", holders.iter().position(|&other| other == holder).unwrap())
    };
    let mut facts: Vec<String> =
        game.deck().kinds().iter().map(|kind| fact(Holder::Envelope, kind.cards(), 1, 1)).collect();
    facts.push(fact(me.into(), game.hand(me).unwrap(), game.size(me), game.size(me)));
    for (_, event) in game.events() {
        let Event::Suggests { asker, cards, replies } = event else { continue };
        for player in game.players().cycle().skip(asker.index() + 1).take_while(|player| player != asker) {
            if let Reply::Shows(shower, card) = replies[0]
                && shower == player
            {
                facts.push(fact(player.into(), card.map_or(*cards, CardSet::from), 1, 3));
                break;
            }
            facts.push(fact(player.into(), *cards, 0, 0));
        }
    }
    let sizes: Vec<String> = holders.iter().map(|&holder| game.size(holder).to_string()).collect();
    format!(
        "{} {} {} 0\n{}\n{}",
        game.deck().cards().len(),
        holders.len(),
        facts.len(),
        sizes.join(" "),
        facts.concat()
    )
}

pub fn print_costs(what: &str, costs: &[(f64, Yardstick)]) {
    let times = || costs.iter().map(|cost| cost.0);
    let ratios = || costs.iter().map(|(ms, count)| ms / count.0);
    let typical = median(times());
    let worst = largest(times());
    println!(
        "\n{what}: median {typical:.2} ms ({:.1} counts), worst {worst:.1} ms ({:.0} counts).",
        median(ratios()),
        largest(ratios())
    );
}
