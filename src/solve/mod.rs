//! Shortest solutions. Start reading at `recursion.rs`.

mod moves;
mod recursion;
mod solution;
mod transfer;

pub use moves::Moves;
pub use solution::Solution;
pub use transfer::Transfer;

use crate::{BigUint, PegCount};

/// The number of moves that take a whole tower to another peg: 2ⁿ − 1.
pub fn tower_move_count(disks: u32, _pegs: PegCount) -> BigUint {
    (BigUint::from(1u8) << disks) - 1u8
}
