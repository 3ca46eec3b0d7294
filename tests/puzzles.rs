//! A puzzle has one answer and is of its level. What its turns say is read from its prompt, as a stranger would.

mod checker;
mod common;

use checker::{Bound, all};
use common::{example, game, send};
use serde_json::{Value, json};
use whodunit::api::{Puzzle, Puzzles};
use whodunit::explain::Rule;
use whodunit::{Budget, CardSet, Game, Holder, Rulebook, Rules, Viewpoint};

const SMALL_DECKS: [(&str, usize); 4] = [
    (
        "cards Who: Abe, Bea, Cal, Dot\ncards What: Egg, Fig, Gum, Ham\ncards Where: Inn, Jail, Keep, Loft, Mill",
        4,
    ),
    (
        "cards Who: Abe, Bea, Cal, Dot, Eli, Flo\ncards What: Egg, Fig, Gum, Ham, Ice, Jam\n\
         answering: everyone\nodd cards: face down",
        4,
    ),
    ("cards Spy: A, B, C, D, E, F, G, H, I, J, K, L\nhidden: 2\nquestions: any 3 cards", 4),
    ("game: sherlock-13", 4),
];

fn make(rules: &Rules, players: Option<usize>, level: u32, extra: usize, seed: u64) -> Puzzle {
    let puzzles = Puzzles::new(rules.clone(), level, players).unwrap().extra(extra).unwrap();
    puzzles.make(seed, &Budget::default()).unwrap_or_else(|error| panic!("{error}: {}", rules.about()))
}

fn rules_of(header: &str) -> Rules {
    Rulebook::from_bytes(header.as_bytes()).unwrap().rules
}

fn names(list: &str) -> impl Iterator<Item = &str> {
    list.split(", ").flat_map(|part| part.split(" and "))
}

fn cards(game: &Game, phrase: &str) -> CardSet {
    let group = |name| game.deck().groups().iter().find(|group| group.name() == name).unwrap().cards();
    match phrase.strip_prefix("the ").and_then(|rest| rest.strip_suffix(" cards")) {
        Some(groups) => groups.split(' ').map(group).fold(game.deck().cards(), |both, group| both & group),
        None => names(phrase).map(|name| game.deck().card(name).unwrap()).collect(),
    }
}

/// What one line of a prompt says.
fn told(game: &Game, line: &str) -> Vec<Bound> {
    let holder = |name: &str| Holder::from(game.player(name).unwrap());
    let mut subject = CardSet::EMPTY;
    let mut bounds = Vec::new();
    for sentence in line.trim_end_matches('.').split(". ") {
        if let Some((_, about)) = sentence.split_once(" suggested ").or(sentence.split_once(" about ")) {
            subject = cards(game, about);
        } else if let Some((_, seen)) = sentence.split_once(" saw that the pile has ") {
            bounds.push(all(Holder::Pile, cards(game, seen)));
        } else if let Some((players, said)) = sentence.split_once(" had ") {
            let (count, shown) = said.split_once(", and showed ").unwrap_or((said, ""));
            let (low, high) = match count {
                "none" => (0, 0),
                "some" => (1, subject.len()),
                number => (number.parse().unwrap(), number.parse().unwrap()),
            };
            bounds.extend(names(players).map(|name| (holder(name), subject, low, high)));
            bounds.extend((!shown.is_empty()).then(|| all(holder(players), cards(game, shown))));
        } else if let Some((player, card)) = sentence.split_once(" showed ") {
            let some = (holder(player), subject, 1, subject.len());
            bounds.push(if card == "a card" { some } else { all(holder(player), cards(game, card)) });
        } else {
            assert!(sentence.starts_with("Turn "), "{sentence}");
        }
    }
    bounds
}

/// For each event of the log: its line of the prompt, and what that says.
fn happenings(game: &Game, puzzle: &Puzzle) -> Vec<(String, Vec<Bound>)> {
    let (_, rest) = puzzle.prompt.split_once("What happened:\n").unwrap();
    let lines = rest.lines().take_while(|line| !line.is_empty());
    lines.map(|line| (line.into(), told(game, line))).collect()
}

/// Every envelope of a deal that keeps to `bounds`, by trying each holder for each card.
fn envelopes(game: &Game, bounds: &[Bound]) -> Vec<CardSet> {
    fn place(rest: CardSet, hands: &mut [(Holder, CardSet)], bounds: &[Bound], found: &mut Vec<CardSet>) {
        let hand = |holder| hands.iter().find(|hand| hand.0 == holder).map_or(CardSet::EMPTY, |hand| hand.1);
        let can_hold = |&(holder, cards, low, high): &Bound| {
            let held = (hand(holder) & cards).len();
            held <= high && held + (rest & cards).len() >= low
        };
        if !bounds.iter().all(can_hold) {
            return;
        }
        let Some(card) = rest.first() else {
            found.extend(Some(hand(Holder::Envelope)).filter(|envelope| !found.contains(envelope)));
            return;
        };
        for seat in 0..hands.len() {
            hands[seat].1 |= card;
            place(rest - card, hands, bounds, found);
            hands[seat].1 -= card;
        }
    }
    let mut hands: Vec<_> = game.holders().into_iter().map(|holder| (holder, CardSet::EMPTY)).collect();
    let mut found = Vec::new();
    place(game.deck().cards(), &mut hands, bounds, &mut found);
    found
}

/// The cards that one fact at a time puts in the envelope.
fn by_single_steps(game: &Game, bounds: &[Bound]) -> CardSet {
    let mut places: Vec<Vec<Holder>> = game.deck().cards().iter().map(|_| game.holders()).collect();
    let those = |places: &[Vec<Holder>], cards: CardSet, test: &dyn Fn(&[Holder]) -> bool| -> CardSet {
        cards.iter().filter(|card| test(&places[card.index()])).collect()
    };
    loop {
        let before = places.clone();
        for &(holder, cards, low, high) in bounds {
            let held = those(&places, cards, &|places| places == [holder]);
            let possible = those(&places, cards, &|places| places.contains(&holder));
            for card in possible - held {
                if held.len() == high {
                    places[card.index()].retain(|&other| other != holder);
                } else if possible.len() == low {
                    places[card.index()] = vec![holder];
                }
            }
        }
        if places == before {
            return those(&places, game.deck().cards(), &|places| places == [Holder::Envelope]);
        }
    }
}

/// The set-up, and the happenings that `is_kept` picks by their lines.
fn known(game: &Game, puzzle: &Puzzle, is_kept: impl Fn(&str) -> bool) -> Vec<Bound> {
    let kept = happenings(game, puzzle).into_iter().filter(|(line, _)| is_kept(line));
    checker::setup(game).into_iter().chain(kept.flat_map(|(_, bounds)| bounds)).collect()
}

fn answer_of(game: &Game, puzzle: &Puzzle) -> CardSet {
    puzzle.answer.iter().map(|name| game.deck().card(name).unwrap()).collect()
}

#[track_caller]
fn assert_of_its_level(puzzle: &Puzzle) {
    let game = game(&puzzle.log);
    let answer = answer_of(&game, puzzle);
    let found = game.view(Viewpoint::Everything).unwrap().why_envelope().unwrap().unwrap();
    assert_eq!(found.claims.iter().map(|claim| claim.cards).collect::<CardSet>(), answer);
    let said = happenings(&game, puzzle);
    let said_at = |event| said[game.events().position(|(id, _)| id == event).unwrap()].1.clone();
    checker::check_against(&game, &found.argument, said_at).unwrap();
    assert_eq!(json!(puzzle.steps), send(json!({"command": "why", "log": puzzle.log}))["steps"]);

    let steps = &found.argument.steps;
    let few = answer.len() as usize + 2;
    let is_easy = by_single_steps(&game, &known(&game, puzzle, |_| true)) == answer;
    let supposes = steps.iter().any(|step| step.rule == Rule::Suppose);
    let level = match (is_easy, supposes) {
        (true, false) if steps.len() <= few => 1,
        (true, false) if steps.len() >= 2 * few => 2,
        (false, false) => 3,
        (false, true) => 4,
        _ => 0,
    };
    assert_eq!(level, puzzle.level, "{}", puzzle.log);
    assert!(steps.iter().all(|step| step.rule != Rule::Cases));
}

#[test]
fn plain_enumeration_leaves_one_answer_and_more_without_any_turn() {
    for (header, players) in SMALL_DECKS {
        for (level, seed) in (1..=4).flat_map(|level| (0..3).map(move |seed| (level, seed))) {
            let puzzle = make(&rules_of(header), Some(players), level, 0, seed);
            let game = game(&puzzle.log);
            let answer = answer_of(&game, &puzzle);
            assert_eq!(envelopes(&game, &known(&game, &puzzle, |_| true)), [answer], "{}", puzzle.prompt);
            let turns: Vec<&str> = puzzle.prompt.lines().filter(|line| line.starts_with("Turn ")).collect();
            assert!(turns.len() >= 3);
            for spared in turns {
                assert!(
                    envelopes(&game, &known(&game, &puzzle, |line| line != spared)).len() > 1,
                    "{spared}"
                );
                assert!(
                    answer.len() == 1 || !puzzle.answer.iter().all(|card| names_card(spared, card)),
                    "{spared}"
                );
            }
            assert_of_its_level(&puzzle);
        }
    }
}

fn names_card(line: &str, card: &str) -> bool {
    line.split([' ', ',', '.']).any(|word| word == card)
}

#[test]
fn every_game_has_puzzles_of_every_level() {
    let built_in = Rules::built_in_names().map(|name| Rules::built_in(name).unwrap());
    for rules in built_in.chain([rules_of(&example("own-deck"))]) {
        for level in 1..=4 {
            let puzzle = make(&rules, None, level, 0, 1);
            assert_of_its_level(&puzzle);
            assert!(common::log(&puzzle.log).notes().is_empty(), "{}", puzzle.log);
            let (rules_told, _) = puzzle.prompt.split_once("What happened:").unwrap();
            assert!(rules.deck().names(rules.deck().cards()).iter().all(|card| rules_told.contains(card)));
        }
    }
}

#[test]
fn extra_turns_are_not_needed_and_keep_the_level() {
    let (header, players) = SMALL_DECKS[0];
    for level in 1..=4 {
        let puzzle = make(&rules_of(header), Some(players), level, 3, 5);
        let game = game(&puzzle.log);
        assert_eq!(puzzle.extra_turns.len(), 3);
        let is_extra =
            |line: &str| puzzle.extra_turns.iter().any(|turn| line.starts_with(&format!("Turn {turn}.")));
        assert_eq!(
            envelopes(&game, &known(&game, &puzzle, |line| !is_extra(line))),
            [answer_of(&game, &puzzle)]
        );
        assert_of_its_level(&puzzle);
    }
}

#[test]
fn what_cannot_be_made_is_refused() {
    let refusal = |fields: Value| {
        let mut request = json!({"command": "puzzle", "game": "clue", "level": 1});
        request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        let response = send(request);
        (response["code"].as_str().unwrap().to_owned(), response["limit"] == true)
    };
    let tiny = "cards Who: Abe, Bea\ncards What: Egg, Fig";
    assert_eq!(refusal(json!({"game": tiny, "players": 2})), ("no_puzzle_found".into(), true));
    assert_eq!(refusal(json!({"game": tiny, "players": 1})), ("no_puzzle_found".into(), true));
    assert_eq!(refusal(json!({"level": 5})), ("no_such_level".into(), false));
    assert_eq!(refusal(json!({"extra": 51})), ("too_many_extra_turns".into(), true));
    assert_eq!(refusal(json!({"count": 1001})), ("too_many_puzzles".into(), true));
    assert_eq!(refusal(json!({"players": 9})), ("unreadable".into(), false));
    assert_eq!(send(json!({"command": "pose", "log": common::CLUE}))["code"], "not_a_puzzle");
}

#[test]
fn a_count_gives_the_puzzles_of_the_next_seeds() {
    let one = |seed| send(json!({"command": "puzzle", "game": "clue", "level": 3, "seed": seed}));
    let several = send(json!({"command": "puzzle", "game": "clue", "level": 3, "seed": 7, "count": 2}));
    assert_eq!(several["puzzles"], json!([one(7), one(8)]));
    assert_ne!(one(7)["log"], one(8)["log"]);
    assert_eq!(send(json!({"command": "pose", "log": one(7)["log"]}))["prompt"], one(7)["prompt"]);
}

#[cfg(feature = "cli")]
#[test]
fn the_program_prints_what_one_core_would_make() {
    let ran = common::program::run("puzzle --json --game black-vienna --level 2 --seed 40 --count 12", "");
    let rules = Rules::built_in("black-vienna").unwrap();
    let one_by_one =
        (40..52).map(|seed| serde_json::to_string(&make(&rules, None, 2, 0, seed)).unwrap() + "\n");
    assert_eq!(ran.out, one_by_one.collect::<String>());
    assert!(!common::program::run("puzzle --seed 1", "").out.contains("\nAnswer:"));
    assert!(common::program::run("puzzle --seed 1 --reveal", "").out.contains("\nAnswer:"));
    assert_eq!(common::program::run("puzzle --players 2 --level 4", "").code, 3);
}

#[test]
fn past_level_1_the_cards_that_are_passed_on_most_are_seldom_the_answer() {
    let rules = Rules::built_in("clue").unwrap();
    let is_guessed = |puzzle: &Puzzle| {
        let game = game(&puzzle.log);
        let bounds = known(&game, puzzle, |_| true);
        let of_rivals =
            || bounds.iter().filter(|bound| bound.0 != game.me().unwrap().into() && bound.1.len() <= 3);
        let in_sight: CardSet =
            bounds.iter().filter(|bound| bound.2 == bound.1.len()).map(|bound| bound.1).collect();
        let passes = |&card: &_| of_rivals().filter(|bound| bound.3 == 0 && bound.1.contains(card)).count();
        let guess =
            game.deck().kinds().iter().flat_map(|kind| (kind.cards() - in_sight).iter().max_by_key(passes));
        guess.collect::<CardSet>() == answer_of(&game, puzzle)
    };
    let guessed = |level| (0..20).filter(|&seed| is_guessed(&make(&rules, None, level, 0, seed))).count();
    assert!(guessed(1) >= 5);
    assert_eq!([2, 3, 4].map(guessed), [0; 3]);
}
