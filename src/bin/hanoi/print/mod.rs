//! Turns a solution into bytes, at the speed of the pipe.

mod blocks;
mod shelf;
mod sink;
mod size;
mod stdout;
mod wording;

pub use blocks::print_moves;
pub use size::size_beyond;
pub use stdout::Stdout;
pub use wording::Wording;
