//! Checking and designing the which-row trick.

use whodunit::trick::{DesignError, Trick};

const PLAIN: &str = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 16\n\n";

fn after_plain(second: &str) -> Result<Trick, whodunit::ReadError> {
    Trick::read(format!("{PLAIN}{second}").as_bytes())
}

#[test]
fn every_pick_works_with_the_transpose() {
    let verdict = after_plain("1 5 9 13\n2 6 10 14\n3 7 11 15\n4 8 12 16").unwrap().check();
    assert_eq!((verdict.works.len(), verdict.confused.len()), (16, 0));
}

#[test]
fn another_layout_can_still_be_lucky() {
    let verdict = after_plain("1 2 3 5\n4 6 7 8\n9 10 11 12\n13 14 15 16").unwrap().check();
    assert_eq!(verdict.works, ["4", "5"]);
    let confused: Vec<String> = verdict.confused.iter().map(|set| set.join(" ")).collect();
    assert_eq!(confused, ["1 2 3", "6 7 8", "9 10 11 12", "13 14 15 16"]);
}

#[test]
fn a_layout_must_hold_each_card_once() {
    let cases = [
        ("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 1", 9, "`1` is in this layout twice"),
        ("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 17", 9, "`17` is not in the first layout"),
        ("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15", 6, "lacks 16"),
    ];
    for (second, line, cause) in cases {
        let error = after_plain(second).unwrap_err();
        assert!(
            matches!(error.problems(), [p] if p.line() == Some(line) && p.message().contains(cause)),
            "{error}"
        );
    }
    assert!(Trick::read(b"# nothing\n").is_err());
}

#[test]
fn cards_may_have_names_of_several_words_in_any_case() {
    let trick =
        Trick::read(b"Red Ace, Red Two\r\nJoker\r\n\r\n\r\nred ace; JOKER # top\r\nred two,").unwrap();
    assert_eq!(trick.check().works, ["Red Ace", "Red Two", "Joker"]);
    assert_eq!(Trick::read(trick.to_string().as_bytes()), Ok(trick));
}

#[test]
fn a_design_always_works_in_the_fewest_rounds_with_even_rows() {
    for (cards, rows) in (1..=130).flat_map(|cards| (2..=7usize).map(move |rows| (cards, rows))) {
        let printed = Trick::design(cards, rows).unwrap().to_string();
        let trick = Trick::read(printed.as_bytes()).unwrap();
        assert_eq!(trick.check().works.len(), cards, "{printed}");
        // n answers can tell apart no more than rows^n cards.
        let fewest = (1..).find(|&rounds| rows.pow(rounds) >= cards).unwrap();
        assert_eq!(trick.rounds(), fewest as usize, "{printed}");
        for layout in printed.split("\n\n") {
            let lengths: Vec<usize> = layout.lines().map(|row| row.split_whitespace().count()).collect();
            assert_eq!(lengths.len(), rows.min(cards), "{printed}");
            assert!(lengths.iter().max().unwrap() - lengths.iter().min().unwrap() <= 1, "{printed}");
        }
    }
}

#[test]
fn impossible_designs_are_refused() {
    assert_eq!(Trick::design(0, 3), Err(DesignError::TooSmall));
    assert_eq!(Trick::design(5, 1), Err(DesignError::TooSmall));
    assert_eq!(Trick::design(10_001, 3), Err(DesignError::TooManyCards));
    assert_eq!(Trick::design(10_000, usize::MAX).map(|trick| trick.rounds()), Ok(1));
}

#[test]
fn the_greek_double_of_a_semicolon_splits_cards_too() {
    assert_eq!(Trick::read("a\u{37E}b".as_bytes()).unwrap(), Trick::read(b"a;b").unwrap());
}
