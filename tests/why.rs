//! Every certain cell gets an argument that a separate checker accepts.

mod checker;
mod common;

use std::collections::HashSet;

use common::{example, game, log, simulated};
use whodunit::explain::{Argument, Certainties, Rule, Why};
use whodunit::{Card, CardSet, Game, Holder, Rules, Viewpoint};

fn why(game: &Game, card: Card, holder: Holder) -> Why {
    game.view(Viewpoint::Everything).unwrap().why(card, Some(holder)).unwrap().unwrap()
}

fn argument(text: &str, card: &str, holder: &str) -> Argument {
    let game = game(text);
    let Why::Certain(argument) =
        why(&game, game.deck().card(card).unwrap(), game.parse_holder(holder).unwrap())
    else {
        panic!("open")
    };
    checker::check(&game, &argument).unwrap();
    argument
}

fn rules_of(argument: &Argument) -> Vec<Rule> {
    argument.steps.iter().map(|step| step.rule).collect()
}

#[test]
fn every_cell_of_every_game_is_explained_or_shown_open() {
    let mut rules_met = HashSet::new();
    for (name, seed) in Rules::built_in_names().flat_map(|name| (0..6).map(move |seed| (name, seed))) {
        let seats = Rules::built_in(name).unwrap().seats();
        let record = simulated(name, (*seats.start() + seed as usize % 4).min(*seats.end()), seed).record;
        let mut game = record.seen_by(record.players().next().unwrap());
        let later = 0..1 + game.events().len() * seed as usize / 12;
        later.for_each(|_| drop(game.pop()));
        let odds = game.odds().unwrap().unwrap();
        for (card, holder) in game
            .deck()
            .cards()
            .iter()
            .flat_map(|card| game.holders().into_iter().map(move |holder| (card, holder)))
        {
            match why(&game, card, holder) {
                Why::Certain(argument) => {
                    checker::check(&game, &argument)
                        .unwrap_or_else(|fault| panic!("{fault}\n{argument:#?}\n{game}"));
                    let claim = argument.steps.last().unwrap().claim.as_ref().unwrap();
                    assert_eq!((claim.holder, claim.cards), (holder, card.into()));
                    assert_eq!(odds.count(card, holder), odds.deals() * u128::from(*claim.count.end()));
                    rules_met.extend(rules_of(&argument));
                }
                Why::Open { with, without, .. } => {
                    assert!(with.hand(holder).contains(card) && !without.hand(holder).contains(card));
                    assert!((1..odds.deals()).contains(&odds.count(card, holder)));
                }
                other => panic!("{other:?}"),
            }
        }
    }
    assert_eq!(
        rules_met.len(),
        11,
        "the games should exercise every rule but the difference and the last resort: {rules_met:?}"
    );
}

#[test]
fn the_checker_refuses_a_step_with_a_ground_missing_or_its_claim_turned() {
    let game = game(&example("finished"));
    let game = game.seen_by(game.players().next().unwrap());
    for card in game.odds().unwrap().unwrap().notepad().has(Holder::Envelope) {
        let Why::Certain(sound) = why(&game, card, Holder::Envelope) else { panic!("open") };
        let (mut bare, mut turned) = (sound.clone(), sound.clone());
        bare.steps.last_mut().unwrap().marks.pop();
        turned.steps.last_mut().unwrap().claim.as_mut().unwrap().count = 0..=0;
        assert_eq!(
            [&sound, &bare, &turned].map(|argument| checker::check(&game, argument).is_ok()),
            [true, false, false]
        );
    }
}

const SIX: &str = "game: clue\nplayers: Ann, Bob, Cy, Dee, Eve, Fay\n";

#[test]
fn known_patterns_take_one_step() {
    let shared = format!("{SIX}Bob has some of Plum, Rope\nCy has some of Plum, Rope");
    assert_eq!(rules_of(&argument(&shared, "Rope", "Dee")), [Rule::SharedCards]);
    let crowded =
        format!("{SIX}Bob has some of Plum, Rope\nBob has some of Green, Hall\nBob has some of Knife, Study");
    assert_eq!(rules_of(&argument(&crowded, "White", "Bob")), [Rule::SpokenFor]);
    let short = format!(
        "{SIX}Bob has 3 of Plum, Green, Rope, Knife, Hall\nBob has 1 of Plum, Green\nBob has 1 of Rope, Knife"
    );
    assert_eq!(rules_of(&argument(&short, "Hall", "Bob")), [Rule::MakingUp]);
    assert_eq!(
        rules_of(&argument(&format!("{SIX}Bob has Plum, Rope, Hall"), "White", "Bob")),
        [Rule::NoRoomLeft]
    );
}

#[test]
fn a_case_split_is_a_refuted_supposition() {
    let text =
        format!("{SIX}Bob has some of Plum, Rope\nBob has some of Plum, Hall\nCy has some of Rope, Hall");
    let rules = rules_of(&argument(&text, "Plum", "Bob"));
    assert_eq!((rules[0], rules[rules.len() - 1]), (Rule::Suppose, Rule::Refuted));
}

#[test]
fn the_words_cite_lines_and_speak_to_the_player() {
    let log = log(&format!(
        "{SIX}me: Ann\nhand: Plum, Knife, Study\nBob suggests Green, Rope, Lounge: Dee shows\nBob suggests Plum, Rope, Hall: Cy shows"
    ));
    let hall = argument(log.text(), "Hall", "Cy").in_words(log.game(), |event| log.line_of(event).unwrap());
    let expected = "Cy showed one of Plum, Rope and Hall on line 6. You were dealt Plum. Cy passed on line 5, so Cy has no Rope. So Cy has Hall.";
    assert_eq!(hall, [expected]);
}

#[test]
fn differences_spare_suppositions() {
    let text = "game: sleuth
        players: Ann, Bob, Cy, Dee
        face up: red-opal-solitaire, green-opal-solitaire, yellow-diamond-pair
        hand Ann: red-opal-pair, red-opal-cluster, blue-pearl-pair, blue-opal-solitaire, green-diamond-pair, \
            green-diamond-cluster, yellow-diamond-solitaire, yellow-opal-cluster
        Dee has none of diamond cluster, opal cluster
        Dee has 3 of solitaire
        Cy has 2 of pearl cluster
        Cy has 3 of pair
        Bob has 3 of pearl
        Bob has 1 of pearl solitaire";
    let rules = rules_of(&argument(text, "red-pearl-pair", "envelope"));
    assert_eq!(rules, [Rule::Difference, Rule::Difference, Rule::SharedCards]);
}

/// The winner's view of simulated games, a little before their end.
fn late_games() -> impl Iterator<Item = Game> {
    Rules::built_in_names().flat_map(|name| (0..4).map(move |seed| (name, seed))).map(|(name, seed)| {
        let played = simulated(name, 4.min(*Rules::built_in(name).unwrap().seats().end()), seed);
        let mut game = played.record.seen_by(played.winner.or(played.record.players().next()).unwrap());
        (0..=seed).for_each(|_| drop(game.pop()));
        game
    })
}

#[test]
fn one_argument_covers_all_that_is_certain_of_the_envelope_or_of_a_card() {
    for game in late_games() {
        let view = game.view(Viewpoint::Everything).unwrap();
        let marks = game.odds().unwrap().unwrap().notepad();
        let envelope = view.why_envelope().unwrap().unwrap();
        let check = |certain: &Certainties| {
            assert_eq!(certain.claims.is_empty(), certain.argument.steps.is_empty());
            if !certain.claims.is_empty() {
                checker::check(&game, &certain.argument).unwrap_or_else(|fault| panic!("{fault}\n{game}"));
            }
        };
        check(&envelope);
        let ticks: CardSet = envelope.claims.iter().map(|claim| claim.cards).collect();
        assert_eq!(ticks, marks.has(Holder::Envelope));

        for card in game.deck().cards().iter().step_by(5) {
            let ruled_out = view.why_ruled_out(card).unwrap().unwrap();
            check(&ruled_out);
            for player in game.players() {
                let is_claimed = ruled_out.claims.iter().any(|claim| claim.holder == player.into());
                assert_eq!(is_claimed, !marks.may_have(player).contains(card));
            }
        }
    }
}

#[test]
fn no_sentence_has_a_gap_and_every_sum_adds_up() {
    let mut sums = 0;
    for game in late_games() {
        let view = game.view(Viewpoint::Everything).unwrap();
        let arguments = game.deck().cards().iter().map(|card| view.why_ruled_out(card).unwrap().unwrap());
        for step in arguments.flat_map(|certain| certain.argument.by_turns(&game)) {
            assert!(
                ["  ", " .", " ,", ": ;", "()", " 0 cards"].iter().all(|gap| !step.contains(gap)),
                "{step}"
            );
            let words: Vec<&str> = step.split([' ', ',', '.']).collect();
            for equals in (0..words.len()).filter(|&place| words[place] == "=") {
                let number = |place: usize| words[place].parse::<i32>().unwrap();
                let (mut place, mut total) = (equals - 1, 0);
                while let sign @ ("+" | "−") = words[place - 1] {
                    total += if sign == "+" { number(place) } else { -number(place) };
                    place -= 2;
                }
                assert_eq!(number(place) + total, number(equals + 1), "{step}");
                sums += 1;
            }
        }
    }
    assert!(sums > 100, "{sums}");
}

#[test]
fn a_counting_step_shows_its_sum() {
    let in_words = |events: &str, card, holder| {
        let text = format!("{SIX}{events}");
        argument(&text, card, holder).by_turns(&game(&text)).concat()
    };
    let crowded = "Bob has some of Plum, Rope\nBob has some of Green, Hall\nBob has some of Knife, Study";
    assert!(
        in_words(crowded, "White", "Bob").contains("1 + 1 + 1 = 3 cards, which is all that Bob can have")
    );
    let shared = "Bob has some of Plum, Rope\nCy has some of Plum, Rope";
    assert!(in_words(shared, "Rope", "Dee").contains("1 + 1 = 2 of Plum and Rope, which is all of them"));
}

#[test]
fn a_full_hand_is_counted_once_however_many_cards_it_rules_out() {
    let game = game(&format!(
        "{SIX}Bob has Plum\nBob has Rope\nBob has Hall\nAnn has none of White, Knife\nCy has none of White, Knife\n\
         Dee has none of White, Knife\nEve has none of White, Knife\nFay has none of White, Knife"
    ));
    let certain = game.view(Viewpoint::Everything).unwrap().why_envelope().unwrap().unwrap();
    let steps = certain.argument.by_turns(&game);
    assert_eq!(steps[2], "For the same reason as in step 1, Bob has no Knife.", "{steps:#?}");
}

#[test]
fn an_open_card_is_asked_of_the_envelope_if_it_may_be_there() {
    let game = game(&format!("{SIX}envelope has none of Rope"));
    let view = game.view(Viewpoint::Everything).unwrap();
    for card in game.deck().cards() {
        let Some(Why::Open { holder, .. }) = view.why(card, None).unwrap() else { panic!("certain") };
        assert_eq!(holder == Holder::Envelope, game.deck().name(card) != "Rope");
    }
}
