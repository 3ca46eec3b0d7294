//! Long work in `play`: something to look at meanwhile, a progress bar, and Ctrl-C to stop the work alone.

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use signal_hook::consts::SIGINT;
use signal_hook::flag;
use whodunit::Budget;

use crate::args::Limits;
use crate::screen;

/// An answer that comes this soon needs nothing before it.
const AT_ONCE: Duration = Duration::from_millis(60);
/// How often the bar moves.
const TICK: Duration = Duration::from_millis(100);
const BAR_WIDTH: usize = 20;

/// What Ctrl-C does: it stops the work if there is any, and otherwise the program.
struct CtrlC {
    is_idle: Arc<AtomicBool>,
    is_pressed: Arc<AtomicBool>,
}

static CTRL_C: LazyLock<CtrlC> = LazyLock::new(|| {
    let ctrl_c = CtrlC { is_idle: Arc::new(AtomicBool::new(true)), is_pressed: Arc::default() };
    // Where it cannot be caught, it ends the program, and every turn is saved by then.
    if flag::register_conditional_default(SIGINT, ctrl_c.is_idle.clone()).is_ok() {
        let _ = flag::register(SIGINT, ctrl_c.is_pressed.clone());
    }
    ctrl_c
});

/// Does `work`. If that keeps a person waiting, `meanwhile` can show them what is known so far.
pub fn wait_for<T: Send>(
    limits: &Limits,
    work: impl FnOnce(Budget) -> T + Send,
    meanwhile: impl FnOnce(Budget),
) -> T {
    if !std::io::stdout().is_terminal() {
        return work(limits.budget());
    }
    CTRL_C.is_pressed.store(false, SeqCst);
    CTRL_C.is_idle.store(false, SeqCst);
    let filled = Arc::new(AtomicUsize::new(0));
    let is_done = Arc::new(AtomicBool::new(false));
    let (sender, receiver) = mpsc::channel();
    let answer = thread::scope(|scope| {
        let noted = filled.clone();
        let budget = limits.budget().watch(move |done| {
            // Work in several parts can seem to go back.
            noted.fetch_max((done * BAR_WIDTH as f64) as usize, SeqCst);
            unless(CTRL_C.is_pressed.load(SeqCst))
        });
        let worker = scope.spawn(|| {
            let answer = work(budget);
            is_done.store(true, SeqCst);
            drop(sender);
            answer
        });
        let is_working = |wait| receiver.recv_timeout(wait) == Err::<(), _>(RecvTimeoutError::Timeout);
        if is_working(AT_ONCE) {
            let is_done = is_done.clone();
            meanwhile(
                limits
                    .budget()
                    .watch(move |_| unless(is_done.load(SeqCst) || CTRL_C.is_pressed.load(SeqCst))),
            );
        }
        let mut has_bar = false;
        while is_working(TICK) {
            screen::rewrite_line(&bar(filled.load(SeqCst)));
            has_bar = true;
        }
        if has_bar || CTRL_C.is_pressed.load(SeqCst) {
            screen::rewrite_line("");
        }
        worker.join()
    });
    CTRL_C.is_idle.store(true, SeqCst);
    answer.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// It is short, so that what is typed ahead does not run on to another line and leave it behind.
fn bar(filled: usize) -> String {
    format!("{:░<BAR_WIDTH$} Working. Ctrl-C stops it. ", "█".repeat(filled))
}

fn unless(is_over: bool) -> ControlFlow<()> {
    if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
