//! What each line of a log tells, and to whom.

mod common;

use common::{example, game};
use whodunit::{Game, Holder, Viewpoint};

const TABLE: &str = "game: clue\nplayers: Ann (5), Bob (5), Cy (4), Dee (4)\n";

fn counts(game: &Game, viewpoint: Viewpoint) -> Vec<u128> {
    let odds = game.view(viewpoint).unwrap().odds().unwrap().unwrap();
    let cells =
        game.deck().cards().iter().flat_map(|card| game.holders().into_iter().map(move |h| (card, h)));
    cells.map(|(card, holder)| odds.count(card, holder)).collect()
}

/// The counts for `TABLE` and `lines`, which have `; ` between them and `*` for three cards.
fn after(lines: &str, viewpoint: Viewpoint) -> Vec<u128> {
    counts(
        &game(&format!("{TABLE}{}", lines.replace("; ", "\n").replace('*', "Plum, Rope, Hall"))),
        viewpoint,
    )
}

#[test]
fn each_event_tells_just_what_plain_statements_would() {
    let cases = [
        ("Ann suggests *: Cy shows", "Bob has none of *; Cy has some of *"),
        ("Cy suggests *: Bob shows Rope", "Dee has none of *; Ann has none of *; Bob has Rope"),
        ("Ann suggests *: nobody shows", "Bob has none of *; Cy has none of *; Dee has none of *"),
        ("Ann suggests *: Dee passes, Cy shows", "Dee has none of *; Cy has some of *"),
        ("Ann suggests *: Bob passes", "Bob has none of *"),
        ("Ann suggests *: Cy passes, nobody shows", "Ann suggests *: nobody shows"),
        (
            "answering: everyone; Ann suggests *: Bob shows",
            "Bob has some of *; Cy has 0 of *; Dee has 0 of *",
        ),
        ("Ann suggests *; Bob shows Ann: 1 card", ""),
        ("Ann asks Ann about *: 2", "Ann has 2 of *"),
        ("Dee accuses *: right", "envelope has *"),
        ("Bob shows Ann: *", "Bob has *"),
    ];
    for (event, plain) in cases {
        assert_eq!(after(event, Viewpoint::Everything), after(plain, Viewpoint::Everything), "{event}");
    }
}

#[test]
fn a_wrong_accusation_rules_out_one_envelope() {
    let odds = game(&format!("{TABLE}Dee accuses Plum, Rope, Hall: wrong")).odds().unwrap().unwrap();
    assert_eq!(odds.envelopes().unwrap().len(), 6 * 6 * 9 - 1);
}

#[test]
fn a_shown_card_is_known_only_to_the_two_involved() {
    let hands = "hand Ann: White, Green, Knife, Study, Lounge; hand Dee: Scarlet, Wrench, Kitchen, Library";
    let shown = format!("{hands}; Ann suggests *: Bob shows Rope; Cy shows Ann: Ballroom");
    let game = game(TABLE);
    let seat = |name| Viewpoint::Player(game.player(name).unwrap());
    let (ann, dee) = hands.split_once("; ").unwrap();
    let cases = [
        (seat("Ann"), format!("{ann}; Bob has Rope; Cy has Ballroom")),
        (seat("Dee"), format!("{dee}; Bob has some of *")),
        (Viewpoint::Public, "Bob has some of *".into()),
    ];
    for (viewpoint, known) in cases {
        assert_eq!(after(&shown, viewpoint), after(&known, Viewpoint::Everything), "{viewpoint:?}");
    }
    assert!(game.view(seat("Bob")).is_err(), "Bob's hand is not given");
}

#[test]
fn a_finished_game_from_one_seat_is_that_players_own_notepad() {
    let (mut finished, own) = (game(&example("finished")), game(&example("clue")));
    while finished.events().len() > own.events().len() {
        finished.pop();
    }
    assert_eq!(counts(&finished, Viewpoint::Player(own.me().unwrap())), counts(&own, Viewpoint::Everything));
}

#[test]
fn the_header_decides_who_holds_how_many() {
    let cases = [
        ("A, B, C, D", [5, 5, 4, 4, 0, 0]),
        ("A (4), B, C, D", [4, 5, 5, 4, 0, 0]),
        ("A, B, C, D\nodd cards: face down", [4, 4, 4, 4, 0, 2]),
        ("A, B, C, D\nodd cards: face up\nface up: Rope, Hall", [4, 4, 4, 4, 2, 0]),
        ("A, B, C, D\nodd cards: face up\nface down: 6", [3, 3, 3, 3, 0, 6]),
        ("A (4), B (4), C (5), D (5)\nodd cards: face up", [4, 4, 5, 5, 0, 0]),
        ("A, B, C, D\nhidden: 1", [5, 5, 5, 5, 0, 0]),
        ("A, B, C, D\ncards room: Attic, Barn, Cellar", [3, 3, 3, 3, 0, 0]),
    ];
    for (lines, sizes) in cases {
        let game = game(&format!("game: clue\nplayers: {lines}"));
        let holders = game.players().map(Holder::from).chain([Holder::Table, Holder::Pile]);
        assert_eq!(holders.map(|holder| game.size(holder)).collect::<Vec<_>>(), sizes, "{lines}");
    }
}
