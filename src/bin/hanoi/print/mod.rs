//! Turns a solution into text.
//!
//! `plain` writes a line for each move, and is all that there is to printing. `blocks` is a
//! shortcut for long outputs, which gives the same bytes at the speed of the pipe.

pub mod blocks;
pub mod plain;
mod size;
pub mod template;
mod wording;

pub use size::ensure_room;
pub use wording::Wording;
