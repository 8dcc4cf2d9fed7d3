//! The library's error type.

use std::fmt;

use super::{Disk, Peg};
use crate::BigUint;

/// An error from making, parsing or solving a position or a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A board was asked to have this many pegs, but it must have 3 to 9.
    PegCount(usize),
    /// The board does not have this peg.
    NoSuchPeg(Peg),
    /// This disk's number is 0, or greater than the position's number of disks.
    NoSuchDisk(Disk),
    /// A position lacks this disk.
    MissingDisk(Disk),
    /// A position has this disk more than once.
    RepeatedDisk(Disk),
    /// A position has the first of these disks on the second, which is smaller.
    LargerOnSmaller(Disk, Disk),
    /// The start and the goal differ in their number of disks or pegs.
    DifferentBoards,
    /// The puzzle needs a search over more disks than
    /// [`PegCount::search_limit`](crate::PegCount::search_limit) allows.
    NoKnownSolution,
    /// A move after the solution's end was asked for. The number is the solution's length.
    PastTheEnd(BigUint),
    /// A text is not one list of disk numbers for each peg.
    NotAPosition,
    /// A rule would leave no way from the first of these pegs to the second.
    Unreachable(Peg, Peg),
    /// A rule is given for more than three pegs.
    RuleNeedsThreePegs,
    /// A search could not get the memory that it needs.
    OutOfMemory,
    /// A text is not a peg's letter.
    NotAPeg,
    /// A text is not a move such as `Move disk 1 from A to C`.
    NotAMove,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PegCount(count) => write!(f, "a board has 3 to 9 pegs, not {count}"),
            Self::NoSuchPeg(peg) => write!(f, "there is no peg {peg}"),
            Self::NoSuchDisk(disk) => write!(f, "there is no disk {disk}"),
            Self::MissingDisk(disk) => write!(f, "disk {disk} is missing"),
            Self::RepeatedDisk(disk) => write!(f, "disk {disk} is there more than once"),
            Self::LargerOnSmaller(larger, smaller) => {
                write!(f, "disk {larger} lies on the smaller disk {smaller}")
            }
            Self::PastTheEnd(total) => write!(f, "the solution ends at move {total}"),
            Self::NotAPosition => f.write_str("it is not one list of disk numbers for each peg"),
            Self::DifferentBoards => {
                f.write_str("the start and the goal differ in their number of disks or pegs")
            }
            Self::NoKnownSolution => f.write_str("there are too many disks to search"),
            Self::Unreachable(from, to) => write!(f, "no way is left from peg {from} to peg {to}"),
            Self::RuleNeedsThreePegs => f.write_str("a rule needs three pegs"),
            Self::OutOfMemory => f.write_str("there is not enough memory for the search"),
            Self::NotAPeg => f.write_str("it is not a peg's letter"),
            Self::NotAMove => f.write_str("it is not a move such as 'Move disk 1 from A to C'"),
        }
    }
}

impl std::error::Error for Error {}
