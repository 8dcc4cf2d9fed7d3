//! The Tower of Hanoi: its rules and its shortest solutions.
//!
//! [`move_tower`] is the textbook's recursion. For anything more, make a [`Puzzle`] from two
//! [`Position`]s and perhaps a [`Rule`]. A puzzle's [`Solution`] can be counted, split and iterated
//! however long it is, and [`Position::apply`] referees any move. A function takes constant time
//! unless its documentation states a cost.
//!
//! ```
//! use hanoi::Puzzle;
//!
//! let puzzle = Puzzle::classic(3);
//! let solution = puzzle.solve()?;
//! assert_eq!(solution.move_count(), 7u32.into());
//!
//! // The solver's moves pass the same referee as anyone else's.
//! let mut position = puzzle.start().clone();
//! for step in solution {
//!     position.apply(step)?;
//! }
//! assert_eq!(&position, puzzle.goal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The package is `hanoi-cli`. With `default-features = false` it leaves out the command, and
//! needs only `num-bigint`.

mod rules;
mod solve;

/// Runs the README's Rust examples as documentation tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use num_bigint::BigUint;
pub use rules::{Disk, Error, Illegal, Move, Peg, PegCount, Position, Puzzle, Rule};
pub use solve::{Call, Moves, Solution, move_tower, tower_move_count};
