//! How long a transfer takes and where it splits, on any number of pegs.
//!
//! Each added disk costs a power of two in moves. The disks that cost 2ᵗ form level t, and the
//! more pegs there are, the more disks a level holds. On three pegs it holds one.

use crate::{BigUint, PegCount};

/// The moves that take a whole tower to another peg: 2ⁿ − 1 on three pegs, and on more the
/// Frame–Stewart number, which is proved least for four and is the best known above.
///
/// A closed form: time and memory are proportional to the length of the result.
///
/// ```
/// use hanoi::{PegCount, tower_move_count};
///
/// assert_eq!(tower_move_count(64, PegCount::THREE), u64::MAX.into());
/// assert_eq!(tower_move_count(64, PegCount::new(4)?), 18_433u32.into());
/// # Ok::<(), hanoi::Error>(())
/// ```
pub fn tower_move_count(disks: u32, pegs: PegCount) -> BigUint {
    let levels = full_levels(disks, pegs.get());
    let cost_of = |disks: u64| BigUint::from(disks) << levels;
    // Summing disks × cost over the full levels telescopes into one term for each peg.
    let mut of_full_levels = BigUint::from(1u8);
    for fewer_pegs in 2..pegs.get() {
        of_full_levels = cost_of(capacity(levels, fewer_pegs)) - of_full_levels;
    }
    let on_the_top_level = u64::from(disks) - capacity(levels, pegs.get());
    of_full_levels + cost_of(on_the_top_level)
}

/// [`tower_move_count`] if it fits a `u64`.
pub(super) fn small_tower_move_count(disks: u32, pegs: PegCount) -> Option<u64> {
    if full_levels(disks, pegs.get()) > u64::BITS {
        return None;
    }
    tower_move_count(disks, pegs).try_into().ok()
}

/// How many of `height` disks to park: all but one on three pegs, and on more the fewest, but
/// at least one, that keep the transfer shortest.
pub(super) fn disks_to_park(height: u32, pegs: usize) -> u32 {
    if pegs == 3 {
        return height - 1;
    }
    // The parked disks move twice, so they fill one level less than the others. Those take all
    // that they can of the top level, with one peg less.
    let levels = full_levels(height, pegs);
    let beyond_the_others = u64::from(height).saturating_sub(capacity(levels + 1, pegs - 1));
    beyond_the_others.max(capacity(levels - 1, pegs)).max(1) as u32
}

/// The number of levels that `disks` fill completely.
fn full_levels(disks: u32, pegs: usize) -> u32 {
    if pegs == 3 {
        return disks;
    }
    let mut levels = 0;
    while capacity(levels + 1, pegs) <= disks.into() {
        levels += 1;
    }
    levels
}

/// The disks in the lowest `levels`: the binomial C(levels + pegs − 3, pegs − 2).
fn capacity(levels: u32, pegs: usize) -> u64 {
    (0..pegs as u64 - 2).fold(1, |product, i| product * (u64::from(levels) + i) / (i + 1))
}
