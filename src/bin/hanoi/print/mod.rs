//! Turns a solution into text.
//!
//! `plain` writes a line for each move, and is all that there is to printing. Two `shortcuts` give
//! the same bytes faster: `blocks` where lines recur, and `stencils` where each line has a move's
//! number or a position. `tree`, `board` and `pictures` are other views of the same moves. `flood`
//! guards against an output that is far too long.

mod blocks;
pub mod board;
mod calls;
pub mod flood;
pub mod pictures;
pub mod plain;
pub mod shortcuts;
mod stencils;
mod trace;
pub mod tree;
mod wording;

pub use trace::Trace;
pub use wording::Wording;
