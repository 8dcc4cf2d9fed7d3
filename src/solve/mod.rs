//! Shortest solutions. Start reading at `recursion.rs`, which is all that the classic puzzle needs.
//!
//! The other files generalise the recursion. `steps` has its three steps as values, which `seek`
//! skips and `moves` iterates. `solution` chooses the method:
//!
//! - `between` for any positions on three pegs,
//! - `restricted` under a rule,
//! - `frame_stewart` for whole towers on more pegs, and
//! - `search` for other positions on more pegs.

mod between;
mod call;
mod frame_stewart;
mod moves;
mod recursion;
mod restricted;
mod search;
mod seek;
mod solution;
mod steps;
mod transfer;

pub use call::Call;
pub use frame_stewart::tower_move_count;
pub use moves::Moves;
pub use recursion::move_tower;
pub use solution::Solution;
