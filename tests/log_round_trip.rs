//! A game that is written out reads back the same.

mod common;

use common::{Dice, example, game, log, play_out, seeded};
use proptest::prelude::*;
use whodunit::{Answering, Deck, Game, Hidden, OddCards, Rules, Setup};

/// Names that look like counts, verbs, keys, prefixes of each other, and other parts of a log.
const CARDS: [&str; 26] = [
    "A",
    "B",
    "O",
    "E",
    "Ö",
    "1",
    "2",
    "12",
    "2 of Hearts",
    "Hearts",
    "Rope",
    "Rope Ladder",
    "Ladder",
    "none",
    "Salt and Pepper",
    "Salt",
    "St. Ives",
    "Jr.",
    "card",
    "shows",
    "about",
    "x-ray",
    "短剣",
    "Weiß",
    "some",
    "wrong",
];
const PLAYERS: [&str; 14] = [
    "Ann",
    "Mary Ann",
    "1",
    "2. Bo",
    "Odd",
    "Hand",
    "Game Master",
    "Rope",
    "Иван",
    "J. R.",
    "-x",
    "About",
    "Face",
    "to",
];

fn odd_table(seed: u64) -> Game {
    let (mut dice, mut deck) = (Dice::new(seed), Deck::default());
    let names = dice.shuffled(CARDS);
    for (kind, cards) in ["Who", "TV Show", "Où"].iter().zip(names.chunks(7)).take(1 + dice.below(3)) {
        deck.add_kind(kind, cards).unwrap();
    }
    for group in ["red", "old city", "has"].iter().take(dice.below(4)) {
        deck.add_group(group, dice.some(deck.cards(), 5)).unwrap();
    }
    let face_up = dice.some(deck.cards(), 1);
    let rules = Rules::new(deck)
        .with_hidden(dice.pick([Hidden::OneOfEach, Hidden::Any(1), Hidden::Any(2)]))
        .with_answering(dice.pick([Answering::First, Answering::Everyone]))
        .with_odd_cards(dice.pick([OddCards::Dealt, OddCards::FaceDown]));
    let setup = Setup::new(rules).players(dice.shuffled(PLAYERS).into_iter().take(2 + dice.below(3)));
    dice.pick([setup.clone(), setup.clone().face_up(face_up), setup.face_down(1)]).start().unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_game_with_awkward_names_reads_back(seed: u64) {
        let played = play_out(odd_table(seed), 20, seed).0;
        let written = played.to_string();
        prop_assert!(game(&written) == played, "{written}");
    }
}

#[test]
fn the_examples_read_back_with_no_notes() {
    for name in ["clue", "black-vienna", "own-deck", "finished"] {
        let log = log(&example(name));
        assert_eq!(log.notes(), [], "{name}");
        assert_eq!(&game(&log.game().to_string()), log.game(), "{name}");
        assert!(log.game().odds().unwrap().is_some(), "{name}");
    }
}

#[test]
fn unequal_hands_are_always_written_out() {
    let written = game("game: clue\nplayers: Ann, Bob (4), Cy (4), Dee").to_string();
    assert!(written.contains("players: Ann (5), Bob (4), Cy (4), Dee (5)\n"), "{written}");
}

#[test]
fn changing_a_line_keeps_every_other_byte() {
    let log = log("game: clue\r\nplayers: Ann, Bob\r\nAnn has Rope  # I think\r\nbob HAS hall");
    let changed = "game: clue\r\nplayers: Ann, Bob\r\nAnn has Knife  # I think\r\nbob HAS hall";
    assert_eq!(log.text_with_line(3, "Ann has Knife"), changed);
}
