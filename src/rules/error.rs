//! Why a position or a puzzle cannot be made or solved.

use std::fmt;

use super::Peg;

/// Why a position or a puzzle cannot be made or solved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A board cannot have this many pegs.
    PegCount(usize),
    /// The board does not have this peg.
    NoSuchPeg(Peg),
    /// The start and the goal differ in their number of disks or pegs.
    DifferentBoards,
    /// No method for the shortest solution is known.
    NoKnownSolution,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PegCount(count) => write!(f, "a board has 3 to 9 pegs, not {count}"),
            Self::NoSuchPeg(peg) => write!(f, "there is no peg {peg}"),
            Self::DifferentBoards => {
                f.write_str("the start and the goal differ in their number of disks or pegs")
            }
            Self::NoKnownSolution => f.write_str("only whole towers on three pegs can be solved"),
        }
    }
}

impl std::error::Error for Error {}
