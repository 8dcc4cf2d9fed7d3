//! All positions, packed into words, and the moves as operations on those words.
//!
//! A position is a number in base `pegs`, with a digit for each disk. The digits of the few
//! smallest disks choose one bit of a word, and the other digits are that word's *key*. So a word
//! is a set of positions that differ only in their small disks, and a move is made in all of them
//! at once. A small disk's move shifts bits within the word. A large disk's move masks the word and
//! changes its key.

use std::collections::TryReserveError;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use crate::{Peg, PegCount};

/// The result of a step that fails if it cannot get its memory.
pub(super) type Fallible<T> = Result<T, TryReserveError>;

/// An integer that holds a set of arrangements of the small disks, with one bit for each.
pub trait Word:
    Copy
    + Eq
    + From<u8>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const EMPTY: Self;
}

impl Word for u64 {
    const EMPTY: Self = 0;
}

impl Word for u128 {
    const EMPTY: Self = 0;
}

/// The positions of a number of disks on a board, with the masks that make moves in them.
pub struct Space<W> {
    pub pegs: PegCount,
    /// How many keys there are.
    pub keys: usize,
    /// How many arrangements the small disks have, which is how many bits of a word are used.
    bits: usize,
    small_disks: Vec<SmallDisk<W>>,
    /// For each peg, the arrangements that have no small disk on that peg.
    clear: Vec<W>,
}

/// What it takes to move one of the small disks within a word.
struct SmallDisk<W> {
    /// The place value of the disk's digit.
    weight: usize,
    /// For each peg, the arrangements in which the disk's digit is 0 and no smaller disk is on that
    /// peg.
    clear: Vec<W>,
}

impl<W: Word> Space<W> {
    pub fn new(disks: usize, pegs: PegCount) -> Self {
        let base = pegs.get();
        let word_bits = 8 * size_of::<W>();
        let small = word_bits.ilog(base).min(disks as u32);
        let bits = base.pow(small);
        let clear_for = |disk| Vec::from_iter((0..base).map(|peg| clear(disk, peg, base, bits)));
        let small_disk = |disk| SmallDisk { weight: base.pow(disk), clear: clear_for(disk) };
        Self {
            pegs,
            keys: base.pow(disks as u32 - small),
            bits,
            small_disks: (0..small).map(small_disk).collect(),
            clear: clear_for(small),
        }
    }

    /// Returns the key and the bit of the position whose disks are on these `pegs`.
    pub fn place(&self, pegs: &[Peg]) -> (usize, W) {
        let number = pegs.iter().rfold(0, |number, peg| number * self.pegs.get() + peg.index());
        (number / self.bits, W::from(1) << (number % self.bits))
    }

    /// Calls `reach` with the key and the word of all positions that are at most one move from
    /// those in `word`.
    #[inline(always)]
    pub fn neighbours(
        &self,
        key: usize,
        word: W,
        mut reach: impl FnMut(usize, W) -> Fallible<()>,
    ) -> Fallible<()> {
        reach(key, self.after_a_small_move(word))?;

        // Try the large disks, from the smallest up. Each may go between pegs that no smaller disk
        // is on.
        let base = self.pegs.get() as u32;
        let mut digits = key as u32;
        let mut weight = 1;
        let mut free_pegs: u64 = (1 << base) - 1;
        while weight < self.keys && has_several(free_pegs) {
            let from = (digits % base) as usize;
            let is_on_top = free_pegs & (1 << from) != 0;
            if is_on_top {
                free_pegs ^= 1 << from;
                for to in ones(free_pegs) {
                    let able_to_move = word & self.clear[from] & self.clear[to];
                    reach(key - from * weight + to * weight, able_to_move)?;
                }
            }
            digits /= base;
            weight *= base as usize;
        }
        Ok(())
    }

    /// Returns the arrangements that a small disk's move leads to from those in `word`.
    ///
    /// Each small disk is lifted from whichever peg it tops, and put down on each peg where it
    /// fits.
    #[inline(always)]
    fn after_a_small_move(&self, word: W) -> W {
        let mut moved = W::EMPTY;
        for disk in &self.small_disks {
            let mut lifted = W::EMPTY;
            for (from, &clear) in disk.clear.iter().enumerate() {
                let with_its_digit_at_zero = word >> (from * disk.weight);
                lifted = lifted | (with_its_digit_at_zero & clear);
            }
            for (to, &clear) in disk.clear.iter().enumerate() {
                let able_to_land = lifted & clear;
                moved = moved | (able_to_land << (to * disk.weight));
            }
        }
        moved
    }
}

/// Returns the arrangements in which the digit of `disk` is 0 and no smaller disk is on `peg`.
///
/// Here `disk` counts from 0, and there are `bits` arrangements.
fn clear<W: Word>(disk: u32, peg: usize, base: usize, bits: usize) -> W {
    let mut word = W::EMPTY;
    for arrangement in 0..bits {
        let digit = |disk: u32| arrangement / base.pow(disk) % base;
        let is_covered = (0..disk).any(|smaller| digit(smaller) == peg);
        if digit(disk) == 0 && !is_covered {
            word = word | (W::from(1) << arrangement);
        }
    }
    word
}

fn has_several(bits: u64) -> bool {
    without_the_lowest(bits) != 0
}

fn without_the_lowest(bits: u64) -> u64 {
    bits & bits.wrapping_sub(1)
}

/// Returns the index of each bit that is set, from the lowest.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let place = bits.trailing_zeros() as usize;
        bits = without_the_lowest(bits);
        Some(place)
    })
}
