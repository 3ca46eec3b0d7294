//! The arguments for games against bots, and for puzzles.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde::{Deserialize, Serialize};
use whodunit::api::Bots;

use super::Limits;

#[derive(Args)]
#[command(next_help_heading = "Against bots")]
pub struct Versus {
    /// Deal a new game against bots of this level
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    pub bots: Option<BotLevel>,
    /// One of `whodunit games`, or a file whose header defines a deck
    #[arg(long, default_value = "clue", requires = "bots")]
    pub game: String,
    /// How many play, with you [default: 4]
    #[arg(long, value_name = "N", requires = "bots")]
    pub players: Option<usize>,
    /// Your name [default: Ann]
    #[arg(long, requires = "bots")]
    pub name: Option<String>,
    /// Suggest in any room, with no pawns or dice
    #[arg(long, requires = "bots")]
    pub no_board: bool,
    /// The same seed gives the same deal [default: a new one]
    #[arg(long, value_name = "N", requires = "bots")]
    pub seed: Option<u64>,
    /// Who keeps the notepad [default: auto]
    #[arg(long, value_name = "HOW", ignore_case = true)]
    pub notes: Option<Help>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum BotLevel {
    /// They forget what happens on other players' turns
    Beginner,
    /// They note every turn, and take the easy steps
    Careful,
    /// They miss nothing, and ask what tells them most
    Clever,
    /// They read your questions, hide their cards, and gamble when it pays
    #[value(alias = "best")]
    Expert,
}

impl From<BotLevel> for Bots {
    fn from(level: BotLevel) -> Self {
        match level {
            BotLevel::Beginner => Self::Beginner,
            BotLevel::Careful => Self::Careful,
            BotLevel::Clever => Self::Clever,
            BotLevel::Expert => Self::Expert,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Help {
    /// It fills itself in
    #[default]
    Auto,
    /// You make your own marks, and can have them checked
    Own,
    /// There is no notepad
    None,
}

#[derive(Args)]
pub struct Puzzle {
    /// One of `whodunit games`, or a file whose header defines a deck
    #[arg(long, default_value = "clue")]
    pub game: String,
    /// How many sit at the table [default: 4]
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,
    /// 1 or easy: a few single steps; 2 or medium: a long chain; 3 or hard: counting; 4 or fiendish: a supposition
    #[arg(long, value_name = "L", default_value_t = 1, value_parser = level)]
    pub level: u32,
    /// The first puzzle's seed; the others follow on [default: a new one]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub count: u64,
    /// Add this many turns that are not needed
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub extra: usize,
    /// Print the answer and its argument too
    #[arg(long)]
    pub reveal: bool,
    /// Solve it here, with your own marks and hints
    #[arg(long, conflicts_with_all = ["json", "count", "reveal"])]
    pub play: bool,
    /// Print one line of JSON for each, with the answer
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args)]
pub struct Grade {
    /// A puzzle's log, or what `puzzle --json` prints; there each puzzle may have a "reply" of its own
    pub file: PathBuf,
    /// The reply, or - to read it from standard input
    pub reply: Option<String>,
    /// Print one line of JSON for each
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub limits: Limits,
}

fn level(text: &str) -> Result<u32, &'static str> {
    let mut named = (1..).zip(["easy", "medium", "hard", "fiendish"]);
    let by_name = named.find(|(_, name)| text.eq_ignore_ascii_case(name)).map(|(level, _)| level);
    by_name.or(text.parse().ok()).ok_or("expected 1 to 4, or easy, medium, hard or fiendish")
}
