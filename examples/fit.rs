//! Fits the model of how people play, and rewrites `src/habits/fitted.rs`.
//!
//!     cargo run --release --features fit --example fit [RECORDS]...
//!
//! A file of records has whole games of Clue, each with every hand, and a line `---` between them.

use std::error::Error;
use std::{env, fs};

use whodunit::Log;

const GAMES: u64 = 5000;
/// Recorded games are few, and show styles that nobody made up, so each counts this many times.
const WEIGHT_OF_A_RECORD: usize = 4;

fn main() -> Result<(), Box<dyn Error>> {
    let mut recorded = Vec::new();
    let paths: Vec<String> = env::args().skip(1).collect();
    for path in std::iter::repeat_n(&paths, WEIGHT_OF_A_RECORD).flatten() {
        for text in fs::read_to_string(path)?.split("\n---") {
            recorded.push(Log::parse(text)?.game().clone());
        }
    }
    let tell = |bits: f64| eprint!("\r{bits:.4} bits a choice better than a blind pick");
    let source = whodunit::fit::fitted_source(GAMES, &recorded, tell);
    eprintln!();
    Ok(fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/habits/fitted.rs"), source)?)
}
