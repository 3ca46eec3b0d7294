//! `games` and `new`, and finding a game by its name or its file.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use whodunit::{Rulebook, Rules};

use crate::failure::{Failure, Status, tell_note};
use crate::screen::style::padded;
use crate::{input, screen};

/// How many players a new log has where none are named, if the game allows it.
const USUAL_PLAYERS: usize = 3;

pub fn built_in(name: &str) -> Result<Rules, Failure> {
    Rules::built_in(name).ok_or_else(|| {
        let known: Vec<&str> = Rules::built_in_names().collect();
        Failure::bad(format!("unknown game `{name}`; the games are {}", known.join(", ")))
    })
}

/// A built-in game, or else the one that a file or some header lines define.
pub fn rules(game: &str) -> Result<Rules, Failure> {
    if let Some(rules) = Rules::built_in(game) {
        return Ok(rules);
    }
    let path = Path::new(game);
    let is_header = game.contains('\n') || game.contains(": ");
    if is_header && !path.exists() {
        let rulebook = Rulebook::from_bytes(game.as_bytes()).map_err(Failure::typed)?;
        return Ok(with_notes_told("<game>", rulebook));
    }
    let is_file = game == "-" || path.exists() || game.contains(['/', '\\', '.']);
    if !is_file {
        return built_in(game);
    }
    Ok(with_notes_told(&input::name(path), input::parse(path, Rulebook::from_bytes)?))
}

fn with_notes_told(source: &str, rulebook: Rulebook) -> Rules {
    for note in &rulebook.notes {
        tell_note(source, note);
    }
    rulebook.rules
}

/// A seed that differs from run to run, and is short enough to type again.
pub fn new_seed() -> u64 {
    const SEEDS: u64 = 1_000_000_000;
    RandomState::new().hash_one(()) % SEEDS
}

pub fn list() -> String {
    let width = Rules::built_in_names().map(str::len).max().unwrap_or(0);
    let mut text = format!("{} players\n", padded("game", width - 3));
    for name in Rules::built_in_names() {
        let Some(rules) = Rules::built_in(name) else { continue };
        let (fewest, most) = rules.table_sizes().into_inner();
        let seats = if fewest == most { fewest.to_string() } else { format!("{fewest}-{most}") };
        text += &format!("{} {seats:>4}  {}\n", padded(name, width), rules.about());
    }
    text
}

pub fn show(name: Option<&str>) -> Result<Status, Failure> {
    let Some(name) = name else { return screen::print_plain(&list()) };
    built_in(name)?;
    screen::print_plain(Rules::built_in_definition(name).unwrap_or_default())
}

pub fn new(game: &str, players: &[String]) -> Result<Status, Failure> {
    let rules = rules(game)?;
    let (fewest, most) = rules.seats().into_inner();
    let stand_ins: Vec<String> =
        (1..=USUAL_PLAYERS.clamp(fewest, most)).map(|seat| format!("Player {seat}")).collect();
    let players = if players.is_empty() { &stand_ins } else { players };
    screen::print_plain(&rules.template(&players.join(", ")).map_err(Failure::typed)?)
}
