//! Finds the shortest way between any two positions on three pegs, under the classic rule.
//!
//! `restricted` would give the same moves, but it prices both routes of every disk, which takes
//! four times as long on 10,000 disks.

use super::transfer::Transfer;
use crate::{BigUint, Peg, PegCount};

/// Returns the transfers of the shortest way from `start` to `goal`.
///
/// Both give the peg of each disk, smallest first, and they must differ in the largest disk.
pub(super) fn shortest(start: &[Peg], goal: &[Peg]) -> Vec<Transfer> {
    let smaller = start.len() - 1;
    let disk = smaller as u32 + 1;
    let from = start[smaller];
    let to = goal[smaller];
    let spare = from.third(to);
    let start = &start[..smaller];
    let goal = &goal[..smaller];

    let mut once = gather(start, spare);
    once.push(Transfer::single(disk, from, to));
    once.extend(scatter(spare, goal));

    // Moving the largest disk twice can save more in gathering and scattering than it costs.
    let mut twice = gather(start, to);
    twice.push(Transfer::single(disk, from, spare));
    twice.extend(tower(disk - 1, to, from));
    twice.push(Transfer::single(disk, spare, to));
    twice.extend(scatter(from, goal));

    let length = |way: &[Transfer]| way.iter().map(|step| step.move_count()).sum::<BigUint>();
    if length(&twice) < length(&once) { twice } else { once }
}

/// Returns the transfers that take a tower on `on` apart, until each disk is on its peg in `goal`.
/// The largest disk is placed first.
fn scatter(mut on: Peg, goal: &[Peg]) -> Vec<Transfer> {
    let mut transfers = Vec::new();
    let together = together(goal);
    for smaller in (together..goal.len()).rev() {
        let to = goal[smaller];
        if to != on {
            let spare = on.third(to);
            transfers.extend(tower(smaller as u32, on, spare));
            transfers.push(Transfer::single(smaller as u32 + 1, on, to));
            on = spare;
        }
    }
    if let Some(&to) = goal.first() {
        transfers.extend(tower(together as u32, on, to));
    }
    transfers
}

/// Returns the transfers that collect the disks from their pegs in `start` into a tower on `on`.
/// This is scattering, played backwards.
fn gather(start: &[Peg], on: Peg) -> Vec<Transfer> {
    scatter(on, start).into_iter().rev().map(Transfer::reversed).collect()
}

/// Returns the transfer of the `height` smallest disks, or `None` if no disk would move.
pub(super) fn tower(height: u32, from: Peg, to: Peg) -> Option<Transfer> {
    (height > 0 && from != to).then(|| Transfer::tower(height, PegCount::THREE, from, to))
}

/// Counts how many of the smallest disks share a peg, and so can move as one tower.
pub(super) fn together(pegs: &[Peg]) -> usize {
    pegs.iter().take_while(|&peg| *peg == pegs[0]).count()
}
