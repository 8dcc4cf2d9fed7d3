//! Turns a solution into text.
//!
//! `plain` writes a line for each move, and is all that there is to printing. `blocks` is a
//! shortcut for long outputs whose lines recur, which gives the same bytes at the speed of the
//! pipe. `tree` and `pictures` are other views of the same moves.

pub mod blocks;
pub mod pictures;
pub mod plain;
pub mod size;
pub mod template;
pub mod trace;
pub mod tree;
mod wording;

pub use trace::Trace;
pub use wording::Wording;
