//! `games` and `new`.

use whodunit::Rules;

use crate::failure::{Failure, Status};
use crate::screen::{self, style::padded};

pub fn rules(name: &str) -> Result<Rules, Failure> {
    let known = || Rules::built_in_names().collect::<Vec<_>>().join(", ");
    Rules::built_in(name)
        .ok_or_else(|| Failure::bad(format!("unknown game `{name}`; the games are {}", known())))
}

pub fn list() -> String {
    let width = Rules::built_in_names().map(str::len).max().unwrap_or(0);
    let row = |name: &str| {
        let rules = Rules::built_in(name)?;
        let (fewest, most) = rules.seats().into_inner();
        let seats = if fewest == most { fewest.to_string() } else { format!("{fewest}-{most}") };
        Some(format!("{} {seats:>4}  {}\n", padded(name, width), rules.about()))
    };
    format!("{} players\n", padded("game", width - 3))
        + &Rules::built_in_names().filter_map(row).collect::<String>()
}

pub fn show(name: Option<&str>) -> Result<Status, Failure> {
    match name {
        Some(name) => {
            screen::print_plain(rules(name).map(|_| Rules::built_in_definition(name))?.unwrap_or_default())
        }
        None => screen::print_plain(&list()),
    }
}

pub fn new(game: &str, players: &[String]) -> Result<Status, Failure> {
    let rules = rules(game)?;
    let stand_ins: Vec<String> = (1..=3.clamp(*rules.seats().start(), *rules.seats().end()))
        .map(|seat| format!("Player {seat}"))
        .collect();
    let players = if players.is_empty() { &stand_ins } else { players };
    screen::print_plain(&rules.template(&players.join(", ")).map_err(Failure::typed)?)
}
