//! Turns a solution into bytes, at the speed of the pipe.

mod blocks;
mod size;
pub mod template;
mod wording;

pub use blocks::{Outlet, print_moves};
pub use size::size_beyond;
pub use wording::Wording;
