//! Threads for many games at once.

use std::sync::mpsc::{RecvTimeoutError, channel};

use rayon::{ThreadPool, ThreadPoolBuilder};
use whodunit::api::ErrorReport;
use whodunit::unstable::Reported;

use crate::errors::within;
use crate::waiting::{BETWEEN_LOOKS, Lookout};

const MOST_THREADS: usize = 1024;

/// A pool of its own. Rayon's global one would hang in a process that was forked, as `multiprocessing` does.
pub struct Workers {
    /// With none, one for each core.
    threads: Option<usize>,
    /// With the process that has its threads.
    pool: Option<(u32, ThreadPool)>,
}

impl Workers {
    pub fn new(threads: Option<usize>) -> Reported<Self> {
        within(threads.unwrap_or(0), MOST_THREADS, "threads")?;
        Ok(Self { threads, pool: None })
    }

    /// Does `work`, whose parallel iterators use these threads, while the caller looks out for signals.
    pub fn run<T: Send>(
        &mut self,
        lookout: &Lookout,
        work: impl FnOnce() -> Reported<T> + Send,
    ) -> Reported<T> {
        let (sender, receiver) = channel();
        let result = self.pool()?.in_place_scope(|scope| {
            scope.spawn(move |_| drop(sender.send(work())));
            loop {
                match receiver.recv_timeout(BETWEEN_LOOKS) {
                    Err(RecvTimeoutError::Timeout) => drop(lookout.look()),
                    result => return result,
                }
            }
        });
        result.expect("work that sends nothing has panicked, and the scope passes that on")
    }

    fn pool(&mut self) -> Reported<&ThreadPool> {
        self.forget_parents_pool();
        let pool = match self.pool.take() {
            Some((_, pool)) => pool,
            None => ThreadPoolBuilder::new()
                .num_threads(self.threads.unwrap_or(0))
                .build()
                .map_err(ErrorReport::new)?,
        };
        Ok(&self.pool.insert((std::process::id(), pool)).1)
    }

    /// After a fork its threads are gone, and may have left its locks held.
    fn forget_parents_pool(&mut self) {
        std::mem::forget(self.pool.take_if(|(process, _)| *process != std::process::id()));
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.forget_parents_pool();
    }
}
