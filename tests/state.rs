//! One suite for the game in progress: every strategy in every built-in game, checked at each step.

mod common;

use std::collections::HashSet;

use common::{Dice, game};
use whodunit::simulate::{Table, built_in, built_in_names};
use whodunit::unstable::{Action, Actor, Choice, Course, Phase, State, course_of, deal};
use whodunit::{Budget, CardSet, Event, Game, Holder, Player, Reply, Rulebook, Rules};

/// Of more legal actions than this, so many are tried at one step, and others at the next.
const MOST_TRIED: usize = 24;

fn table(name: &str, players: usize) -> Table {
    Table::new(Rules::built_in(name).unwrap(), players).unwrap()
}

/// Everything that tells two states apart.
fn fingerprint(state: &State) -> (Game, Course, Actor, Option<Choice>, Vec<Action>) {
    (state.record().clone(), state.course().clone(), state.actor(), state.choice(), state.chances())
}

fn check_legal_actions(state: &State, all: &[Action], step: usize) {
    let legal: Vec<Action> = state.legal_actions().collect();
    assert_eq!(legal.is_empty(), state.actor() == Actor::Nobody);
    assert!(legal.iter().map(|&action| state.number(action).unwrap()).is_sorted_by(|a, b| a < b));

    let listed: HashSet<Action> = legal.iter().copied().collect();
    let mut untouched = state.clone();
    for &action in all.iter().filter(|action| !listed.contains(action)) {
        assert!(
            untouched.apply(action).is_err(),
            "{action:?} applies, and is not listed:\n{}",
            state.record()
        );
    }
    assert_eq!(fingerprint(&untouched), fingerprint(state));
    let stride = legal.len().div_ceil(MOST_TRIED).max(1);
    for &action in legal.iter().skip(step % stride).step_by(stride) {
        assert!(state.clone().apply(action).is_ok(), "{action:?} is listed, and does not apply");
    }

    let told: Vec<Action> = match state.choice() {
        Some(Choice::Turn { questions, .. }) => questions.into_iter().map(Action::Ask).collect(),
        Some(Choice::Show(cards)) => cards.iter().map(Action::Show).collect(),
        Some(Choice::Accuse { .. }) | None => state.chances(),
    };
    assert!(told.iter().all(|action| listed.contains(action)));
}

/// Worked out from the text of the view, with none of the library's idea of who sees what.
fn check_view(state: &State, seat: Player) {
    let seen = state.seen_by(seat);
    assert_eq!(seen.me(), Some(seat));
    for player in seen.players() {
        assert_eq!(seen.hand(player), (player == seat).then(|| state.cards().hand(seat)));
    }
    let is_silent = seen.rules().name() == Some("sleuth");
    for (_, event) in seen.events() {
        let saw_it = match *event {
            Event::Suggests { asker, ref replies, .. } => replies.iter().all(|reply| match *reply {
                Reply::Shows(shower, Some(_)) => seat == asker || seat == shower,
                _ => true,
            }),
            Event::Shows { holder, viewer, .. } => seat == viewer || holder == seat.into(),
            Event::Accuses { accuser, right: false, .. } => seat == accuser || !is_silent,
            Event::Has { .. } => false,
            _ => true,
        };
        assert!(saw_it, "{} did not see `{}`", seen.name(seat), seen.event_line(event));
    }
}

/// The record as text, read back and cut to each length that it had, against the course at that time.
fn check_reading_back(end: &State, courses: &[(usize, Course)]) {
    let mut read = game(&end.record().to_string());
    assert_eq!(&read, end.record());
    for (events, course) in courses.iter().rev() {
        while read.events().len() > *events {
            read.pop();
        }
        assert_eq!(&Course::of(&read), course, "{read}");
    }
}

/// Plays a game to its end with every check, and gives that end.
fn checked_game(table: &Table, seed: u64, mut choose: impl FnMut(&State, Player) -> Action) -> State {
    let mut state = deal(table, seed);
    let all: Vec<Action> = (0..state.action_count()).filter_map(|number| state.action(number)).collect();
    let mut dice = Dice::new(seed);
    let mut courses = Vec::new();
    let mut actions = Vec::new();
    let mut clones = Vec::new();
    loop {
        check_legal_actions(&state, &all, actions.len());
        state.record().players().for_each(|seat| check_view(&state, seat));
        courses.push((state.record().events().len(), state.course().clone()));
        clones.push(state.clone());
        let action = match state.actor() {
            Actor::Seat(seat) => choose(&state, seat),
            Actor::Chance => dice.pick(state.chances()),
            Actor::Nobody => break,
        };
        state.apply(action).unwrap();
        actions.push(action);
    }
    // Each clone is stepped only now, when the original is far ahead of it.
    for (pair, &action) in clones.windows(2).zip(&actions) {
        let mut clone = pair[0].clone();
        clone.apply(action).unwrap();
        assert_eq!(fingerprint(&clone), fingerprint(&pair[1]));
    }
    check_reading_back(&state, &courses);
    assert_eq!(state.course().phase(), Phase::Over);
    let is_turn = |action: &&Action| {
        matches!(action, Action::Ask(_) | Action::Discard | Action::Walk(_) | Action::Accuse(_))
    };
    assert_eq!(state.course().turns(), actions.iter().filter(is_turn).count(), "{}", state.record());
    state
}

#[test]
fn a_game_on_the_board_passes_every_check() {
    let mut walks = 0;
    for (seed, players) in [(1, 3), (2, 4), (3, 6)] {
        let mut bot = built_in("notepad").unwrap()(seed);
        let end = checked_game(&table("clue", players).on_board().unwrap(), seed, |state, seat| {
            let agent = bot.as_agent().unwrap();
            agent.act(&state.seen_by(seat), &state.choice().unwrap(), &Budget::default()).unwrap()
        });
        walks += end.record().to_string().matches(" walks ").count();
    }
    assert!(walks > 0);
}

fn every_strategy_plays(name: &str) {
    let fewest = *Rules::built_in(name).unwrap().table_sizes().start();
    for (seed, strategy) in (0..).zip(built_in_names()) {
        let players = if name == "black-vienna-18" { 3 } else { fewest + seed as usize % 2 };
        let table = if seed % 3 == 2 { table(name, players).rooms_in_reach(2) } else { table(name, players) };
        let mut bots: Vec<_> = (0..players)
            .map(|seat| built_in(if seat == 0 { strategy } else { "notepad" }).unwrap()(seed + seat as u64))
            .collect();
        let end = checked_game(&table, seed, |state, seat| {
            let agent = bots[seat.index()].as_agent().unwrap();
            agent.act(&state.seen_by(seat), &state.choice().unwrap(), &Budget::default()).unwrap()
        });
        assert!(end.record().odds().unwrap().is_some(), "{name}, {strategy}");
    }
}

#[test]
fn every_strategy_plays_by_house_rules() {
    for rule in ["answering: both sides", "suggestions: any 2 cards"] {
        let rules = Rulebook::from_bytes(format!("game: clue\n{rule}").as_bytes()).unwrap().rules;
        let table = Table::new(rules, 4).unwrap();
        let mut most_shows = 0;
        for (seed, strategy) in (0..).zip(built_in_names()) {
            let mut bots: Vec<_> = (0..4)
                .map(|seat| built_in(if seat == 0 { strategy } else { "notepad" }).unwrap()(seed + seat))
                .collect();
            let end = checked_game(&table, seed, |state, seat| {
                let agent = bots[seat.index()].as_agent().unwrap();
                agent.act(&state.seen_by(seat), &state.choice().unwrap(), &Budget::default()).unwrap()
            });
            assert!(end.record().odds().unwrap().is_some(), "{rule}, {strategy}");
            for (_, event) in end.record().events() {
                let Event::Suggests { cards, replies, .. } = event else { continue };
                assert_eq!(cards.len(), if rule.starts_with("suggestions") { 2 } else { 3 });
                most_shows =
                    most_shows.max(replies.iter().filter(|reply| matches!(reply, Reply::Shows(..))).count());
            }
        }
        assert_eq!(most_shows, if rule.starts_with("answering") { 2 } else { 1 });
    }
}

/// Picks a kind of action first, or it would hardly ever do anything but accuse.
fn any_legal_action(state: &State, dice: &mut Dice) -> Action {
    let (ending, going_on): (Vec<_>, Vec<_>) =
        state.legal_actions().partition(|action| matches!(action, Action::Accuse(_) | Action::Resign));
    let mut choices =
        if going_on.is_empty() || dice.below(12) == 0 && !ending.is_empty() { ending } else { going_on };
    for rare in [Action::Discard, Action::Resign] {
        if choices.contains(&rare) && dice.below(5) == 0 {
            return rare;
        }
    }
    choices.swap_remove(dice.below(choices.len()))
}

macro_rules! suites {
    ($($test:ident: $name:literal,)*) => {
        $(#[test]
        fn $test() {
            every_strategy_plays($name);
            let most = *Rules::built_in($name).unwrap().seats().end();
            let mut dice = Dice::new(1);
            checked_game(&table($name, most.min(4)), 1, |state, _| any_legal_action(state, &mut dice));
        })*

        #[test]
        fn every_built_in_game_has_its_suite() {
            assert_eq!(Rules::built_in_names().collect::<Vec<_>>(), [$($name),*]);
        }
    };
}

suites! {
    black_vienna: "black-vienna",
    black_vienna_18: "black-vienna-18",
    clue: "clue",
    clue_modern: "clue-modern",
    clue_orchid: "clue-orchid",
    cluedo: "cluedo",
    cluedo_de: "cluedo-de",
    cluedo_es: "cluedo-es",
    cluedo_fr: "cluedo-fr",
    discover_the_secrets: "discover-the-secrets",
    master_detective: "master-detective",
    sherlock_13: "sherlock-13",
    sleuth: "sleuth",
}

#[test]
fn own_rules_are_played_in_any_mixture() {
    let deck = "cards X: a, b, c, d\ncards Room: e, f, g, h, i\ngroup low: a, b, e, f\ngroup mid: b, c, f, g\ngroup top: d, i\n";
    let mixtures = [
        "on offer: 2",
        "on offer: 2\noffer: in each hand\nlast question: any\nanswering: everyone\nodd cards: face down",
        "questions: any 2 cards\nchips: 6\nnext to ask: the answerer",
        "questions: one group, two groups\non offer: 3\noffer: in each hand\nlast question: any\nfree choices: 2",
        "questions: question cards\nquestion cards: a, e / b, f / c, g\nchips: 30\non offer: 1\nodd cards: face up",
    ];
    for (seed, mixture) in (0..).zip(mixtures.iter().cycle().take(20)) {
        let rules = Rulebook::from_bytes(format!("{deck}{mixture}").as_bytes()).unwrap().rules;
        let mut dice = Dice::new(seed);
        let table = Table::new(rules, 3).unwrap().rooms_in_reach(2);
        checked_game(&table, seed, |state, _| any_legal_action(state, &mut dice));
    }
}

#[test]
fn a_state_can_go_to_another_thread() {
    let state = deal(&table("clue", 3), 0);
    let first = state.actor();
    assert_eq!(std::thread::spawn(move || state.actor()).join().unwrap(), first);
}

#[test]
fn a_seat_is_asked_to_show_even_its_only_card() {
    let mut state = deal(&table("clue", 3), 0);
    let bob = state.record().player("Bob").unwrap();
    let has_one = |action: &Action| matches!(action, Action::Ask(question) if (question.cards() & state.cards().hand(bob)).len() == 1);
    let question = state.legal_actions().find(has_one).unwrap();
    state.apply(question).unwrap();
    assert_eq!(state.actor(), Actor::Seat(bob));
    assert!(matches!(state.choice(), Some(Choice::Show(cards)) if cards.len() == 1));
}

#[test]
fn a_deck_with_too_many_suggestions_to_list_numbers_each() {
    let kind = |kind| {
        format!("cards {kind}: {}\n", (0..8).map(|card| format!("{kind}{card}, ")).collect::<String>())
    };
    let rules =
        Rulebook::from_bytes("abcdefgh".chars().map(kind).collect::<String>().as_bytes()).unwrap().rules;
    let mut state = deal(&Table::new(rules, 3).unwrap(), 0);
    assert_eq!(state.action_count(), 4 + 3 * 64 + 2 * 8_u128.pow(8));
    let last_suggestion = state.action(4 + 3 * 64 + 8_u128.pow(8) - 1).unwrap();
    let last_cards: CardSet = state.record().deck().parse_cards("a7 b7 c7 d7 e7 f7 g7 h7").unwrap();
    assert!(matches!(last_suggestion, Action::Ask(question) if question.cards() == last_cards));
    assert!(state.apply(last_suggestion).is_ok());
}

#[test]
fn a_simulated_log_reads_back_to_the_simulators_own_course() {
    for (seed, (name, strategy)) in
        (0..).zip((0..3).flat_map(|_| Rules::built_in_names()).zip(built_in_names().cycle()))
    {
        let players = (*Rules::built_in(name).unwrap().seats().end()).min(4);
        let played = table(name, players).play(seed, |seat, seed| {
            built_in(if seat.index() == 0 { strategy } else { "gambler" }).unwrap()(seed)
        });
        let read = game(&played.record.to_string());
        assert_eq!(&Course::of(&read), course_of(&played), "{read}");
        let accusations = read.events().filter(|(_, event)| matches!(event, Event::Accuses { .. })).count();
        assert_eq!(course_of(&played).turns(), played.turns as usize + accusations, "{read}");
        assert_eq!(course_of(&played).winner(), played.winner);
        assert!(
            played.winner.is_none()
                || read.odds().unwrap().unwrap().notepad().has(Holder::Envelope)
                    == played.deal.hand(Holder::Envelope)
        );
    }
}
