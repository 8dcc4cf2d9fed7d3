//! Clap's side of the command line: the options that several commands share, and usage messages.

pub mod puzzle;
pub mod style;
pub mod usage;
mod values;
