//! The transfer of a tower, which is the unit that solutions are made of.

use std::ops::RangeInclusive;

use super::frame_stewart::{small_tower_move_count, tower_move_count};
use crate::{BigUint, Disk, Move, Peg, PegCount};

/// A tower of one or more consecutive disks, carried from one peg to another.
///
/// Equal transfers make equal moves, so whatever is worked out for one can be reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Transfer {
    /// The number of the top disk.
    pub(super) smallest: u32,
    pub(super) height: u32,
    pub(super) from: Peg,
    pub(super) to: Peg,
    /// One bit for each peg that the disks may rest on, `from` and `to` among them.
    usable: u16,
}

impl Transfer {
    /// The transfer of disks 1 to `height`, which may use every peg of the board.
    pub(super) fn tower(height: u32, pegs: PegCount, from: Peg, to: Peg) -> Self {
        Self { smallest: 1, height, from, to, usable: (1 << pegs.get()) - 1 }
    }

    pub(super) fn single(disk: u32, from: Peg, to: Peg) -> Self {
        Self { smallest: disk, height: 1, from, to, usable: bit(from) | bit(to) }
    }

    pub(super) fn reversed(self) -> Self {
        self.upper(self.height, self.to, self.from)
    }

    /// The disks that the transfer carries, from the smallest to the largest.
    pub(super) fn disks(self) -> RangeInclusive<Disk> {
        Disk::new(self.smallest)..=Disk::new(self.smallest + (self.height - 1))
    }

    /// The number of moves under the classic rule, at the cost of [`tower_move_count`].
    pub(super) fn move_count(self) -> BigUint {
        tower_move_count(self.height, self.board())
    }

    /// The number of moves if it fits a `u64`, without working out a larger number.
    pub(super) fn small_move_count(self) -> Option<u64> {
        small_tower_move_count(self.height, self.board())
    }

    fn board(self) -> PegCount {
        // Only a single disk is ever left with two pegs, and it needs no third.
        PegCount::new(self.usable_pegs()).unwrap_or(PegCount::THREE)
    }

    pub(super) fn usable_pegs(self) -> usize {
        self.usable.count_ones() as usize
    }

    pub(super) fn first_spare(self) -> Peg {
        Peg::new(self.spare_bits().trailing_zeros() as u8)
    }

    pub(super) fn spares(self) -> impl Iterator<Item = Peg> {
        let pegs = (0..u16::BITS as u8).map(Peg::new);
        pegs.filter(move |&peg| self.spare_bits() & bit(peg) != 0)
    }

    fn spare_bits(self) -> u16 {
        self.usable & !bit(self.from) & !bit(self.to)
    }

    /// The transfer of this tower's top `height` disks from `from` to `to`.
    pub(super) fn upper(self, height: u32, from: Peg, to: Peg) -> Self {
        Self { height, from, to, ..self }
    }

    /// The transfer of all but the top `parked` disks. It cannot use the peg that those are
    /// `parked_on`.
    pub(super) fn lower(self, parked: u32, parked_on: Peg) -> Self {
        Self {
            smallest: self.smallest + parked,
            height: self.height - parked,
            usable: self.usable & !bit(parked_on),
            ..self
        }
    }

    pub(super) fn only_move(self) -> Move {
        Move { disk: Disk::new(self.smallest), from: self.from, to: self.to }
    }
}

fn bit(peg: Peg) -> u16 {
    1 << peg.index()
}
