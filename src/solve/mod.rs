//! Shortest solutions. Start reading at `recursion.rs`, which is all that the classic puzzle needs.
//!
//! The rest generalises it. `steps` has the same three steps as values, which `seek` skips and
//! `moves` iterates. `solution` chooses the method: `between` for any positions on three pegs,
//! `restricted` under a rule, and on more pegs `frame_stewart` for towers and else `search`.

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
