//! The review of a finished game, from a whole record and from the one that a phone has.

mod common;

use common::{CLUE, log, simulated};
use whodunit::api::{Asker, Outcome, Reviewed};
use whodunit::contest::Contest;
use whodunit::explain::Review;
use whodunit::{Card, Count, Event, EventId, Game, Player, Reply, Viewpoint};

fn reviews(game: &Game) -> Vec<Review> {
    game.view(Viewpoint::Everything).unwrap().review().unwrap().unwrap()
}

fn reviewed(text: &str) -> Reviewed {
    let Outcome::Answer(report) = Asker::new(&log(text), Viewpoint::Everything).unwrap().review() else {
        panic!("no review of\n{text}")
    };
    report
}

fn name_shown_card(game: &mut Game, id: EventId, card: Option<Card>) {
    let Some((_, Event::Suggests { asker, cards, replies })) = game.events().find(|&(other, _)| other == id)
    else {
        return;
    };
    let [Reply::Shows(shower, _)] = replies[..] else { return };
    let event = Event::Suggests { asker: *asker, cards: *cards, replies: vec![Reply::Shows(shower, card)] };
    game.replace(id, event).unwrap();
}

/// The whole record, but for the cards that were shown to `rival`, and every way to fill those in.
fn without_what_was_shown_to(rival: Player, record: &Game) -> (Game, Vec<Game>) {
    let (mut lacking, mut ways) = (record.clone(), vec![record.clone()]);
    for (id, event) in record.events() {
        let Event::Suggests { asker, cards, replies } = event else { continue };
        let [Reply::Shows(shower, _)] = replies[..] else { continue };
        if *asker != rival {
            continue;
        }
        name_shown_card(&mut lacking, id, None);
        let choices = *cards & record.hand(shower).unwrap();
        let filled = |(way, card): (&Game, Card)| {
            let mut way = way.clone();
            name_shown_card(&mut way, id, Some(card));
            way
        };
        ways = ways.iter().flat_map(|way| choices.iter().map(move |card| (way, card))).map(filled).collect();
    }
    (lacking, ways)
}

#[test]
fn cards_that_the_log_lacks_bound_the_moment_as_trying_every_choice_does() {
    let mut with_a_gap = 0;
    for seed in 0..30 {
        let played = simulated("clue", 4, seed);
        let Some(rival) = played.winner else { continue };
        let (lacking, ways) = without_what_was_shown_to(rival, &played.record);
        let moments: Vec<usize> =
            ways.iter().map(|way| reviews(way)[rival.index()].first_certain.unwrap_or(usize::MAX)).collect();
        let review = &reviews(&lacking)[rival.index()];
        let [earliest, first] = [review.earliest, review.first_certain].map(|at| at.unwrap_or(usize::MAX));
        assert_eq!(
            (Some(&earliest), Some(&first)),
            (moments.iter().min(), moments.iter().max()),
            "{lacking}"
        );
        with_a_gap += usize::from(earliest < first);
    }
    assert!(with_a_gap >= 3, "{with_a_gap}");
}

#[test]
fn a_question_that_could_tell_nothing_gets_a_better_one() {
    let report = reviewed(&format!("{CLUE}Ann suggests White, Rope, Study: nobody shows"));
    let [missed] = &report.players.get("Ann").unwrap().better_questions[..] else { panic!("{report:?}") };
    assert_eq!((missed.turn, missed.bits_asked), (1, 0.0));
    // She was in the Study, and the log does not say where else she could have gone.
    assert!(missed.bits > 0.5 && missed.cards.contains(&"Study".into()), "{missed:?}");

    let better = format!("{CLUE}Ann suggests {}: nobody shows", missed.cards.join(", "));
    assert!(reviewed(&better).players.get("Ann").unwrap().better_questions.is_empty());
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
fn the_envelopes_left_at_each_moment_are_those_that_a_count_finds() {
    for (name, players) in [("sleuth", 4), ("sleuth", 6), ("sherlock-13", 4), ("clue", 4)] {
        for seed in 0..3 {
            let record = simulated(name, players, seed).record;
            let review = &reviews(&record)[seed as usize];
            let mut game = record.clone();
            for moment in review.progress.iter().rev() {
                while game.events().next_back().map(|(id, _)| id) != moment.after {
                    game.pop();
                }
                let odds = game.view(Viewpoint::Player(review.player)).unwrap().odds().unwrap().unwrap();
                assert_eq!(moment.envelopes, Some(odds.envelopes().unwrap().len()), "{name}, seed {seed}");
            }
        }
    }
}
