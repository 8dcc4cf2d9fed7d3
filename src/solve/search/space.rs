//! All positions, packed into words, and the moves as operations on those words.
//!
//! A position is a number in base `pegs`, with a digit for each disk. The digits of the few
//! smallest disks choose one bit of a word, and the others are that word's *key*. So a word is a
//! set of positions that differ only in their small disks, and a move takes all of them at once: a
//! small disk's move shifts bits within the word, and a large one's masks the word and changes its
//! key.

use std::collections::TryReserveError;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use crate::{Peg, PegCount};

/// A search may not get its memory.
pub(super) type Fallible<T> = Result<T, TryReserveError>;

/// A set of arrangements of the small disks.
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

pub struct Space<W> {
    pub pegs: PegCount,
    /// How many keys there are.
    pub keys: usize,
    /// How many arrangements a word has.
    bits: usize,
    small_disks: Vec<SmallDisk<W>>,
    /// For each peg, the arrangements that have no disk on it.
    clear: Vec<W>,
}

struct SmallDisk<W> {
    /// What its digit counts for.
    weight: usize,
    /// For each peg, the arrangements in which that digit is 0 and no smaller disk is on the peg.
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

    /// A position's key, and its bit.
    pub fn place(&self, pegs: &[Peg]) -> (usize, W) {
        let number = pegs.iter().rfold(0, |number, peg| number * self.pegs.get() + peg.index());
        (number / self.bits, W::from(1) << (number % self.bits))
    }

    /// Calls `reach` with all that is at most one move from the positions in `word`.
    #[inline(always)]
    pub fn neighbours(
        &self,
        key: usize,
        word: W,
        mut reach: impl FnMut(usize, W) -> Fallible<()>,
    ) -> Fallible<()> {
        reach(key, self.after_a_small_move(word))?;

        // The large disks, from the smallest: each may go between pegs that no smaller one is on.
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

    /// Each small disk is lifted from whichever peg it tops, and put down on each that it fits.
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

/// Of the first `bits` arrangements, those in which the digit of `disk`, counted from 0, is 0 and
/// no smaller disk is on `peg`.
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

/// The places of the bits that are set.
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
