//! Arguments that several commands share. They are checked here, once.

mod format;
pub mod number;
pub mod puzzle;
pub mod setup;
pub mod usage;
