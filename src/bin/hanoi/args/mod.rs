//! Arguments that several commands share. They are checked here, once.

mod format;
mod layout;
pub mod number;
pub mod puzzle;
mod rule;
pub mod setup;
pub mod style;
pub mod usage;
