//! The small values that everything else is made of.

use std::fmt;

/// A peg, known by its place in the row. Whether a board has it is for [`Position`] to say.
///
/// [`Position`]: crate::Position
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peg(u8);

impl Peg {
    /// The first peg.
    pub const A: Self = Self(0);
    /// The second peg.
    pub const B: Self = Self(1);
    /// The third peg.
    pub const C: Self = Self(2);

    /// The peg at `index`, counted from 0.
    pub const fn new(index: u8) -> Self {
        Self(index)
    }

    /// The peg's place, counted from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Of three pegs, the one that is neither of two.
    pub(crate) const fn third(self, other: Self) -> Self {
        Self(3 - self.0 - other.0)
    }
}

/// A disk, known by its size: disk 1 is the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Disk(u32);

impl Disk {
    /// The disk with this number. Whether a board has it is for [`Position`] to say.
    ///
    /// [`Position`]: crate::Position
    pub const fn new(number: u32) -> Self {
        Self(number)
    }

    /// The disk's number, counted from 1.
    pub const fn number(self) -> u32 {
        self.0
    }
}

/// Writes the disk's number.
impl fmt::Display for Disk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One move. Whether it is legal is for [`Position::apply`](crate::Position::apply) to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) disk: Disk,
    pub(crate) from: Peg,
    pub(crate) to: Peg,
}

impl Move {
    /// The move of `disk` between two pegs.
    pub const fn new(disk: Disk, from: Peg, to: Peg) -> Self {
        Self { disk, from, to }
    }

    /// The disk that moves.
    pub const fn disk(self) -> Disk {
        self.disk
    }

    /// The peg that it leaves.
    pub const fn from(self) -> Peg {
        self.from
    }

    /// The peg that it lands on.
    pub const fn to(self) -> Peg {
        self.to
    }
}
