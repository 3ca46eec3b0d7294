//! `judge` against the plain methods, on the same seeded cases.

use whodunit::contest::Contest;
use whodunit::simulate::Played;
use whodunit::{CardSet, Count, Event, Holder, Reply};

use crate::baselines::{Said, enumerate_deals, join_hands};
use crate::positions::{after_turns, first_seat, play, rules};
use crate::{measure, table_head};

fn bits(cards: CardSet) -> u32 {
    cards.iter().map(|card| 1 << card.index()).sum()
}

fn letters(bits: u32, gap: &str) -> String {
    (0..21)
        .filter(|card| bits >> card & 1 == 1)
        .map(|card| char::from(b'A' + card).to_string())
        .collect::<Vec<_>>()
        .join(gap)
}

/// The contest's input, and the baseline's answer with its milliseconds.
fn clue_case(played: &Played, turns: usize) -> (String, String, f64) {
    let me = first_seat(&played.record);
    let own = bits(played.deal.hand(me));
    let mut said = Vec::new();
    let mut lines = Vec::new();
    for (_, event) in after_turns(&played.record, turns).seen_by(me).events() {
        let Event::Suggests { asker, cards, replies } = event else { continue };
        let cards = bits(*cards);
        let mut line = letters(cards, " ");
        for player in (1..4).map(|step| (asker.index() + step) % 4) {
            if let Reply::Shows(shower, card) = replies[0]
                && shower.index() == player
            {
                said.push(Said {
                    player,
                    cards: card.map_or(cards, |card| bits(card.into())),
                    low: 1,
                    high: 3,
                });
                line += &card.map_or(" *".into(), |card| format!(" {}", letters(bits(card.into()), "")));
                break;
            }
            said.push(Said { player, cards, low: 0, high: 0 });
            line += " -";
        }
        lines.push(line);
    }
    let (possible, ms, _) = measure(|| join_hands(own, &said));
    let answer = [0x3F, 0xFC0, 0x1F_F000]
        .map(|kind| letters(possible & kind, ""))
        .map(|cards| if cards.len() == 1 { cards } else { "?".into() });
    (format!("{}\n{}\n{}\n", lines.len(), letters(own, " "), lines.join("\n")), answer.concat(), ms)
}

fn vienna_case(played: &Played, turns: usize) -> (String, String, f64) {
    let hands: Vec<u32> =
        played.record.holders().into_iter().map(|holder: Holder| bits(played.deal.hand(holder))).collect();
    let said = played.record.events().filter_map(|(_, event)| match *event {
        Event::Asks { asked, cards, count: Count::Exactly(count), .. } => {
            Some(Said { player: asked.index(), cards: bits(cards), low: count, high: count })
        }
        _ => None,
    });
    let said: Vec<Said> = said.take(turns).collect();
    let (turn, ms, _) = measure(|| enumerate_deals([hands[0], hands[1], hands[2]], &said));
    let lines: Vec<String> = said
        .iter()
        .map(|said| format!("{} {} {}", said.player + 1, letters(said.cards, ""), said.low))
        .collect();
    let deal: Vec<String> = hands.iter().map(|&hand| letters(hand, "")).collect();
    (
        format!("{}\n{}\n{}\n0\n", said.len(), deal.join(" "), lines.join("\n")),
        turn.map_or("?".into(), |turn| turn.to_string()),
        ms,
    )
}

pub fn against_baselines() {
    println!("Microseconds a case over 200 cases. The judge's time includes reading the input.\n");
    table_head(&["problem", "baseline", "its time", "judge", "ratio"]);
    type Case = fn(&Played, usize) -> (String, String, f64);
    let problems: [(Contest, &str, usize, &str, Case); 2] = [
        (Contest::Clue, "clue", 4, "joining hands", clue_case),
        (Contest::Vienna, "black-vienna-18", 3, "plain enumeration", vienna_case),
    ];
    for (contest, game, players, baseline, case) in problems {
        let mut theirs = 0.0;
        let mut ours = 0.0;
        for seed in 0..200 {
            let (input, expected, baseline_ms) =
                case(&play(&rules(game), players, seed), 2 + seed as usize % 24);
            let (answer, ms, _) = measure(|| contest.judge(input.as_bytes()).unwrap());
            assert_eq!(answer.trim_end(), expected, "{input}");
            (theirs, ours) = (theirs + baseline_ms, ours + ms);
        }
        println!(
            "| {contest:?} | {baseline} | {:.0} | {:.0} | {:.0} |",
            theirs * 5.0,
            ours * 5.0,
            theirs / ours
        );
    }
}
