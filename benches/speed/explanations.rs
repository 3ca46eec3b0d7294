//! How long arguments are, how often a planted slip is found, and what both cost.

use whodunit::explain::{Change, Rule, Why};
use whodunit::simulate::Played;
use whodunit::{Count, Event, EventId, Game, Holder, Reply, Viewpoint};

use crate::positions::{after_turns, first_seat, play, play_as, rules};
use crate::yardstick::{Yardstick, print_costs};
use crate::{largest, measure, median, table_head};

/// The game as the winner saw it, so that the envelope is certain.
fn as_won(played: &Played) -> Game {
    played.record.seen_by(played.winner.unwrap_or(first_seat(&played.record)))
}

pub fn arguments() {
    println!(
        "The envelope's certain cards at the end of 200 games between `exact` players, from the winner's seat.\n"
    );
    table_head(&["game", "players", "arguments", "median steps", "most steps", "suppose", "last resort"]);
    let mut costs = Vec::new();
    for (name, players) in [("clue", 4), ("clue", 6), ("black-vienna", 4), ("sleuth", 5)] {
        let mut arguments = Vec::new();
        for game in (0..200).map(|seed| as_won(&play_as("exact", &rules(name), players, seed))) {
            let view = game.view(Viewpoint::Everything).unwrap();
            for card in game.odds().unwrap().unwrap().notepad().has(Holder::Envelope) {
                let (Some(Why::Certain(argument)), ms, _) = measure(|| view.why(card, None).unwrap()) else {
                    panic!("open")
                };
                costs.extend((players == 6).then(|| (ms, Yardstick::of(&game))));
                arguments.push(argument);
            }
        }
        let steps = || arguments.iter().map(|argument| argument.steps.len() as f64);
        let share = |rule| {
            100.0 * arguments.iter().filter(|a| a.steps.iter().any(|step| step.rule == rule)).count() as f64
                / arguments.len() as f64
        };
        println!(
            "| {name} | {players} | {} | {} | {} | {:.1}% | {:.1}% |",
            arguments.len(),
            median(steps()),
            largest(steps()),
            share(Rule::Suppose),
            share(Rule::Cases)
        );
    }
    print_costs("`why`, six-player Clue", &costs);
}

/// Whether the slip is among the suspects, and the place of its true repair.
type Rank = (bool, Option<usize>);

const SLIPS: [(&str, &str); 4] = [
    ("a false pass", "clue"),
    ("a count off by one", "black-vienna"),
    ("the wrong player", "either"),
    ("one wrong card", "either"),
];

/// What is written when the slip of this kind is made. `roll` picks among the ways to make it.
fn slipped(game: &Game, played: &Played, truth: &Event, kind: usize, roll: usize) -> Option<Event> {
    let me = game.me()?;
    let other_player = game.players().cycle().nth(roll)?;
    let other_cards = |cards: whodunit::CardSet| {
        let old = cards.iter().nth(roll % 3)?;
        let others = game.deck().kinds().iter().find(|kind| kind.cards().contains(old))?.cards() - cards;
        Some((old, others.iter().cycle().nth(roll / 3)?))
    };
    match (truth.clone(), kind) {
        (Event::Suggests { asker, cards, replies }, _) => {
            let (shower, card) =
                if let Reply::Shows(shower, card) = replies[0] { (Some(shower), card) } else { (None, None) };
            let (cards, reply) = match kind {
                0 => {
                    let later = game
                        .players()
                        .cycle()
                        .skip(shower?.index() + 1)
                        .take_while(|&player| player != asker);
                    let mut able = later
                        .filter_map(|player| Some((player, (played.deal.hand(player) & cards).first()?)));
                    (
                        cards,
                        able.next().map_or(Reply::Nobody, |(player, card)| {
                            Reply::Shows(player, [asker, player].contains(&me).then_some(card))
                        }),
                    )
                }
                2 => (cards, Reply::Shows(shower.map(|_| other_player)?, card)),
                _ => {
                    let (old, new) = other_cards(cards)?;
                    (
                        (cards - old) | new,
                        shower.map_or(Reply::Nobody, |shower| {
                            Reply::Shows(shower, card.map(|card| if card == old { new } else { card }))
                        }),
                    )
                }
            };
            Some(Event::Suggests { asker, cards, replies: vec![reply] })
        }
        (Event::Asks { asker, asked, cards, count: Count::Exactly(count) }, 1) => Some(Event::Asks {
            asker,
            asked,
            cards,
            count: Count::Exactly((count + 2 * (roll as u32 % 2)).checked_sub(1)?),
        }),
        (Event::Asks { asker, cards, count, .. }, 2) => {
            (other_player != asker).then_some(Event::Asks { asker, asked: other_player, cards, count })
        }
        (Event::Asks { asker, asked, cards, count }, 3) => other_cards(cards).map(|(old, new)| Event::Asks {
            asker,
            asked,
            cards: (cards - old) | new,
            count,
        }),
        _ => None,
    }
}

/// A truthful game, and the same with one slip, both up to where the slip first shows.
fn planted(name: &str, players: usize, kind: usize, seed: u64) -> Option<(Game, Game, EventId)> {
    let played = play(&rules(name), players, seed);
    let truthful = played.record.seen_by(first_seat(&played.record));
    let roll = (seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize;
    let (id, truth) = truthful.events().nth(roll % truthful.events().len())?;
    let mut game = truthful.clone();
    game.replace(id, slipped(&truthful, &played, truth, kind, roll / 64 % 1000)?).ok()?;
    let turns =
        (1..=played.turns as usize).find(|&turns| after_turns(&game, turns).odds().unwrap().is_none())?;
    Some((after_turns(&truthful, turns), after_turns(&game, turns), id))
}

pub fn mistakes() {
    println!(
        "500 logs with one slip, each up to the line at which it shows: six-player Clue and four-player Black Vienna.\n"
    );
    table_head(&["slip", "logs", "among the suspects", "true repair first", "in the first three"]);
    let mut costs = Vec::new();
    let mut all = Vec::new();
    let row = |name: &str, ranks: &[Rank]| {
        let share = |holds: &dyn Fn(&Rank) -> bool| {
            100.0 * ranks.iter().filter(|rank| holds(rank)).count() as f64 / ranks.len() as f64
        };
        let found = share(&|r| r.0);
        let first = share(&|r| r.1 == Some(0));
        let three = share(&|r| r.1.is_some_and(|rank| rank < 3));
        println!("| {name} | {} | {found:.0}% | {first:.0}% | {three:.0}% |", ranks.len());
    };
    for (kind, (slip, games)) in SLIPS.into_iter().enumerate() {
        let table = |seed: u64| {
            if games == "clue" || (games == "either" && seed.is_multiple_of(2)) {
                ("clue", 6)
            } else {
                ("black-vienna", 4)
            }
        };
        let mut ranks = Vec::new();
        for (truthful, game, id) in
            (0..).filter_map(|seed| planted(table(seed).0, table(seed).1, kind, seed)).take(125)
        {
            let (mistakes, ms, _) =
                measure(|| game.view(Viewpoint::Everything).unwrap().mistakes().unwrap().unwrap());
            costs.extend((game.players().len() == 6).then(|| (ms, Yardstick::of(&truthful))));
            // Nobody can recover a card that was never shown, so a false pass is mended by naming who had one.
            let unnamed = |event: &Event| match event {
                Event::Suggests { asker, cards, replies } if kind == 0 => {
                    let replies = replies.iter().map(|&reply| {
                        if let Reply::Shows(shower, _) = reply { Reply::Shows(shower, None) } else { reply }
                    });
                    Event::Suggests { asker: *asker, cards: *cards, replies: replies.collect() }
                }
                event => event.clone(),
            };
            let is_true = |change: &Change| matches!(change, Change::Event(at, event) if *at == id && unnamed(event) == unnamed(truthful.event(id).unwrap()));
            ranks.push((
                mistakes.suspects.contains(&id),
                mistakes.repairs.iter().position(|repair| is_true(&repair.change)),
            ));
        }
        row(slip, &ranks);
        all.extend(ranks);
    }
    row("all", &all);
    assert!(all.iter().all(|rank| rank.0));
    print_costs("The mistake report, six-player Clue", &costs);
}
