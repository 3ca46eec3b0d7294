//! Seeded games to measure on.

use whodunit::simulate::{Played, Table, built_in};
use whodunit::{Event, Game, Player, Rules};

pub fn play(rules: &Rules, players: usize, seed: u64) -> Played {
    play_as("notepad", rules, players, seed)
}

/// A game without its closing accusation.
pub fn play_as(strategy: &str, rules: &Rules, players: usize, seed: u64) -> Played {
    let table = Table::new(rules.clone(), players).unwrap();
    let mut played = table.play(seed, |_, seed| built_in(strategy).unwrap()(seed));
    if matches!(played.record.events().next_back(), Some((_, Event::Accuses { right: true, .. }))) {
        played.record.pop();
    }
    played
}

pub fn rules(name: &str) -> Rules {
    Rules::built_in(name).unwrap()
}

pub fn first_seat(game: &Game) -> Player {
    game.players().next().unwrap()
}

/// The game up to its `turns`th question, with what followed from that.
pub fn after_turns(game: &Game, turns: usize) -> Game {
    let mut game = game.clone();
    while game.events().filter(|(_, event)| event.actor().is_some()).count() > turns {
        game.pop();
    }
    game
}
