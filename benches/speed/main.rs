//! The benchmark: `cargo bench --features bench`, with section names after `--` to run only those.
//! Every timed answer is checked, and every comparison is a ratio within one run.

mod advice;
mod baselines;
mod board;
mod contests;
mod doubt;
mod engine;
mod explanations;
mod inputs;
mod limits;
mod mistakes;
mod positions;
mod puzzles;
mod sizes;
mod slips;
mod yardstick;

use std::time::Instant;

#[global_allocator]
static MEMORY: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const SECTIONS: &[(&str, fn())] = &[
    ("games", engine::games),
    ("growth", engine::growth),
    ("sizes", sizes::unnoted),
    ("gains", engine::gains),
    ("limits", limits::positions),
    ("reports", limits::reports),
    ("inputs", inputs::largest),
    ("contests", contests::against_baselines),
    ("arguments", explanations::arguments),
    ("mistakes", mistakes::found),
    ("doubt", doubt::honesty),
    ("doubt-costs", doubt::costs),
    ("advice", advice::costs),
    ("board", board::against_release_1),
    ("puzzles", puzzles::costs),
];

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    for (name, run) in
        SECTIONS.iter().filter(|section| wanted.is_empty() || wanted.iter().any(|name| name == section.0))
    {
        println!("\n## {name}\n");
        run();
    }
}

/// The result, the milliseconds that it took, and the peak megabytes that it added.
fn measure<T>(work: impl FnOnce() -> T) -> (T, f64, f64) {
    MEMORY.reset_peak_usage();
    let before = MEMORY.current_usage();
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (
        result,
        start.elapsed().as_secs_f64() * 1e3,
        MEMORY.peak_usage().saturating_sub(before) as f64 / f64::from(1 << 20),
    )
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn largest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, f64::max)
}

fn table_head(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
