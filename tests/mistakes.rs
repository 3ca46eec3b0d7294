//! Logs with planted slips.

mod checker;
mod common;

use common::{Dice, log, simulated};
use whodunit::api::{Asker, NoDeal, Outcome};
use whodunit::{Count, Event, EventId, Game, Holder, Log, Rules, Viewpoint};

fn fits(game: &Game) -> bool {
    game.odds().unwrap().is_some()
}

fn keeping(game: &Game, keep: impl Fn(EventId) -> bool) -> Game {
    let mut kept = game.clone();
    game.events().filter(|&(id, _)| !keep(id)).for_each(|(id, _)| drop(kept.remove(id)));
    kept
}

fn report(log: &Log) -> NoDeal {
    let Outcome::NoDeal(report) = Asker::new(log, Viewpoint::Everything).unwrap().solve(0) else {
        panic!("a deal fits")
    };
    *report
}

#[test]
fn a_planted_slip_is_found_explained_and_repaired_in_every_game() {
    let mut contradictions = 0;
    for (name, seed) in Rules::built_in_names().flat_map(|name| (0..16).map(move |seed| (name, seed))) {
        let seats = Rules::built_in(name).unwrap().seats();
        let (played, dice) = (simulated(name, 4.min(*seats.end()), seed), &mut Dice::new(seed));
        let mut game = played.record.seen_by(played.record.players().next().unwrap());
        let turns = game.events().filter(|(_, event)| event.actor().is_some());
        let (planted, event) = dice.pick(turns.map(|(id, event)| (id, event.clone())));
        let slip = match event {
            Event::Suggests { cards, replies, .. } => {
                Event::Suggests { asker: dice.pick(game.players()), cards, replies }
            }
            Event::Asks { asker, asked, cards, .. } => {
                Event::Asks { asker, asked, cards, count: Count::Exactly(dice.below(3) as u32) }
            }
            _ => continue,
        };
        if game.replace(planted, slip).is_err() || fits(&game) {
            continue;
        }
        contradictions += 1;
        let mistakes = game.view(Viewpoint::Everything).unwrap().mistakes().unwrap().unwrap();
        let conflict = keeping(&game, |id| mistakes.conflict.contains(&id));
        assert!(
            !fits(&conflict)
                && mistakes.conflict.iter().all(|&out| fits(&keeping(&conflict, |id| id != out)))
        );
        assert!(fits(&keeping(&game, |id| Some(&id) < mistakes.conflict.last())));
        checker::check(&game, &mistakes.argument).unwrap_or_else(|fault| panic!("{fault}\n{game}"));
        assert!(
            mistakes.argument.steps.last().unwrap().claim.is_none() && mistakes.suspects.contains(&planted)
        );
        for (id, _) in game.events() {
            assert_eq!(mistakes.suspects.contains(&id), fits(&keeping(&game, |other| other != id)));
        }
        let safe = mistakes.safe.unwrap();
        let is_true = |holder: Holder| {
            safe.has(holder).is_subset(played.deal.hand(holder))
                && played.deal.hand(holder).is_subset(safe.may_have(holder))
        };
        assert!(game.holders().into_iter().all(is_true));
        let log = log(&game.to_string());
        let report = report(&log);
        assert!(report.suspects.iter().all(|&line| report.repairs.iter().any(|repair| repair.line == line)));
        assert!(
            report
                .repairs
                .iter()
                .all(|repair| fits(common::log(&log.text_with_line(repair.line, &repair.text)).game()))
        );
    }
    assert!(contradictions > 40, "only {contradictions} slips showed");
}

#[test]
fn two_wrong_lines_leave_no_suspect() {
    let report = report(&log("game: clue\nplayers: A, B, C\nA has Plum\nB has Plum\nA has Rope\nC has Rope"));
    assert_eq!(
        (report.conflict, report.suspects, report.pairs),
        (vec![3, 4], vec![], vec![[3, 5], [3, 6], [4, 5], [4, 6]])
    );
}

#[test]
fn a_safe_mark_holds_without_any_one_of_very_many_suspects() {
    let cards = |kind: &str| (0..11).map(|card| format!("{kind}{card}")).collect::<Vec<_>>().join(", ");
    let wrong: String =
        (0..121).map(|pair| format!("A accuses x{}, y{}: wrong\n", pair / 11, pair % 11)).collect();
    let report =
        report(&log(&format!("cards X: {}\ncards Y: {}\nplayers: A, B\n{wrong}", cards("x"), cards("y"))));
    assert_eq!(report.suspects.len(), 121);
    assert!(report.marks.unwrap().iter().all(|(_, marks)| marks.get("envelope") == Some(&None)));
}

#[test]
fn the_header_is_named_when_it_could_be_the_culprit() {
    let header = |events: &str| report(&log(&format!("game: clue\nplayers: A, B, C, D\n{events}"))).header;
    assert_eq!(header("D has Plum, Green, Rope, Hall, Study"), ["the hand sizes"]);
    assert_eq!(header("B has Rope\nA suggests Plum, Rope, Hall: C shows"), ["the seat order"]);
    assert_eq!(header("hand A: Plum, Green, Rope, Hall, Study\nB has Rope"), ["a card of A's hand"]);
    assert!(header("A has Plum\nB has Plum").is_empty());
}

#[test]
fn a_slip_that_splits_a_question_to_everyone_is_noted_and_its_repair_comes_first() {
    let header = "game: sherlock-13\nplayers: Ann, Bob, Cy, Dee\nme: Ann\nhand: Adler, Gregson, Moran\n";
    let answers =
        ["Bob asks Cy about skull: none", "Bob asks Dee about skull: some", "Bob asks Ann about skull: some"];
    for slip in ["Bob asks Ann about eye: some", "Bob asks Ann about skull: 1"] {
        for place in 0..answers.len() {
            let with = |line| {
                let mut lines = answers[..2].to_vec();
                lines.insert(place, line);
                log(&format!("{header}{}", lines.join("\n")))
            };
            assert!(with(answers[2]).notes().is_empty());
            let split = with(slip);
            assert_eq!(split.notes()[0].code(), "answers_missing", "{}", split.text());
            assert_eq!(report(&split).repairs[0].text, answers[2], "{}", split.text());
        }
    }
}
