//! The Frame–Stewart method: how many moves a tower takes on any number of pegs, and where to split
//! the tower.
//!
//! Each added disk costs a power of two in moves. The disks that cost 2ᵗ form level t, and the
//! more pegs there are, the more disks a level holds. On three pegs it holds one.

use crate::{BigUint, PegCount};

/// Returns the number of moves that take a whole tower of `disks` to another peg.
///
/// On three pegs this is 2ⁿ − 1. On more it is the Frame–Stewart number, which is proved least for
/// four pegs and is the best known above.
///
/// The number comes from a closed form, so time and memory are proportional to its length.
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

/// Returns [`tower_move_count`] if that fits a `u64`.
pub(super) fn small_tower_move_count(disks: u32, pegs: PegCount) -> Option<u64> {
    if full_levels(disks, pegs.get()) > u64::BITS {
        return None;
    }
    tower_move_count(disks, pegs).try_into().ok()
}

/// Returns how many of a tower's `height` disks to park on a spare peg while the others move.
///
/// On three pegs it is all but one. On more it is the fewest that keep the transfer shortest, but
/// at least one.
pub(super) fn disks_to_park(height: u32, pegs: usize) -> u32 {
    if pegs == 3 {
        return height - 1;
    }
    // The parked disks move twice, so they fill one level less than the other disks. The other
    // disks, which have one peg less, take as much of the top level as they can.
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

/// The number of disks that the lowest `levels` hold: the binomial C(levels + pegs − 3, pegs − 2).
fn capacity(levels: u32, pegs: usize) -> u64 {
    (0..pegs as u64 - 2).fold(1, |product, i| product * (u64::from(levels) + i) / (i + 1))
}
