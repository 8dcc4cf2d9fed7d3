//! Turns a solution into text.
//!
//! `plain` writes a line for each move, and is all that there is to printing. Two shortcuts give
//! the same bytes faster: `blocks` where lines recur, and `numbered` where only their numbers
//! differ. `tree`, `board` and `pictures` are other views of the same moves.

pub mod blocks;
pub mod board;
mod calls;
pub mod numbered;
pub mod pictures;
pub mod plain;
pub mod size;
mod trace;
pub mod tree;
mod wording;

pub use trace::Trace;
pub use wording::Wording;
