//! Seeded properties of the whole referee, on texts in every notation and every pair of them.

mod long_input;
mod mixtures;
mod programs;
mod solutions;
mod surroundings;
mod writers;

use super::{Outcome, Style, check_text};
use crate::puzzle::Task;

fn judged(text: &str, disks: u32) -> Outcome {
    check_text(text, &Task::classic(disks), &Style::Tolerant)
}

/// The outcome's verdict and its number of legal moves.
fn summary(outcome: &Outcome) -> (&'static str, u64) {
    (outcome.verdict.name(), outcome.moves)
}
