//! One slip of any kind: no mark is false, and the repairs are those that a person would make.

mod common;

use std::collections::HashSet;

use common::{CLUE, Dice, log, simulated};
use whodunit::api::{Asker, NoDeal, Outcome};
use whodunit::simulate::Played;
use whodunit::{CardSet, Count, Event, Game, Holder, Log, Reply, Viewpoint};

fn report(text: &str) -> NoDeal {
    let Outcome::NoDeal(report) = Asker::new(&log(text), Viewpoint::Everything).unwrap().solve(0) else {
        panic!("a deal fits")
    };
    *report
}

/// The log with the value of one header line replaced.
fn with_header(game: &Game, key: &str, value: &str) -> Option<Game> {
    let rewritten = |line: &str| match line.split_once(':') {
        Some((found, _)) if found == key => format!("{key}: {value}\n"),
        _ => format!("{line}\n"),
    };
    Some(Log::parse(&game.to_string().lines().map(rewritten).collect::<String>()).ok()?.game().clone())
}

fn with_one_swapped(game: &Game, cards: CardSet, dice: &mut Dice) -> CardSet {
    (cards - dice.pick(cards)) | dice.pick(game.deck().cards() - cards)
}

fn wrong_cards(game: &Game, key: &str, cards: CardSet, dice: &mut Dice) -> Option<Game> {
    let cards = (!cards.is_empty()).then(|| with_one_swapped(game, cards, dice))?;
    with_header(game, key, &game.deck().names(cards).join(", "))
}

fn wrong_seats(game: &Game, change: impl FnOnce(&mut Vec<(&str, u32)>)) -> Option<Game> {
    let mut seats = game.players().map(|player| (game.name(player), game.size(player))).collect();
    change(&mut seats);
    let seats: Vec<String> = seats.iter().map(|(name, size)| format!("{name} ({size})")).collect();
    with_header(game, "players", &seats.join(", "))
}

fn wrong_event(game: &Game, dice: &mut Dice) -> Option<Game> {
    let (id, event) = dice.pick(game.events().filter(|(_, event)| event.actor().is_some()));
    let someone = dice.pick(game.players());
    let slip = match (event.clone(), dice.below(3)) {
        (Event::Suggests { asker, cards, .. }, 0) => {
            Event::Suggests { asker, cards, replies: vec![Reply::Nobody] }
        }
        (Event::Suggests { asker, cards, .. }, 1) => {
            Event::Suggests { asker, cards, replies: vec![Reply::Shows(someone, None)] }
        }
        (Event::Suggests { asker, cards, replies }, _) => {
            Event::Suggests { asker, cards: with_one_swapped(game, cards, dice), replies }
        }
        (Event::Asks { asker, asked, cards, .. }, 0) => {
            Event::Asks { asker, asked, cards, count: Count::Exactly(dice.below(3) as u32) }
        }
        (Event::Asks { asker, cards, count, .. }, 1) => Event::Asks { asker, asked: someone, cards, count },
        (Event::Asks { asker, asked, cards, count }, _) => {
            Event::Asks { asker, asked, cards: with_one_swapped(game, cards, dice), count }
        }
        _ => return None,
    };
    let mut slipped = game.clone();
    slipped.replace(id, slip).ok().map(|_| slipped)
}

const KINDS: [&str; 6] = ["event", "hand", "face up", "sizes", "two seats", "all seats"];

fn planted(played: &Played, kind: &str, dice: &mut Dice) -> Option<Game> {
    let me = dice.pick(played.record.players());
    let game = &played.record.seen_by(me);
    let [one, other] = [(); 2].map(|()| dice.below(game.players().len()));
    match kind {
        "event" => wrong_event(game, dice),
        "hand" => wrong_cards(game, kind, played.deal.hand(me), dice),
        "face up" => wrong_cards(game, kind, played.deal.hand(Holder::Table), dice),
        "sizes" => wrong_seats(game, |seats| (seats[one].1, seats[other].1) = (seats[other].1, seats[one].1)),
        "two seats" => wrong_seats(game, |seats| seats.swap(one, other)),
        _ => wrong_seats(game, |seats| *seats = dice.shuffled(seats.clone())),
    }
}

/// The game as it stood when the trouble showed.
fn cut_at_the_trouble(mut game: Game) -> Game {
    let mut last = None;
    while game.odds().unwrap().is_none() && game.events().len() > 0 {
        last = Some(game.clone());
        game.pop();
    }
    last.unwrap_or(game)
}

#[test]
fn no_mark_is_false_after_one_slip_of_any_kind() {
    let tables = [("clue", 4), ("clue", 5), ("master-detective", 4), ("black-vienna", 5), ("sleuth", 4)];
    let mut reports = [0; KINDS.len()];
    for (seed, (name, players)) in (0..40).zip(tables.into_iter().cycle()) {
        let played = simulated(name, players, seed);
        let dice = &mut Dice::new(seed);
        for (kind, reports) in KINDS.into_iter().zip(&mut reports) {
            let Some(whole) = planted(&played, kind, dice) else { continue };
            let game = if seed % 2 == 0 { cut_at_the_trouble(whole) } else { whole };
            let Some(mistakes) = game.view(Viewpoint::Everything).unwrap().mistakes().unwrap() else {
                continue;
            };
            let safe = mistakes.safe.unwrap_or_else(|| panic!("no marks for {kind} in\n{game}"));
            for holder in game.holders() {
                // Seats may have moved, so a holder is known by name.
                let truth = played.deal.hand(played.record.parse_holder(game.name(holder)).unwrap());
                let is_true = safe.has(holder).is_subset(truth) && truth.is_subset(safe.may_have(holder));
                assert!(is_true, "{kind}: a false mark for {} in\n{game}", game.name(holder));
            }
            *reports += 1;
        }
    }
    assert!(reports.iter().all(|&reports| reports >= 3), "{KINDS:?} showed {reports:?} times");
}

#[test]
fn any_seat_order_is_put_right_by_the_order_of_the_askers() {
    let mut reports = 0;
    for seed in 0..12 {
        let record = simulated("clue", 5, seed).record;
        let game = record.seen_by(record.players().next().unwrap());
        let shuffled = |seats: &mut Vec<(&str, u32)>| match seed % 2 {
            0 => seats[1..].reverse(),
            _ => drop(seats.splice(1.., Dice::new(seed).shuffled(seats[1..].to_vec()))),
        };
        let slipped = wrong_seats(&game, shuffled).unwrap();
        if slipped.odds().unwrap().is_some() {
            continue;
        }
        let first = &report(&slipped.to_string()).repairs[0];
        let mended = log(&log(&slipped.to_string()).text_with_line(first.line, &first.text));
        assert_eq!(mended.game(), &game, "{}", first.text);
        reports += 1;
    }
    assert!(reports >= 8, "{reports}");
}

#[test]
fn what_i_saw_myself_is_doubted_last() {
    let turns = "Ann suggests White, Wrench, Lounge: Cy shows Wrench\nAnn suggests White, Rope, Hall: Bob shows White";
    let first = &report(&format!("{}{turns}", CLUE.replace("White", "Plum"))).repairs[0];
    assert_eq!(first.text, "Ann suggests White, Wrench, Lounge: Bob skipped, Cy shows Wrench");
}

#[test]
fn taking_back_one_show_keeps_the_passes_of_the_others() {
    let text = "game: master-detective\nplayers: Ann, Bob, Cy, Dee, Eve\nBob has none of Plum, Rope, Studio\n\
        Ann suggests Plum, Rope, Studio: Bob shows, Dee shows";
    let repairs = report(text).repairs;
    let names_neither = |text: &str| !text.contains("Bob shows") && !text.contains("Eve shows");
    let taken_back = repairs.iter().find(|repair| repair.line == 4 && names_neither(&repair.text));
    let mended = log(&log(text).text_with_line(4, &taken_back.unwrap().text));
    let marks = mended.game().odds().unwrap().unwrap().notepad();
    let eve = mended.game().parse_holder("Eve").unwrap();
    assert!(!marks.may_have(eve).contains(mended.game().deck().card("Plum").unwrap()), "{}", mended.text());
}

#[test]
fn no_repair_gives_away_my_turn_or_my_loss() {
    let mine = report(&format!("{CLUE}Bob has Plum\nAnn suggests Plum, Rope, Hall: Cy shows Hall"));
    assert!(mine.repairs.iter().any(|repair| repair.line == 6));
    assert!(mine.repairs.iter().all(|repair| repair.line != 6 || repair.text.starts_with("Ann suggests")));

    let lost = report(&format!("{CLUE}envelope has Plum, Pipe, Hall\nAnn accuses Plum, Pipe, Hall: wrong"));
    assert!(lost.repairs.iter().any(|repair| repair.line == 6));
    assert!(lost.repairs.iter().all(|repair| !repair.text.ends_with("right")));
}

#[test]
fn each_repair_is_a_question_about_a_turn_or_the_deal() {
    let turns = "Bob suggests Plum, Pipe, Hall: nobody shows\nCy suggests Green, Pipe, Hall: Bob shows\n\
        Ann suggests Plum, Rope, Study: Cy shows Plum";
    let repairs = report(&format!("{CLUE}{turns}")).repairs;
    assert!(repairs.iter().all(|repair| repair.question.ends_with('?')), "{repairs:#?}");
    let asked: Vec<&str> = repairs.iter().map(|repair| repair.question.as_str()).collect();
    assert!(asked.contains(&"Turn 3: was it Bob who showed?"), "{asked:#?}");
}

#[test]
fn a_question_that_would_give_a_card_away_says_so() {
    let questions =
        |turns: &str| report(&format!("{CLUE}{turns}")).repairs.into_iter().map(|repair| repair.question);
    let of_my_hand = "Look at your own cards: do you have Plum, and not White?";
    assert!(
        questions("Bob suggests Plum, Pipe, Hall: Ann shows Plum\nBob has White")
            .any(|asked| asked == of_my_hand)
    );
    let of_a_show = "Turn 1, in private: did Bob show Hall, and not Plum?";
    assert!(
        questions("Ann suggests Plum, Rope, Hall: Bob shows Plum\nCy has Plum")
            .any(|asked| asked == of_a_show)
    );
}

#[test]
fn no_two_repairs_ask_the_same_question() {
    for seed in 0..8 {
        let record = simulated("clue", 4, seed).record;
        let game = record.seen_by(record.players().next().unwrap());
        let slipped = wrong_seats(&game, |seats| seats.swap(2, 3)).unwrap();
        // A contradiction of its own, since the seats alone may fit.
        let slip = if slipped.odds().unwrap().is_some() { "Bob has Plum\nCy has Plum" } else { "" };
        let repairs = report(&format!("{slipped}{slip}")).repairs;
        let questions: HashSet<&String> = repairs.iter().map(|repair| &repair.question).collect();
        assert_eq!(questions.len(), repairs.len(), "{repairs:#?}");
    }
}

#[test]
fn i_am_not_asked_whether_i_have_a_card_that_i_was_dealt() {
    let text = "game: clue\nplayers: Ann, Bob, Cy, Dee\nme: Ann\nhand: Plum, Green, Rope, Hall, Study\n\
        Cy suggests Mustard, Rope, Library: Bob shows";
    let repairs = report(text).repairs;
    let mine = repairs.iter().find(|repair| repair.text.ends_with("Ann shows")).unwrap();
    assert_eq!(mine.question, "Turn 1: did you show a card, or should you have?");
}
