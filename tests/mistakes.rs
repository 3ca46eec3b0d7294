//! Logs with planted slips, and the review of finished games.

mod checker;
mod common;

use common::{Dice, log, simulated};
use whodunit::api::{Asker, NoDeal, Outcome};
use whodunit::contest::Contest;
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
fn review_agrees_with_the_vienna_judge() {
    let mut answers = Vec::new();
    for seed in 0..40 {
        let played = simulated("black-vienna-18", 3, seed);
        let letters = |cards| played.record.deck().names(cards).concat();
        let turns = played.record.events().filter_map(|(_, event)| match *event {
            Event::Asks { asked, cards, count: Count::Exactly(count), .. } => {
                Some(format!("{} {} {count}", asked.index() + 1, letters(cards)))
            }
            _ => None,
        });
        let turns: Vec<String> = turns.take(18).collect();
        let hands: Vec<String> =
            played.record.holders().into_iter().map(|holder| letters(played.deal.hand(holder))).collect();
        let input = format!("{}\n{}\n{}\n", turns.len(), hands.join(" "), turns.join("\n"));
        let game = Contest::Vienna.games(input.as_bytes()).unwrap().remove(0);
        let reviews = game.view(Viewpoint::Everything).unwrap().review().unwrap().unwrap();
        let first = reviews.iter().filter_map(|review| review.first_certain).min();
        assert_eq!(
            first.map_or("?\n".into(), |turn| format!("{turn}\n")),
            Contest::Vienna.judge(input.as_bytes()).unwrap()
        );
        answers.push(first.is_some());
    }
    assert!(answers.contains(&true) && answers.contains(&false));
}

#[test]
fn review_counts_wasted_turns_and_missing_cards_but_no_lucky_accusation() {
    let text = "cards Who: a, b, c, d, e\nhidden: 1\nplayers: Ann, Bob\nhand Ann: a, b\nhand Bob: c, d\n\
        Ann suggests c: Bob shows\nBob suggests a: Ann shows a\nAnn suggests e: nobody shows\nAnn suggests d: Bob shows d\n";
    let Outcome::Answer(report) = Asker::new(&log(text), Viewpoint::Everything).unwrap().review() else {
        panic!()
    };
    let ann = report.players.get("Ann").unwrap();
    assert_eq!(
        (report.first_certain.get("Ann"), report.first_certain.get("Bob")),
        (Some(&Some(8)), Some(&None))
    );
    assert_eq!((ann.turns_after, &ann.unrecorded), (1, &vec![6]));
    assert_eq!(
        ann.progress.iter().map(|moment| moment.envelopes.unwrap()).collect::<Vec<_>>(),
        [3, 2, 2, 1, 1]
    );
    let lucky = log(&format!("{text}Bob accuses e: right"));
    let Outcome::Answer(report) = Asker::new(&lucky, Viewpoint::Everything).unwrap().review() else {
        panic!()
    };
    assert_eq!(report.first_certain.get("Bob"), Some(&None));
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
