//! The shortest way between any two positions on three pegs.

use super::transfer::Transfer;
use crate::{BigUint, Peg, PegCount};

/// The transfers from `start` to `goal`, which give the peg of each disk and differ in the last.
pub(super) fn shortest(start: &[Peg], goal: &[Peg]) -> Vec<Transfer> {
    let smaller = start.len() - 1;
    let (from, to, disk) = (start[smaller], goal[smaller], smaller as u32 + 1);
    let (start, goal, spare) = (&start[..smaller], &goal[..smaller], from.third(to));

    let mut once = gather(start, spare);
    once.push(Transfer::single(disk, from, to));
    once.extend(scatter(spare, goal));

    // A detour of the largest disk can save more in gathering and scattering than it costs.
    let mut twice = gather(start, to);
    twice.push(Transfer::single(disk, from, spare));
    twice.extend(tower(disk - 1, to, from));
    twice.push(Transfer::single(disk, spare, to));
    twice.extend(scatter(from, goal));

    let length = |way: &[Transfer]| way.iter().map(|step| step.move_count()).sum::<BigUint>();
    if length(&twice) < length(&once) { twice } else { once }
}

/// From a tower on `on` to the given peg for each disk, placing the largest first.
fn scatter(mut on: Peg, goal: &[Peg]) -> Vec<Transfer> {
    let mut transfers = Vec::new();
    let together = together(goal);
    for (disk, &to) in (1..goal.len() as u32 + 1).zip(goal).skip(together).rev() {
        if to != on {
            transfers.extend(tower(disk - 1, on, on.third(to)));
            transfers.push(Transfer::single(disk, on, to));
            on = on.third(to);
        }
    }
    transfers.extend(goal.first().and_then(|&to| tower(together as u32, on, to)));
    transfers
}

/// From the given peg for each disk to a tower on `on`: scattering, played backwards.
fn gather(start: &[Peg], on: Peg) -> Vec<Transfer> {
    scatter(on, start).into_iter().rev().map(Transfer::reversed).collect()
}

pub(super) fn tower(height: u32, from: Peg, to: Peg) -> Option<Transfer> {
    (height > 0 && from != to).then(|| Transfer::tower(height, PegCount::THREE, from, to))
}

/// How many of the smallest disks share a peg. They move as one tower.
pub(super) fn together(pegs: &[Peg]) -> usize {
    pegs.iter().take_while(|&peg| *peg == pegs[0]).count()
}
