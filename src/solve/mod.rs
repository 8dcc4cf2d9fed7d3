//! Shortest solutions. Start reading at `recursion.rs`.

mod between;
mod call;
mod frame_stewart;
mod moves;
mod recursion;
mod seek;
mod solution;
mod transfer;

pub use call::Call;
pub use frame_stewart::tower_move_count;
pub use moves::Moves;
pub use solution::Solution;
pub use transfer::Transfer;
