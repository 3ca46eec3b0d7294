//! The rules of turns, on logs as people write them.

mod common;

use common::{game, log};
use whodunit::unstable::{Course, Phase};
use whodunit::{Holder, Viewpoint, When};

const CLUE: &str = "game: clue\nplayers: Ann, Bob, Cy\n";
const VIENNA: &str = "game: black-vienna\nplayers: Ann, Bob, Cy\n";
const SLEUTH: &str = "game: sleuth\nplayers: Ann, Bob, Cy, Dee, Eve\n";
const SHERLOCK: &str = "game: sherlock-13\nplayers: Ann, Bob, Cy\n";

fn whens(header: &str, events: &[&str]) -> Vec<String> {
    let log = log(&format!("{header}{}", events.join("\n")));
    let when = |(id, _)| log.when(log.line_of(id).unwrap()).unwrap();
    let short = |when| if let When::On(turn) = when { turn.to_string() } else { format!("{}+", when.turn()) };
    log.game().events().map(when).map(short).collect()
}

/// Whose turn it is, and who may accuse.
fn standing(header: &str, events: &[&str]) -> (String, String) {
    let game = game(&format!("{header}{}", events.join("\n")));
    let course = Course::of(&game);
    let accusers: Vec<&str> =
        game.players().filter(|&p| course.may_accuse(p)).map(|p| game.name(p)).collect();
    (course.next_player().map_or("nobody", |next| game.name(next)).into(), accusers.join(" "))
}

#[track_caller]
fn assert_standing(header: &str, events: &[&str], next: &str, accusers: &str) {
    assert_eq!(standing(header, events), (next.into(), accusers.into()));
}

/// Which of `subjects` Ann could ask about on her next turn.
fn open_to_ann<'a>(header: &str, events: &[&str], subjects: &[&'a str]) -> Vec<&'a str> {
    let game = game(&format!("{header}{}", events.join("\n")));
    let questions = Course::of(&game).questions(game.player("Ann").unwrap());
    let is_open =
        |subject: &&str| questions.iter().any(|q| q.cards() == game.deck().parse_cards(subject).unwrap());
    subjects.iter().copied().filter(is_open).collect()
}

#[test]
fn a_turn_is_a_question_with_all_its_answers() {
    let poll = [
        "Ann asks Bob about pipe: some",
        "Ann asks Cy about pipe: none",
        "Bob asks Cy about eye: 0",
        "Cy asks Ann about eye: 1",
    ];
    assert_eq!(whens(SHERLOCK, &poll), ["1", "1", "2", "3"]);
    assert_eq!(whens(VIENNA, &["Ann asks Bob about ACL: 0", "Ann asks Cy about ACL: 0"]), ["1", "2"]);
    let look = [
        "Ann draws red pair",
        "Ann asks Bob about red pair: 1",
        "Bob shows Ann: red-opal-pair",
        "Bob shows Ann: blue-opal-pair",
        "Bob discards",
        "table discards",
        "Cy accuses: wrong",
    ];
    assert_eq!(whens(SLEUTH, &look), ["0+", "1", "1", "1+", "2", "2+", "3"]);
    let shown = ["Ann suggests Plum, Rope, Hall: Cy shows", "Cy shows Ann: Rope", "Bob has Knife"];
    assert_eq!(whens(CLUE, &shown), ["1", "1", "1+"]);
}

#[test]
fn in_clue_a_player_accuses_at_either_end_of_their_turn() {
    let asked = "Ann suggests Plum, Rope, Hall: Cy shows";
    assert_standing(CLUE, &[], "Ann", "Ann");
    assert_standing(CLUE, &[asked], "Bob", "Ann Bob");
    assert_standing(CLUE, &[asked, "Bob accuses Plum, Rope, Hall: wrong"], "Cy", "Cy");
    assert_standing(CLUE, &["Bob accuses: wrong", asked], "Cy", "Ann Cy");
    assert_standing(CLUE, &["Bob resigns", asked], "Cy", "Ann Cy");
    assert_standing(CLUE, &[asked, "Ann accuses Plum, Knife, Hall: right", asked], "nobody", "");
    assert_standing(CLUE, &["Ann accuses: wrong", "Bob accuses: wrong", "Cy accuses: wrong"], "nobody", "");
}

#[test]
fn play_goes_on_from_a_turn_that_was_out_of_order() {
    assert_standing(
        CLUE,
        &["Cy suggests Plum, Rope, Hall: nobody shows", "Bob suggests Plum, Rope, Hall: Cy shows"],
        "Cy",
        "Bob Cy",
    );
}

#[test]
fn in_sherlock_an_accusation_replaces_the_question() {
    assert_standing(
        SHERLOCK,
        &["Ann asks Bob about pipe: some", "Ann asks Cy about pipe: none"],
        "Bob",
        "Bob",
    );
    assert_standing(SHERLOCK, &["Ann accuses Adler: wrong"], "Bob", "Bob");
}

#[test]
fn two_play_sherlock_with_two_cards_face_down() {
    let sizes = |more: &str| {
        let read = game(&format!("game: sherlock-13\nplayers: Ann, Bob\n{more}"));
        assert_eq!(game(&read.to_string()), read);
        (read.size(read.player("Bob").unwrap()), read.size(Holder::Pile))
    };
    // With a house rule for two, the deal is as it always was.
    assert_eq!([sizes(""), sizes("seats: 2"), sizes("face down: 0")], [(5, 2), (6, 0), (6, 0)]);
}

#[test]
fn in_black_vienna_the_answerer_asks_next_even_after_a_wrong_accusation() {
    assert_standing(VIENNA, &["Ann asks Cy about ACL: 1"], "Cy", "Ann Bob Cy");
    assert_standing(VIENNA, &["Ann asks Cy about ACL: 1", "Bob accuses ABC: wrong"], "Cy", "Ann Cy");
    assert_standing(VIENNA, &["Cy accuses ABC: wrong", "Ann asks Cy about ACL: 1"], "Cy", "Ann Bob");
    assert_standing(VIENNA, &["Ann accuses: wrong", "Bob accuses: wrong", "Cy accuses: wrong"], "nobody", "");
}

#[test]
fn a_card_with_chips_is_spent_and_one_without_comes_back_once_all_were_asked() {
    let cards = ["ACL", "AGM", "ENQ", "FRX"];
    let mut events = vec!["Ann asks Bob about ACL: 1", "Bob asks Cy about AGM: 0"];
    assert_eq!(open_to_ann(VIENNA, &events, &cards), ["ENQ", "FRX"]);
    events.push("Cy asks Ann about ENQ: 2");
    assert_eq!(open_to_ann(VIENNA, &events, &cards), ["AGM", "FRX"]);
    events.extend(["table draws BCY / BHV / BLM", "Ann asks Bob about AGM: 0"]);
    assert_eq!(open_to_ann(VIENNA, &events, &["AGM", "FRX", "BCY"]), ["AGM", "BCY"]);
    events.push("Bob asks Ann about AGM: 1");
    assert_eq!(open_to_ann(VIENNA, &events, &["AGM", "FRX", "BCY"]), ["BCY"]);
}

#[test]
fn questions_end_when_an_answer_could_need_every_chip() {
    let phase =
        |count| Course::of(&game(&format!("{VIENNA}chips: 5\nAnn asks Bob about ACL: {count}"))).phase();
    assert!(matches!(phase(1), Phase::Asking(_)));
    assert_eq!(phase(2), Phase::LastChance);
}

#[test]
fn in_sleuth_each_keeps_their_cards_and_a_free_choice_is_any_one_group() {
    let subjects = ["red", "blue pair", "opal", "green", "green pair"];
    let mut events =
        vec!["Ann draws red / blue pair / free choice", "Bob draws green pair", "Bob asks Cy about red: 1"];
    assert_eq!(open_to_ann(SLEUTH, &events, &subjects), ["red", "blue pair", "opal", "green"]);
    events.push("Ann asks Bob about red: 2");
    assert_eq!(open_to_ann(SLEUTH, &events, &subjects), ["red", "blue pair", "opal", "green"]);
    events.push("Ann asks Bob about opal: 2");
    assert_eq!(open_to_ann(SLEUTH, &events, &subjects), ["blue pair"]);
    events.extend(["Ann discards", "Ann draws green"]);
    assert_eq!(open_to_ann(SLEUTH, &events, &subjects), ["green"]);
    assert_standing(SLEUTH, &events, "Bob", "Ann Bob Cy Dee Eve");
}

#[test]
fn a_question_that_is_on_no_card_has_to_be_followed_by_an_accusation() {
    let full = "Ann draws red / blue / green / opal";
    let last = "Ann asks Bob about pair: 1";
    assert_standing(SLEUTH, &[full, last], "Bob", "Ann");
    assert_standing(
        SLEUTH,
        &[full, last, "Ann silently accuses red-opal-pair: wrong"],
        "Bob",
        "Bob Cy Dee Eve",
    );
    assert_standing(SLEUTH, &[full, last, "Cy accuses: wrong"], "Bob", "Ann");
    assert_standing(SLEUTH, &[full, last, "Cy accuses: right"], "nobody", "");
    // The card may be one that was not recorded.
    assert_standing(SLEUTH, &["Ann draws red / blue", last], "Bob", "Ann Bob Cy Dee Eve");
}

#[test]
fn a_draw_is_read_however_it_is_listed_and_says_nothing_of_the_deal() {
    let plain = game(&format!("{VIENNA}table draws ACL / EÖR"));
    assert!(plain.to_string().ends_with("table draws ACL / EÖR\n"));
    for typed in [
        "Table drew acl, eör.",
        "- the table draws ACL EÖR",
        "table has drawn: A, C, L / R E Ö",
        "table draws ACL and EÖR",
    ] {
        assert_eq!(game(&format!("{VIENNA}{typed}")), plain, "{typed}");
    }
    assert_eq!(plain.odds().unwrap().unwrap().deals(), game(VIENNA).odds().unwrap().unwrap().deals());
    assert_eq!(
        game(&format!("{SLEUTH}Ann draws red, blue pairs and a free choice")),
        game(&format!("{SLEUTH}Ann draws red / blue pair / free choice"))
    );
    for (typed, cause) in [
        ("table draws ACM", "no question"),
        ("envelope draws ACL", "only a player"),
        ("Zed draws ACL", "unknown player"),
        ("Ann draws", "missing"),
        ("Ann draws free choice", "no free choice"),
    ] {
        assert!(common::problem(&format!("{VIENNA}{typed}")).message().contains(cause), "{typed}");
    }
}

#[test]
fn a_name_wins_over_a_new_word() {
    let text = "cards X: Draws, Discards, c, d\nhidden: 1\nplayers: Ann, Ann Draws, Ann Silently\n\
                Ann Draws has Discards\nAnn Silently accuses c: wrong\nAnn has Draws\nAnn Draws draws c";
    let read = game(text);
    assert_eq!(
        read.to_string().lines().rev().take(4).collect::<Vec<_>>(),
        text.lines().rev().take(4).collect::<Vec<_>>()
    );
    assert!(Course::of(&read).has_accused_wrongly(read.player("Ann Silently").unwrap()));
}

#[test]
fn a_title_that_reads_like_a_rule_of_turns_is_still_a_title() {
    let titled = log(&format!("Accusations at any time\n{CLUE}"));
    assert_eq!((titled.game(), titled.notes().len()), (&game(CLUE), 1));
}

#[test]
fn only_the_accuser_learns_from_a_silent_accusation() {
    let deals = |event: &str, viewpoint| {
        game(&format!("{SLEUTH}{event}")).view(viewpoint).unwrap().odds().unwrap().unwrap().deals()
    };
    let silent = "Ann silently accuses red-opal-pair: wrong";
    assert_eq!(deals(silent, Viewpoint::Public), deals("", Viewpoint::Public));
    assert_eq!(
        deals(silent, Viewpoint::Everything),
        deals("Ann accuses red-opal-pair: wrong", Viewpoint::Public)
    );
    assert!(deals(silent, Viewpoint::Everything) < deals("Ann accuses: wrong", Viewpoint::Everything));
}
