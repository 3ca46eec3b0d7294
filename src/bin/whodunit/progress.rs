//! A progress bar that appears only on a terminal, and only once work has gone on long enough to notice.

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use whodunit::Budget;

use crate::args::Limits;

const PATIENCE: Duration = Duration::from_millis(300);
const STEPS: u64 = 1000;

/// The bar goes away when this is dropped.
pub struct Progress {
    label: &'static str,
    start: Instant,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub fn new(label: &'static str) -> Self {
        Self { label, start: Instant::now(), bar: OnceLock::new() }
    }

    /// `done` runs from 0 to 1.
    pub fn show(&self, done: f64) {
        if self.start.elapsed() > PATIENCE {
            self.bar.get_or_init(|| self.new_bar()).set_position((done * STEPS as f64) as u64);
        }
    }

    /// Takes the bar off the screen while `print` writes there.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    fn new_bar(&self) -> ProgressBar {
        let style = ProgressStyle::with_template("{msg} {bar:40} {elapsed}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        ProgressBar::new(STEPS).with_style(style).with_message(self.label)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}

/// Runs `work` with a budget that shows its progress.
pub fn watching<T>(limits: &Limits, work: impl FnOnce(Budget) -> T) -> T {
    let budget = limits.budget();
    if !std::io::stderr().is_terminal() {
        return work(budget);
    }
    let progress = Arc::new(Progress::new("Working"));
    let watched = Arc::downgrade(&progress);
    work(budget.watch(move |done| {
        if let Some(progress) = watched.upgrade() {
            progress.show(done);
        }
        ControlFlow::Continue(())
    }))
}
