//! The puzzle's parts, and which moves are legal. Nothing here solves or prints.

mod error;
mod legality;
mod notation;
mod peg_count;
mod pieces;
mod position;
mod puzzle;
mod rule;

pub use error::Error;
pub use legality::Illegal;
pub use peg_count::PegCount;
pub use pieces::{Disk, Move, Peg};
pub use position::Position;
pub use puzzle::Puzzle;
pub use rule::Rule;
