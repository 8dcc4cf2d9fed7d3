//! Pegs, disks and moves: the small values that everything else is made of.

use std::fmt;

/// A peg, identified by its place in the row.
///
/// Any place makes a peg. A [`Position`] checks whether its board has that peg.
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

    /// Returns the peg at `index`, counted from 0.
    pub const fn new(index: u8) -> Self {
        Self(index)
    }

    /// The peg's place, counted from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Returns the peg of a three-peg board that is neither `self` nor `other`.
    pub(crate) const fn third(self, other: Self) -> Self {
        Self(3 - self.0 - other.0)
    }
}

/// A disk, identified by its size. Disk 1 is the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Disk(u32);

impl Disk {
    /// Returns the disk with this number. A [`Position`] checks whether its board has that disk.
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

/// The move of one disk from one peg to another.
///
/// A move need not be legal. [`Position::apply`](crate::Position::apply) checks that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) disk: Disk,
    pub(crate) from: Peg,
    pub(crate) to: Peg,
}

impl Move {
    /// Returns the move of `disk` from one peg to another.
    pub const fn new(disk: Disk, from: Peg, to: Peg) -> Self {
        Self { disk, from, to }
    }

    /// The disk that moves.
    pub const fn disk(self) -> Disk {
        self.disk
    }

    /// The peg that the disk leaves.
    pub const fn from(self) -> Peg {
        self.from
    }

    /// The peg that the disk lands on.
    pub const fn to(self) -> Peg {
        self.to
    }
}
