//! Writes move counts of any size in decimal: every digit, or a summary.

mod digits;
mod duration;
mod square;
mod summary;
mod threads;

pub use digits::{Failure, digit_estimate, has_memory_for, write_mersenne};
pub use summary::Summary;
