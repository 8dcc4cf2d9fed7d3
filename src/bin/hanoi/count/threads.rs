//! Spreads independent jobs over the processor's cores.

use std::sync::Mutex;
use std::thread;

/// The most threads to use. With more, memory is the bottleneck.
const MOST_THREADS: usize = 8;

pub fn available() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_THREADS))
}

/// Does `work` on every job, with up to `threads` threads.
pub fn share<J>(threads: usize, jobs: impl Iterator<Item = J> + Send, work: impl Fn(J) + Sync) {
    let jobs = Mutex::new(jobs);
    let next = || jobs.lock().ok()?.next();
    let drain = || std::iter::from_fn(next).for_each(&work);
    thread::scope(|scope| {
        for _ in 1..threads {
            // The share of a thread that cannot start falls to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, drain);
        }
        drain();
    });
}
