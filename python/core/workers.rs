//! Threads for many games at once.

use std::collections::VecDeque;
use std::iter;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard};
use std::thread::{available_parallelism, yield_now};
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};
use whodunit::api::ErrorReport;
use whodunit::unstable::Reported;

use crate::errors::within;
use crate::waiting::{BETWEEN_LOOKS, Lookout};

const MOST_THREADS: usize = 1024;
/// A helper's last job is often shorter than falling asleep and waking up.
const WAIT_AWAKE: Duration = Duration::from_micros(100);

/// The calling thread, and helpers in a pool of their own. Rayon's global one would hang in a process that was
/// forked, as `multiprocessing` does.
pub struct Workers {
    threads: usize,
    /// With the process that has its threads.
    helpers: Option<(u32, ThreadPool)>,
}

impl Workers {
    /// With no number of `threads`, there is one for each core. There are never more than `jobs`.
    pub fn new(threads: Option<usize>, jobs: usize) -> Reported<Self> {
        within(threads.unwrap_or(0), MOST_THREADS, "threads")?;
        let threads = threads.unwrap_or_else(|| available_parallelism().map_or(1, usize::from));
        Ok(Self { threads: threads.min(jobs).max(1), helpers: None })
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Does every job, and gives the results in order. The caller looks out for signals meanwhile.
    pub fn map<Job: Send, T: Send>(
        &mut self,
        lookout: &Lookout,
        jobs: impl ExactSizeIterator<Item = Job>,
        work: impl Fn(Job) -> Reported<T> + Sync,
    ) -> Reported<Vec<T>> {
        if self.threads == 1 {
            return jobs.map(work).collect();
        }
        let shares = Shares::new(jobs, self.threads);
        let work_as = |worker: usize| -> Reported<Vec<(usize, T)>> {
            let results = shares.taken_by(worker).map(|(place, job)| Ok((place, work(job)?)));
            results.collect::<Reported<_>>().inspect_err(|_| shares.abandon())
        };
        let (sender, receiver) = channel();
        let mut batches = Vec::new();
        self.helpers()?.in_place_scope(|scope| {
            let work_as = &work_as;
            scope.spawn_broadcast(move |_, helper| drop(sender.send(work_as(helper.index() + 1))));
            batches.push(work_as(0));
            batches.extend(iter::from_fn(|| awaited(&receiver, lookout)));
        });
        let mut results = Vec::new();
        for batch in batches {
            results.extend(batch?);
        }
        results.sort_unstable_by_key(|&(place, _)| place);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    fn helpers(&mut self) -> Reported<&ThreadPool> {
        self.forget_parents_helpers();
        let pool = match self.helpers.take() {
            Some((_, pool)) => pool,
            None => {
                ThreadPoolBuilder::new().num_threads(self.threads - 1).build().map_err(ErrorReport::new)?
            }
        };
        Ok(&self.helpers.insert((std::process::id(), pool)).1)
    }

    /// After a fork their threads are gone, and may have left the pool's locks held.
    fn forget_parents_helpers(&mut self) {
        std::mem::forget(self.helpers.take_if(|(process, _)| *process != std::process::id()));
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.forget_parents_helpers();
    }
}

/// The next message, or `None` once every sender is gone.
fn awaited<T>(receiver: &Receiver<T>, lookout: &Lookout) -> Option<T> {
    let start = Instant::now();
    loop {
        let patience = if start.elapsed() < WAIT_AWAKE { Duration::ZERO } else { BETWEEN_LOOKS };
        match receiver.recv_timeout(patience) {
            Ok(message) => return Some(message),
            Err(RecvTimeoutError::Timeout) if patience.is_zero() => yield_now(),
            Err(RecvTimeoutError::Timeout) => drop(lookout.look()),
            Err(RecvTimeoutError::Disconnected) => return None,
        }
    }
}

/// Numbered jobs, in one run for each worker.
///
/// Rayon's iterators give a job to any thread. With a share of its own, a core finds the same games in its cache on
/// every step.
struct Shares<Job>(Vec<Mutex<VecDeque<(usize, Job)>>>);

impl<Job> Shares<Job> {
    fn new(jobs: impl ExactSizeIterator<Item = Job>, workers: usize) -> Self {
        let each = jobs.len().div_ceil(workers);
        let mut jobs = jobs.enumerate();
        Self((0..workers).map(|_| Mutex::new(jobs.by_ref().take(each).collect())).collect())
    }

    /// Its own from the front, and then what is left of the others from the back.
    fn taken_by(&self, worker: usize) -> impl Iterator<Item = (usize, Job)> {
        let own = iter::from_fn(move || self.share(worker).pop_front());
        let others = (worker + 1..self.0.len()).chain(0..worker);
        own.chain(others.flat_map(move |other| iter::from_fn(move || self.share(other).pop_back())))
    }

    fn abandon(&self) {
        for worker in 0..self.0.len() {
            self.share(worker).clear();
        }
    }

    fn share(&self, worker: usize) -> MutexGuard<'_, VecDeque<(usize, Job)>> {
        self.0[worker].lock().expect("no work is done under the lock")
    }
}
