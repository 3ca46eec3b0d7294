//! Numbered jobs on every core, with their results in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::sync_channel;

use crate::failure::Failure;

/// The finished jobs that may wait to be taken.
const MOST_WAITING: usize = 64;

/// Does jobs 0 to `jobs`, and gives each result to `take` in that order, until that fails.
pub fn in_order<T: Send>(
    jobs: u64,
    work: impl Fn(u64) -> T + Sync,
    mut take: impl FnMut(u64, T) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let next_to_do = AtomicU64::new(0);
    std::thread::scope(|scope| {
        let (sender, finished) = sync_channel(MOST_WAITING);
        for sender in vec![sender; std::thread::available_parallelism().map_or(1, usize::from)] {
            let next_to_do = &next_to_do;
            let work = &work;
            scope.spawn(move || {
                loop {
                    let job = next_to_do.fetch_add(1, Ordering::Relaxed);
                    // Sending fails once the run has been given up.
                    if job >= jobs || sender.send((job, work(job))).is_err() {
                        break;
                    }
                }
            });
        }
        let mut early = BTreeMap::new();
        let mut next_to_take = 0;
        for (job, result) in finished {
            early.insert(job, result);
            while let Some(result) = early.remove(&next_to_take) {
                take(next_to_take, result)?;
                next_to_take += 1;
            }
        }
        Ok(())
    })
}
