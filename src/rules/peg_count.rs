//! The number of pegs on a board.

use super::error::Error;
use super::pieces::Peg;

/// How many pegs a board has: 3 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PegCount(u8);

impl PegCount {
    /// The three pegs of the classic board.
    pub const THREE: Self = Self(3);

    /// Makes a peg count from a number.
    ///
    /// # Errors
    ///
    /// [`Error::PegCount`] unless `count` is 3 to 9.
    pub fn new(count: usize) -> Result<Self, Error> {
        match count {
            3..=9 => Ok(Self(count as u8)),
            _ => Err(Error::PegCount(count)),
        }
    }

    /// The number of pegs.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// Returns the board's pegs, in order.
    pub fn iter(self) -> impl Iterator<Item = Peg> + Clone {
        (0..self.0).map(Peg::new)
    }

    /// Returns every pair of a source and a destination, in order. The two may be one peg.
    pub(crate) fn pairs(self) -> impl Iterator<Item = (Peg, Peg)> {
        self.iter().flat_map(move |from| self.iter().map(move |to| (from, to)))
    }

    /// The board's last peg.
    pub const fn last(self) -> Peg {
        Peg::new(self.0 - 1)
    }
}
