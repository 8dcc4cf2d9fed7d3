//! Writes move counts of any size in decimal: every digit, a summary or a remainder.

mod digits;
mod duration;
mod form;
mod square;
mod summary;
mod threads;

pub use digits::{Failure, digit_estimate, has_memory_for, write_mersenne};
pub use form::CountForm;
pub use summary::Summary;
