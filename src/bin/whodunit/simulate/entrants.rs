//! The strategies that were named, ready to take a seat in any game.

use std::sync::OnceLock;

use whodunit::Player;
use whodunit::simulate::{Strategy, Tally, built_in, built_in_names};

use super::command;
use super::outside::{Outside, Patience};
use crate::failure::Failure;

pub struct Entrants {
    kinds: Vec<Kind>,
    patience: Patience,
    /// Why a program could not be started, once one could not.
    unstarted: OnceLock<String>,
}

enum Kind {
    BuiltIn(Box<dyn Fn(u64) -> Box<dyn Strategy> + Sync>),
    Program { path: String, arguments: Vec<String> },
}

impl Kind {
    fn named(name: &str) -> Result<Self, Failure> {
        if let Some(line) = name.strip_prefix("exec:") {
            let words = command::split(line).unwrap_or_default();
            let Some((path, arguments)) = words.split_first() else {
                return Err(Failure::bad("expected a command after `exec:`, with its quotes closed"));
            };
            return Ok(Self::Program { path: path.clone(), arguments: arguments.to_vec() });
        }
        let Some(make) = built_in(name) else {
            let known = built_in_names().collect::<Vec<_>>().join(", ");
            return Err(Failure::bad(format!("unknown strategy `{name}`; use {known}, or exec:COMMAND")));
        };
        Ok(Self::BuiltIn(Box::new(make)))
    }
}

impl Entrants {
    pub fn new(names: &[String], patience: Patience) -> Result<Self, Failure> {
        let kinds = names.iter().map(|name| Kind::named(name)).collect::<Result<_, _>>()?;
        Ok(Self { kinds, patience, unstarted: OnceLock::new() })
    }

    /// The strategy that sits as `player` in the game with `seed`.
    pub fn seat(&self, seed: u64, player: Player, own_seed: u64) -> Box<dyn Strategy> {
        match &self.kinds[Tally::entrant(self.kinds.len(), seed, player)] {
            Kind::BuiltIn(make) => make(own_seed),
            Kind::Program { path, arguments } => {
                let outside = Outside::start(path, arguments, own_seed, self.patience);
                if let Some(error) = outside.start_error() {
                    self.unstarted
                        .get_or_init(|| format!("cannot start `{path}`: {error}; `exec:` uses no shell"));
                }
                Box::new(outside)
            }
        }
    }

    /// A program that cannot be started is a mistake of the user's, and no forfeit.
    pub fn check_started(&self) -> Result<(), Failure> {
        self.unstarted.get().map_or(Ok(()), |reason| Err(Failure::bad(reason)))
    }
}
