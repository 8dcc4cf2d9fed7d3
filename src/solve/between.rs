//! The shortest way between any two positions on three pegs.

use super::transfer::Transfer;
use crate::{BigUint, Peg, PegCount, Position};

/// The transfers from `start` to `goal`, in order.
pub(super) fn shortest(start: &Position, goal: &Position) -> Vec<Transfer> {
    let (start, goal) = (start.peg_of_each_disk(), goal.peg_of_each_disk());
    // Larger disks than the largest that differs never need to move.
    let Some(smaller) = start.iter().zip(&goal).rposition(|(from, to)| from != to) else {
        return Vec::new();
    };
    let (from, to, disk) = (start[smaller], goal[smaller], smaller as u32 + 1);
    let (start, goal, spare) = (&start[..smaller], &goal[..smaller], third(from, to));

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
    // The smallest disks that end together go there as one tower.
    let together = goal.iter().take_while(|&peg| *peg == goal[0]).count();
    for (disk, &to) in (1..goal.len() as u32 + 1).zip(goal).skip(together).rev() {
        if to != on {
            transfers.extend(tower(disk - 1, on, third(on, to)));
            transfers.push(Transfer::single(disk, on, to));
            on = third(on, to);
        }
    }
    transfers.extend(
        goal.first().filter(|&&to| to != on).and_then(|&to| tower(together as u32, on, to)),
    );
    transfers
}

/// From the given peg for each disk to a tower on `on`: scattering, played backwards.
fn gather(start: &[Peg], on: Peg) -> Vec<Transfer> {
    scatter(on, start).into_iter().rev().map(Transfer::reversed).collect()
}

fn tower(height: u32, from: Peg, to: Peg) -> Option<Transfer> {
    (height > 0).then(|| Transfer::tower(height, PegCount::THREE, from, to))
}

fn third(one: Peg, other: Peg) -> Peg {
    Peg::new((3 - one.index() - other.index()) as u8)
}
