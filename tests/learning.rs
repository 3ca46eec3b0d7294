//! Numbered moves, observations, games that look alike, and environments, in every kind of game.

mod common;

use std::collections::{HashMap, HashSet};
use std::num::NonZeroU32;
use std::sync::Arc;

use common::{Dice, game};
use whodunit::unstable::{
    Accusations, Action, Actor, Arena, ArenaOptions, Ending, Environment, Episode, Terms, draw_deals,
    rulebook_of,
};
use whodunit::{Budget, Deal, Holder, Player, Rules, Viewpoint};

const SMALL: &str = "cards Who: Al, Bo, Di\ncards Room: Den, Gym, Lab, Spa";

fn arena(name: &str, options: ArenaOptions) -> Arc<Arena> {
    Arena::new(rulebook_of(name).unwrap().rules, options).unwrap()
}

fn seated(players: usize) -> ArenaOptions {
    ArenaOptions { players: Some(players), history: 3, ..ArenaOptions::default() }
}

/// Between them they have every kind of question, answer and chance.
fn arenas() -> Vec<Arc<Arena>> {
    vec![
        arena("clue", ArenaOptions { odds: true, ..seated(4) }),
        arena("clue", ArenaOptions { board: true, ..seated(3) }),
        arena("clue", ArenaOptions { rooms: NonZeroU32::new(2), ..seated(6) }),
        arena("game: clue\nanswering: both sides", seated(5)),
        arena("game: clue\nsuggestions: any 2 cards\non offer: 3", seated(3)),
        arena("master-detective", seated(5)),
        arena("discover-the-secrets", seated(4)),
        arena("black-vienna", seated(4)),
        arena("black-vienna-18", seated(3)),
        arena("sleuth", seated(3)),
        arena("sherlock-13", ArenaOptions { odds: true, ..seated(2) }),
        arena("sherlock-13", seated(4)),
        arena(SMALL, seated(7)),
    ]
}

/// Every moment of a game of random moves, with a wild accusation now and then.
fn moments(arena: &Arc<Arena>, seed: u64) -> Vec<Episode> {
    let mut dice = Dice::new(seed);
    let mut episode = Episode::new(arena.clone(), seed, false);
    let mut moments = vec![episode.clone()];
    while let Actor::Seat(seat) = episode.state().actor()
        && moments.len() < 40
    {
        let offered = if dice.below(12) == 0 { Accusations::Any } else { Accusations::Certain };
        let legal = episode.actions_of(seat, offered);
        episode.apply(legal[dice.below(legal.len())] as i64, offered).unwrap();
        moments.push(episode.clone());
    }
    moments
}

fn each_moment(mut check: impl FnMut(&Episode, u64)) {
    for arena in arenas() {
        for seed in 0..3 {
            for (step, episode) in (0..).zip(moments(&arena, seed)) {
                check(&episode, seed * 100 + step);
            }
        }
    }
}

fn observation(episode: &Episode, seat: Player) -> Vec<f32> {
    let mut numbers = vec![0.0; episode.arena().observation_size()];
    episode.observe(seat, &Budget::default(), &mut numbers).unwrap();
    numbers
}

fn part(episode: &Episode, seat: Player, wanted: &str) -> Option<Vec<f32>> {
    let mut numbers = observation(episode, seat).into_iter();
    for (name, shape) in episode.arena().observation_parts() {
        let own: Vec<f32> = numbers.by_ref().take(shape.iter().product()).collect();
        if name == wanted {
            return Some(own);
        }
    }
    None
}

/// All that a seat is given.
fn seen(episode: &Episode, seat: Player) -> impl PartialEq + std::fmt::Debug + use<> {
    let masks = [Accusations::Any, Accusations::Possible].map(|offered| episode.actions_of(seat, offered));
    let text = episode.tell(seat, Accusations::Any, &Budget::default()).unwrap();
    let log = episode.state().known_to(seat).to_string();
    (log, text, episode.state().actor(), masks, observation(episode, seat))
}

fn some_seat(episode: &Episode, turn: u64) -> Player {
    episode.arena().seat((turn % episode.state().record().players().len() as u64) as i64).unwrap()
}

#[test]
fn a_mask_has_just_the_legal_actions() {
    each_moment(|episode, _| {
        let Actor::Seat(seat) = episode.state().actor() else { return };
        let offered = episode.actions_of(seat, Accusations::Any);
        let legal: Vec<Action> =
            episode.state().legal_actions().filter(|&action| action != Action::Resign).collect();
        assert_eq!(offered.len(), legal.len(), "{}", episode.state().record());
        for &number in offered.iter().step_by(offered.len().div_ceil(8)) {
            episode.clone().apply(number as i64, Accusations::Any).unwrap();
        }
        let withheld =
            (0..episode.arena().action_count()).filter(|number| offered.binary_search(number).is_err());
        for number in withheld.step_by(97) {
            let error = episode.clone().apply(number as i64, Accusations::Any).unwrap_err();
            assert_eq!(error.code, "illegal_action");
        }
    });
}

#[test]
fn games_that_look_alike_give_a_seat_the_same() {
    let mut other_deals = 0;
    each_moment(|episode, seed| {
        let seat = some_seat(episode, seed);
        for twin in episode.alike(seat, 2, false, seed, &Budget::default()).unwrap() {
            assert_eq!(seen(&twin, seat), seen(episode, seat));
            assert_eq!(twin.state().course(), episode.state().course());
            other_deals += usize::from(twin.state().cards() != episode.state().cards());
        }
    });
    assert!(other_deals > 1000, "{other_deals}");
}

#[test]
fn what_is_drawn_does_not_depend_on_the_true_deal() {
    each_moment(|episode, seed| {
        let seat = some_seat(episode, seed);
        let twin_of = |episode: &Episode, seed| {
            episode.alike(seat, 1, false, seed, &Budget::default()).unwrap().remove(0)
        };
        assert_eq!(twin_of(&twin_of(episode, seed), 7).stored(), twin_of(episode, 7).stored());
    });
}

#[test]
fn an_observation_has_the_marks_and_the_odds_of_the_seats_log() {
    each_moment(|episode, seed| {
        let seat = some_seat(episode, seed);
        let known = game(&episode.state().known_to(seat).to_string());
        let notepad = known.view(Viewpoint::Everything).unwrap().quick_notepad().unwrap();
        let mut holders: Vec<Holder> = known.players().map(Holder::from).collect();
        holders.rotate_left(seat.index());
        holders.extend(episode.arena().places());
        let cells =
            || holders.iter().flat_map(|&holder| known.deck().cards().iter().map(move |card| (holder, card)));
        let has: Vec<f32> = cells().map(|(holder, card)| notepad.has(holder).contains(card).into()).collect();
        let lacks: Vec<f32> =
            cells().map(|(holder, card)| (!notepad.may_have(holder).contains(card)).into()).collect();
        assert_eq!(part(episode, seat, "has").unwrap(), has);
        assert_eq!(part(episode, seat, "lacks").unwrap(), lacks);
        assert!(cells().all(|(holder, card)| notepad.may_have(holder).contains(card)
            || !episode.state().cards().hand(holder).contains(card)));
        assert!(observation(episode, seat).iter().all(|number| (0.0..=1.0).contains(number)));
        if let Some(chances) = part(episode, seat, "odds") {
            let odds = known.odds().unwrap().unwrap();
            assert_eq!(
                chances,
                cells().map(|(holder, card)| odds.chance(card, holder) as f32).collect::<Vec<_>>()
            );
        }
    });
}

#[test]
fn notes_that_are_kept_up_are_those_worked_from_the_start() {
    for arena in arenas() {
        let history = moments(&arena, 1).pop().unwrap().history();
        let mut episode = Episode::new(arena, 1, false);
        for (step, number) in (0..).zip(history) {
            episode.apply(number as i64, Accusations::Any).unwrap();
            let seat = some_seat(&episode, step);
            assert_eq!(observation(&episode, seat), observation(&episode.clone(), seat));
        }
    }
}

#[test]
fn whole_games_are_drawn_evenly_from_those_that_fit() {
    let episode = moments(&arena(SMALL, seated(3)), 2).swap_remove(1);
    let seat = some_seat(&episode, 2);
    let deals = episode.state().known_to(seat).odds().unwrap().unwrap().deals() as usize;
    let mut counts: HashMap<Deal, usize> = HashMap::new();
    for twin in episode.alike(seat, deals * 400, false, 0, &Budget::default()).unwrap() {
        *counts.entry(twin.state().cards().clone()).or_default() += 1;
    }
    assert!(deals > 3);
    assert_eq!(counts.len(), deals);
    assert!(counts.values().all(|count| (320..480).contains(count)), "{counts:?}");
}

#[test]
fn likely_deals_come_as_often_as_the_likely_odds_say() {
    let game = game(include_str!("../examples/clue.txt"));
    let view = game.view(Viewpoint::Everything).unwrap();
    let likely = view.likely(None).unwrap().unwrap();
    let odds = view.odds().unwrap().unwrap();
    let deals = draw_deals(&view, 20_000, true, 1).unwrap().unwrap();
    let mut furthest_from_exact = 0.0_f64;
    for card in game.deck().cards() {
        for holder in game.holders() {
            let share =
                deals.iter().filter(|deal| deal.hand(holder).contains(card)).count() as f64 / 20_000.0;
            assert!((share - likely.chance(card, holder)).abs() < 0.015);
            furthest_from_exact = furthest_from_exact.max((share - odds.chance(card, holder)).abs());
        }
    }
    assert!(furthest_from_exact > 0.05);
}

#[test]
fn a_stored_episode_goes_on_alike() {
    for arena in arenas() {
        for episode in moments(&arena, 0).into_iter().step_by(7) {
            let mut twins = [Episode::restored(arena.clone(), &episode.stored()).unwrap(), episode];
            for twin in &mut twins {
                for _ in 0..6 {
                    let Actor::Seat(seat) = twin.state().actor() else { break };
                    twin.apply(twin.actions_of(seat, Accusations::Any)[0] as i64, Accusations::Any).unwrap();
                }
            }
            assert_eq!(twins[0].state().record(), twins[1].state().record());
        }
    }
    let stored = Episode::new(arena("clue", seated(3)), 0, false).stored();
    for (name, players) in [("clue", 4), ("sleuth", 3)] {
        assert_eq!(
            Episode::restored(arena(name, seated(players)), &stored).unwrap_err().code,
            "damaged_state"
        );
    }
}

#[test]
fn every_action_reads_back_from_its_words() {
    let built_in = Rules::built_in_names().map(|name| arena(name, ArenaOptions::default()));
    for arena in built_in.chain(arenas()) {
        let seat = arena.seat(1).unwrap();
        let mut said = HashSet::new();
        for number in (0..arena.action_count()).step_by(arena.action_count().div_ceil(200)) {
            let words = arena.describe(number as i64, seat).unwrap();
            assert_eq!(arena.read_action(&words, seat).unwrap(), number, "{words}");
            assert!(said.insert(words));
        }
    }
}

#[test]
fn chance_can_be_left_to_the_caller() {
    for arena in arenas() {
        let mut episode = Episode::new(arena, 0, true);
        let mut taken = Vec::new();
        while episode.state().actor() != Actor::Nobody && taken.len() < 60 {
            let chances = episode.chances();
            taken.push(match episode.state().actor() {
                Actor::Seat(seat) => episode.action_of("notepad", seat, 0, &Budget::default()).unwrap(),
                _ => {
                    assert!((chances.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-9);
                    chances[taken.len() % chances.len()].0
                }
            });
            episode.apply(taken[taken.len() - 1] as i64, Accusations::Any).unwrap();
        }
        assert_eq!(episode.history(), taken);
    }
}

fn against_notepads(arena: &Arc<Arena>, accusations: Accusations) -> Environment {
    let rivals = vec![Some("notepad".to_owned()); arena.game().players().len() - 1];
    Environment::new(arena.clone(), Terms { rivals: Some(rivals), accusations, ..Terms::default() }).unwrap()
}

/// Random play to the end. It gives the number of choices at each step.
fn play_out(environment: &mut Environment, seed: u64) -> Vec<usize> {
    let mut dice = Dice::new(seed);
    let mut mask = vec![0; environment.episode().arena().action_count()];
    let mut choices = Vec::new();
    environment.reset(Some(seed), &Budget::default()).unwrap();
    while environment.ending().is_none() {
        environment.mask(environment.seat(), &mut mask);
        let legal: Vec<usize> = (0..mask.len()).filter(|&number| mask[number] == 1).collect();
        choices.push(legal.len());
        environment.step(legal[dice.below(legal.len())] as i64, &Budget::default()).unwrap();
    }
    choices
}

#[test]
fn a_lone_learner_is_asked_only_where_it_has_a_choice() {
    let mut over_at_once = 0;
    for arena in arenas() {
        let mut environment = against_notepads(&arena, Accusations::Possible);
        for seed in 0..8 {
            let choices = play_out(&mut environment, seed);
            over_at_once += usize::from(choices == [1]);
            assert!(choices == [1] || choices.iter().all(|&count| count > 1), "{choices:?}");
            assert_eq!(environment.step(0, &Budget::default()).unwrap_err().code, "game_is_over");
        }
    }
    assert!(over_at_once > 0, "no game was won before the learner's first choice");
}

#[test]
fn a_learner_who_waits_for_certainty_is_never_wrong() {
    let mut environment = against_notepads(&arena("clue", seated(3)), Accusations::Certain);
    let mut wins = 0;
    for seed in 0..40 {
        play_out(&mut environment, seed);
        assert!(!environment.episode().state().course().has_accused_wrongly(environment.seat()));
        wins += usize::from(environment.winner() == Some(environment.seat()));
    }
    assert!((1..20).contains(&wins), "{wins}");
}

#[test]
fn an_episode_is_cut_off_between_turns() {
    let terms = Terms { accusations: Accusations::Certain, max_turns: Some(3), ..Terms::default() };
    let mut environment = Environment::new(arena("clue", seated(4)), terms).unwrap();
    play_out(&mut environment, 1);
    assert_eq!(environment.ending(), Some(Ending::CutOff));
    assert_eq!(environment.episode().state().course().turns(), 3);
    assert_eq!(environment.winner(), None);
}
