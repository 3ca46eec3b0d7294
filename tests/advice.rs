//! Advice: its figures against plain enumeration, and what it may know.

mod common;

use std::collections::{HashMap, HashSet};

use common::{game, log, simulated};
use whodunit::advice::Adviser;
use whodunit::api::{Advice, AdviseError, Asker, Outcome};
use whodunit::{Answering, CardSet, Deal, Game, Holder, Question, Rules, Viewpoint};

const CLUE: &str =
    "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Rope, Knife, Hall, Study\n";

fn adviser(game: &Game) -> Adviser {
    game.view(Viewpoint::Everything).unwrap().adviser(game.me().unwrap()).unwrap().unwrap()
}

fn advice(text: &str, rooms: &str) -> Result<Advice, AdviseError> {
    let log = log(text);
    let rooms = log.game().deck().parse_cards(rooms).unwrap_or_default();
    let Outcome::Answer(advice) = Asker::new(&log, Viewpoint::Everything).unwrap().advise(5, rooms, &[])?
    else {
        panic!()
    };
    Ok(advice)
}

/// Each answer as what the asker learns of each player, with its chance.
fn answers(game: &Game, deal: &Deal, question: Question, form: &str) -> Vec<(Vec<String>, f64)> {
    let mut answers = vec![(Vec::new(), 1.0)];
    for player in
        game.players().skip(1).filter(|&player| question.asked().is_none_or(|asked| asked == player))
    {
        let held = deal.hand(player) & question.cards();
        let parts: Vec<String> = match form {
            "one group" => vec![held.len().to_string()],
            "everyone about a group" => vec![held.is_empty().to_string()],
            "suggestions" if !held.is_empty() => held.iter().map(|card| format!("{card:?}")).collect(),
            _ => vec![format!("{held:?}")],
        };
        let longer = |(start, chance): &(Vec<String>, f64), part: &String| {
            ([&start[..], std::slice::from_ref(part)].concat(), chance / parts.len() as f64)
        };
        answers = answers.iter().flat_map(|start| parts.iter().map(|part| longer(start, part))).collect();
        if form == "suggestions" && !held.is_empty() && game.rules().answering() == Answering::First {
            break;
        }
    }
    answers
}

#[test]
fn bits_and_solves_equal_plain_enumeration_for_every_form_of_question() {
    let forms = [
        ("suggestions", "first"),
        ("suggestions", "everyone"),
        ("one group", "first"),
        ("two groups", "first"),
        ("everyone about a group", "first"),
    ];
    for (form, answering) in forms {
        let game = game(&format!(
            "cards X: a, b, c, d\ncards Y: e, f, g, h, i, j\ngroup early: a, b, c, f, g\ngroup late: b, c, d, g, h\nquestions: {form}\n\
             answering: {answering}\nplayers: Ann, Bob, Cy, Dee\nme: Ann\nhand: a, e\nBob has some of b, f\nCy has none of c, j"
        ));
        let odds = game.odds().unwrap().unwrap();
        let deals: HashSet<Deal> = odds.samples(0).take(10_000).collect();
        assert_eq!(deals.len() as u128, odds.deals());
        for question in game.questions(game.me().unwrap()) {
            let mut joint: HashMap<(Vec<String>, CardSet), f64> = HashMap::new();
            for deal in &deals {
                for (answer, chance) in answers(&game, deal, question, form) {
                    *joint.entry((answer, deal.hand(Holder::Envelope))).or_default() +=
                        chance / deals.len() as f64;
                }
            }
            let (mut bits, mut solves) = (0.0, 0.0);
            for ((answer, envelope), &chance) in &joint {
                let of_answer: f64 =
                    joint.iter().filter(|entry| entry.0.0 == *answer).map(|entry| entry.1).sum();
                let of_envelope: f64 =
                    joint.iter().filter(|entry| entry.0.1 == *envelope).map(|entry| entry.1).sum();
                bits += chance * (chance / of_answer / of_envelope).log2();
                solves += if chance == of_answer { chance } else { 0.0 };
            }
            let worth = adviser(&game).worth(question).unwrap();
            assert!(
                (worth.bits - bits).abs() < 1e-9
                    && (worth.solves - solves).abs() < 1e-9
                    && worth.errors.is_none(),
                "{form}: {worth:?}, {bits}, {solves}"
            );
        }
    }
}

#[test]
fn two_deals_that_look_alike_from_one_seat_get_the_same_advice() {
    let world = |bob: &str, shown: &str| {
        format!(
            "{CLUE}hand Bob: {bob}\nAnn suggests White, Rope, Hall: Bob shows White\nCy suggests Scarlet, Wrench, Lounge: Bob shows {shown}\nBob shows Cy: {shown}"
        )
    };
    let worlds = [
        world("White, Scarlet, Revolver, Kitchen, Library, Ballroom", "Scarlet"),
        world("White, Mustard, Wrench, Lounge, Candlestick, Dining Room", "Wrench"),
    ];
    let [one, other] = worlds.map(|text| serde_json::to_string(&advice(&text, "").unwrap()).unwrap());
    assert_eq!(one, other);
}

#[test]
fn every_legal_question_of_every_game_is_ranked() {
    for name in Rules::built_in_names() {
        let record = simulated(name, *Rules::built_in(name).unwrap().seats().start(), 1).record;
        let mut game = record.seen_by(record.players().next().unwrap());
        let later = 0..game.events().len() * 2 / 3;
        later.for_each(|_| drop(game.pop()));
        let (adviser, questions) = (adviser(&game), game.questions(game.me().unwrap()));
        let ranked = adviser.rank(&questions);
        assert_eq!(
            (ranked.len(), ranked.iter().collect::<HashSet<_>>()),
            (questions.len(), questions.iter().collect())
        );
        let [best, worst] =
            [ranked[0], ranked[ranked.len() - 1]].map(|question| adviser.worth(question).unwrap().bits);
        assert!(best > worst, "{name}: {best} against {worst}");
    }
}

#[test]
fn advice_keeps_to_the_rooms_in_reach_and_the_questions_on_offer() {
    let within = advice(CLUE, "Lounge, Hall").unwrap();
    assert!(
        within.rooms.is_empty()
            && within.questions.iter().all(|question| ["Lounge", "Hall"].contains(&&*question.cards[2]))
    );
    assert_eq!(advice(CLUE, "").unwrap().rooms.len(), 3);
    let log = log("game: black-vienna\nplayers: Ann, Bob, Cy\nme: Ann\nhand: ABCDEFGH");
    let among = |cards| {
        Asker::new(&log, Viewpoint::Everything).unwrap().advise(
            9,
            CardSet::EMPTY,
            &[log.game().deck().parse_cards(cards).unwrap()],
        )
    };
    assert!(matches!(among("KMU"), Ok(Outcome::Answer(advice)) if advice.questions.len() == 2));
    assert_eq!(among("XYZ").err(), Some(AdviseError::NoSuchQuestion("X, Y and Z".into())));
}

#[test]
fn a_rival_is_shown_the_card_that_they_have_seen() {
    let asked = format!("{CLUE}Cy suggests White, Rope, Lounge: Ann shows Rope\n");
    let again = advice(&format!("{asked}Cy suggests Plum, Rope, Hall"), "").unwrap();
    assert_eq!(
        (again.show.as_deref(), again.seen.get("Cy").unwrap()),
        (Some("Rope"), &vec!["Rope".to_owned()])
    );
    assert_eq!(advice(&asked, "").unwrap().show, None);
    assert_eq!(advice(&format!("{asked}Cy suggests White, Wrench, Lounge"), "").unwrap().show, None);
}

#[test]
fn rivals_count_what_they_saw_out_of_sight() {
    let start = "cards X: a, b, c, d\nhidden: 1\nplayers: Ann, Bob, Cy\nme: Ann\nhand: a\nAnn has a\n";
    assert_eq!(advice(start, "").unwrap().rivals.get("Bob"), Some(&0.0));
    let peeked = advice(&format!("{start}Cy shows Bob: 1 card"), "").unwrap();
    assert_eq!((peeked.rivals.get("Bob"), peeked.rivals.get("Cy")), (Some(&1.0), Some(&0.0)));
}

#[test]
fn a_gamble_is_advised_only_when_a_rival_is_about_to_win_and_the_turn_is_passing() {
    let narrowed = format!(
        "{CLUE}Bob shows Ann: White, Scarlet, Wrench, Kitchen, Library\nCy shows Ann: Mustard, Revolver, Lead Pipe, Lounge, Ballroom\n"
    );
    let (question, exposed) =
        ("Ann suggests Plum, Rope, Hall: nobody shows\n", "envelope shows Bob: 3 cards\n");
    let now = |events: &[&str]| advice(&format!("{narrowed}{}", events.concat()), "").unwrap().accuse.now;
    assert_eq!([now(&[question]), now(&[exposed]), now(&[exposed, question])], [false, false, true]);
}

#[test]
fn among_thousands_of_envelopes_a_finalist_has_nearly_the_most_bits() {
    for seed in 0..3 {
        let record = simulated("black-vienna", 6, seed).record;
        let mut game = record.seen_by(record.players().next().unwrap());
        let later = 16..game.events().len();
        later.for_each(|_| drop(game.pop()));
        let adviser = adviser(&game);
        let ranked = adviser.rank(&game.questions(game.me().unwrap()));
        let bits: Vec<f64> = ranked.iter().map(|&question| adviser.worth(question).unwrap().bits).collect();
        let best_finalist = bits[..12].iter().copied().fold(0.0, f64::max);
        assert!(bits.iter().all(|other| best_finalist > 0.85 * other), "seed {seed}: {bits:?}");
    }
}

#[test]
fn a_deck_with_too_many_suggestions_to_list_still_allows_each() {
    let cards = |kind| (0..10).map(|card| format!("{kind}{card}")).collect::<Vec<_>>().join(", ");
    let kinds = ["a", "b", "c", "d", "e"].map(|kind| format!("cards {kind}: {}\n", cards(kind))).concat();
    let text = format!("{kinds}players: Ann (1), Bob, Cy\nme: Ann\nhand: a0");
    assert_eq!(advice(&text, "a9").unwrap().questions[0].cards[0], "a9");
    let log = log(&text);
    let last = log.game().deck().parse_cards("a9 b9 c9 d9 e9").unwrap();
    let outcome = Asker::new(&log, Viewpoint::Everything).unwrap().advise(5, CardSet::EMPTY, &[last, last]);
    assert!(matches!(outcome, Ok(Outcome::Answer(advice)) if advice.questions.len() == 1));
}

#[test]
fn advice_knows_a_room_from_a_weapon_and_who_is_out() {
    assert_eq!(advice(CLUE, "Rope").err(), Some(AdviseError::NotARoom("Rope".into())));
    let playing = |event: &str| advice(&format!("{CLUE}{event}"), "").unwrap().playing;
    let events = [
        "Bob accuses White, Wrench, Lounge: wrong",
        "Ann accuses White, Wrench, Lounge: wrong",
        "Bob accuses White, Wrench, Lounge: right",
    ];
    assert_eq!(events.map(playing), [true, false, false]);
}
