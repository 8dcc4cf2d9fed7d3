//! Finds the tower that a failing list would be right for: one with another number of disks, or
//! with disks numbered in another way.

use hanoi::{Disk, Peg, Position};

use crate::check::meaning::Attempt;
use crate::puzzle::Task;

/// How many disks are added to the tower that a list is tried on. No list is long enough to move a
/// three-peg tower that is taller by more.
const ADDED_DISKS: u32 = 64;

/// A tower that a failing list would solve, and how the list numbers its disks.
#[derive(Clone, Copy)]
pub struct OtherTower {
    pub disks: u32,
    /// The number that the list gives the smallest disk.
    pub smallest: u32,
    pub counts_from_largest: bool,
}

impl OtherTower {
    /// Finds the lower tower that legal moves have solved, if they end in `position` and moved no
    /// disk larger than `largest`.
    pub fn of_position(position: &Position, largest: u32, task: &Task) -> Option<Self> {
        let start = task.start.tower_peg()?;
        let is_goal =
            |peg: Peg| peg != start && (task.is_any_peg() || task.goal_peg() == Some(peg));
        let holds_them = |peg: Peg| largest > 0 && position.stack(peg).len() == largest as usize;
        let is_done = position.pegs().iter().any(|peg| is_goal(peg) && holds_them(peg));
        is_done.then_some(Self { disks: largest, smallest: 1, counts_from_largest: false })
    }

    /// Finds the tower that a list solves, by playing the list on a much taller one.
    ///
    /// A first move always takes the smallest disk. So a number's distance from the number in that
    /// move says which disk is meant, whichever way the disks are counted.
    pub fn of_list(attempts: impl Iterator<Item = Attempt> + Clone, task: &Task) -> Option<Self> {
        let smallest = attempts.clone().next()?.disk.map_or(1, Disk::number);
        let numbers = || attempts.clone().filter_map(|attempt| attempt.disk.map(Disk::number));
        let counts_up = numbers().any(|number| number > smallest);
        let counts_down = numbers().any(|number| number < smallest);
        let is_consistent = counts_up != counts_down || smallest == 1 && !counts_up;

        let start = task.start.tower_peg()?;
        let mut position =
            Position::tower(task.disks() + ADDED_DISKS, task.start.pegs(), start).ok()?;
        let mut largest = 0;
        for attempt in attempts {
            let meant =
                |named: Disk| Disk::new(named.number().abs_diff(smallest).saturating_add(1));
            let renumbered = Attempt { disk: attempt.disk.map(meant), ..attempt };
            let step = renumbered.play(&mut position, task.rule()).ok()?;
            largest = largest.max(step.disk().number());
        }
        let tower = Self::of_position(&position, largest, task).filter(|_| is_consistent)?;
        Some(Self { smallest, counts_from_largest: counts_down, ..tower })
    }
}
