//! Arguments that several commands share. They are checked here, once.

pub mod number;
pub mod puzzle;
pub mod usage;
