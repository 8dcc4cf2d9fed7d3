//! Seeded properties of the whole referee, on texts in every notation and every pair of them.

mod long_input;
mod mixtures;
mod solutions;
mod writers;

use super::{Outcome, Task, plain};

fn judged(text: &str, disks: u32) -> Outcome {
    plain::judge(text, &Task::classic(disks), None)
}

/// The verdict and the legal moves.
fn summary(outcome: &Outcome) -> (&'static str, u64) {
    (outcome.verdict.name(), outcome.moves)
}
