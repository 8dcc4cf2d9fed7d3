//! The size of a board.

use super::error::Error;
use super::pieces::Peg;

/// How many pegs a board has: 3 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PegCount(u8);

impl PegCount {
    /// The classic board.
    pub const THREE: Self = Self(3);

    /// A board of `count` pegs.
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

    /// The board's pegs, in order.
    pub fn iter(self) -> impl Iterator<Item = Peg> + Clone {
        (0..self.0).map(Peg::new)
    }

    /// Every source with every destination, in order.
    pub(crate) fn pairs(self) -> impl Iterator<Item = (Peg, Peg)> {
        self.iter().flat_map(move |from| self.iter().map(move |to| (from, to)))
    }

    /// The board's last peg.
    pub const fn last(self) -> Peg {
        Peg::new(self.0 - 1)
    }
}
