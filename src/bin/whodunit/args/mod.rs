//! The command line.

mod practice;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Args, Parser, Subcommand, ValueEnum};
pub use practice::{Grade, Help, Puzzle, Versus};
use whodunit::Budget;
use whodunit::advice::Skill;
use whodunit::api::AdviceRequest;
use whodunit::contest::Contest;

/// Exact deduction for Clue, Black Vienna, Sleuth and other hidden-card games
#[derive(Parser)]
#[command(
    name = "whodunit",
    version,
    after_help = "Start with `whodunit play game.txt`. A file called - is standard input."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
// Only the command that is run has its arguments set up. A doc comment on a struct of those would replace its help.
#[command(defer = true)]
pub enum Command {
    /// Say what is certain, and the exact odds of the rest
    Solve(Solve),
    /// Explain the envelope, where a card is, or why a holder has or lacks it
    Why {
        #[command(flatten)]
        asking: Asking,
        /// A game log
        log: PathBuf,
        /// The card, in quotes if it has several words; with none, the whole envelope is explained
        card: Option<String>,
        /// A player, envelope, table or pile
        holder: Option<String>,
    },
    /// Say when each player could first have been certain
    Review {
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        limits: Limits,
        /// A game log with the players' hands
        log: PathBuf,
    },
    /// Say where to go, what to ask, whether to accuse, which card to show, and who is close
    Advise(Advise),
    /// Keep the notepad in the terminal, one event at a time, or play against bots
    Play {
        /// The game's log, which is made if it is new
        file: PathBuf,
        #[command(flatten)]
        reading: Reading,
        #[command(flatten)]
        limits: Limits,
        #[command(flatten)]
        versus: Versus,
    },
    /// Make puzzles that have one answer, or solve one here
    Puzzle(Puzzle),
    /// Say whether a reply in free text answers a puzzle
    Grade(Grade),
    /// Start the notepad as a page on this computer
    Serve {
        /// A browser keeps saved games by address, so another port has other games
        #[arg(long, value_name = "N", default_value_t = 8221)]
        port: u16,
    },
    /// Print a log that is ready to fill in
    New {
        /// One of `whodunit games`, or a file whose header defines a deck
        game: String,
        /// The players in seat order, as in Ann Bob "Cy (4)"
        players: Vec<String>,
        /// The same as one list, as in "Ann, Bob, Cy (4)"
        #[arg(long = "players", value_name = "LIST")]
        more_players: Vec<String>,
    },
    /// List the built-in games, or print one's definition
    Games {
        /// The game to print
        name: Option<String>,
    },
    /// Play seeded games between strategies, and say who wins
    Simulate(Simulate),
    /// Answer JSON messages on standard input, one a line
    Api {
        /// Print the messages' JSON Schema instead
        #[arg(long)]
        schema: bool,
        #[command(flatten)]
        limits: Limits,
    },
    /// Answer a contest problem
    Judge {
        contest: Format,
        /// The contest's input
        #[arg(default_value = "-")]
        file: PathBuf,
    },
    /// Print a contest case as a game log
    Import {
        contest: GameFormat,
        /// The contest's input
        file: PathBuf,
        /// Which of the file's games, from 1
        #[arg(long, value_name = "N")]
        case: Option<usize>,
    },
    /// Check or design the which-row-is-your-card-in trick
    #[command(subcommand)]
    Trick(TrickCommand),
    /// Print a tab completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Limits {
    /// The engine's working memory, in MB or with a unit, as in 4G
    #[arg(long, value_name = "SIZE", default_value = "1G", value_parser = bytes)]
    pub memory: usize,
    /// Give up on an answer after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
}

impl Limits {
    /// The budget for one answer, whose time starts now.
    pub fn budget(&self) -> Budget {
        let budget = Budget::default().memory(self.memory);
        let start = Instant::now();
        match self.time_limit {
            Some(most) => budget.time(most, move || start.elapsed()),
            None => budget,
        }
    }
}

// What every question about a log takes.
#[derive(Args)]
pub struct Asking {
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Use only what this player could see, or `public` for what all could
    #[arg(long = "as", value_name = "NAME")]
    pub viewer: Option<String>,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub asking: Asking,
    /// How many of the likeliest envelopes to list
    #[arg(long, value_name = "N", default_value_t = 10)]
    pub top: usize,
    /// Also weigh how the players asked and showed
    #[arg(long)]
    pub likely: bool,
    /// How well the other players keep notes; without it, their turns decide
    #[arg(long, value_name = "SKILL", requires = "likely")]
    pub rivals: Option<Rivals>,
    /// Game logs
    #[arg(required = true, value_name = "LOG")]
    pub logs: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Advise {
    #[command(flatten)]
    pub asking: Asking,
    /// How many questions to list
    #[arg(long, value_name = "N", default_value_t = 5)]
    pub top: usize,
    /// What the dice show, in a game with pawns
    #[arg(long, value_name = "N")]
    pub roll: Option<u32>,
    /// Where the pawn is, if not where the log leaves it: a room, or a square such as H8
    #[arg(long, value_name = "ROOM")]
    pub at: Option<String>,
    /// A room that is in reach; give it once for each
    #[arg(long, value_name = "ROOM")]
    pub room: Vec<String>,
    /// A question that is on offer, as in ACL or "red pair", if the log does not say; give it once for each
    #[arg(long, value_name = "CARDS")]
    pub among: Vec<String>,
    #[command(flatten)]
    pub reading: Reading,
    /// A game log
    pub log: PathBuf,
}

// How advice takes the other players.
#[derive(Args, Clone, Copy)]
pub struct Reading {
    /// How well the other players keep notes; without it, their turns decide
    #[arg(long, value_name = "SKILL")]
    pub rivals: Option<Rivals>,
    /// Go by the exact odds, and not by how the others play
    #[arg(long)]
    pub cards_alone: bool,
}

impl Reading {
    /// For advice with so many questions.
    pub fn request(self, top: usize) -> AdviceRequest {
        let mut request = AdviceRequest::top(top);
        request.rivals = self.rivals.map(Skill::from);
        request.cards_alone = self.cards_alone;
        request
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Rivals {
    /// They note little more than the cards that are shown to them
    Casual,
    /// They note every turn, and accuse as soon as they can
    Sharp,
}

impl From<Rivals> for Skill {
    fn from(rivals: Rivals) -> Self {
        match rivals {
            Rivals::Casual => Self::Casual,
            Rivals::Sharp => Self::Sharp,
        }
    }
}

#[derive(Args)]
pub struct Simulate {
    /// One of `whodunit games`, or a file whose header defines a deck
    pub game: String,
    /// One for each seat: random, forgetful, notepad, bluffer, exact, greedy, gambler, best, or "exec:COMMAND"
    #[arg(required = true, value_name = "STRATEGY")]
    pub strategies: Vec<String>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    pub games: u64,
    /// The first game's seed; the others follow on
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Play on the game's board, with pawns and dice
    #[arg(long, conflicts_with = "rooms")]
    pub board: bool,
    /// Limit each turn to this many random rooms, in place of a board
    #[arg(long, value_name = "N", num_args = 0..=1, require_equals = true, default_missing_value = "3", value_parser = clap::value_parser!(u32).range(1..))]
    pub rooms: Option<u32>,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Give a row for each game; with --csv, in place of the totals
    #[arg(long)]
    pub each: bool,
    /// Write each game as a log in this folder
    #[arg(long, value_name = "FOLDER")]
    pub logs: Option<PathBuf>,
    /// How long an outside program may take over one move
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Subcommand)]
pub enum TrickCommand {
    /// Say for which picks some layouts work
    Check {
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
        /// A row of cards a line, and a blank line between layouts
        file: PathBuf,
    },
    /// Print the fewest layouts that always work
    Design {
        /// How many cards there are
        #[arg(long, value_name = "N")]
        cards: usize,
        /// How many rows they are laid in
        #[arg(long, value_name = "R")]
        rows: usize,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// Black Vienna, ICPC Mid-Central USA 2009
    Vienna,
    /// Get a Clue!, ICPC World Finals 2017
    Clue,
    /// Magic Trick, Google Code Jam 2014
    Magic,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum GameFormat {
    Vienna,
    Clue,
}

impl From<Format> for Contest {
    fn from(format: Format) -> Self {
        match format {
            Format::Vienna => Self::Vienna,
            Format::Clue => Self::Clue,
            Format::Magic => Self::Magic,
        }
    }
}

impl From<GameFormat> for Contest {
    fn from(format: GameFormat) -> Self {
        match format {
            GameFormat::Vienna => Self::Vienna,
            GameFormat::Clue => Self::Clue,
        }
    }
}

fn bytes(text: &str) -> Result<usize, &'static str> {
    const EXPECTED: &str = "expected a size such as 500M or 4G";
    let digits = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    let (number, unit) = text.split_at(digits);
    let number: usize = number.parse().map_err(|_| EXPECTED)?;
    let unit = match unit.trim().to_ascii_lowercase().as_str() {
        "" | "m" | "mb" | "mib" => 1 << 20,
        "g" | "gb" | "gib" => 1 << 30,
        _ => return Err(EXPECTED),
    };
    number.checked_mul(unit).filter(|&bytes| bytes > 0).ok_or(EXPECTED)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    const EXPECTED: &str = "expected a number of seconds, such as 10 or 0.5";
    let seconds: f64 = text.parse().map_err(|_| EXPECTED)?;
    Duration::try_from_secs_f64(seconds).ok().filter(|time| !time.is_zero()).ok_or(EXPECTED)
}
