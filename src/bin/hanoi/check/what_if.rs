//! What a list that fails would be right for: another number of disks, another way to number
//! them, or a tower that starts elsewhere.

use hanoi::{Disk, Peg, Position, Rule};

use super::Task;
use super::interpreter::Attempt;
use super::outcome::{Fit, Numbering};
use super::written::Destination;

/// No list is long enough to move a three-peg tower that is taller by more.
const ADDED_DISKS: u32 = 64;

/// A replay on a taller tower. A first move always takes the smallest disk, so a number's distance
/// from the one in that move says which disk is meant, whichever way they count.
pub struct WhatIf {
    position: Position,
    rule: Rule,
    start: Peg,
    /// The number of the largest disk that has moved.
    largest: u32,
    /// What the list calls the smallest disk, and whether a higher or a lower number has come.
    smallest: u32,
    counts_up: bool,
    counts_down: bool,
}

impl WhatIf {
    /// For moves that were all legal. There is none unless the start is a tower.
    pub fn as_it_is(position: &Position, largest: u32, task: &Task) -> Option<Self> {
        Some(Self {
            position: position.clone(),
            rule: task.rule(),
            start: task.start.tower_peg()?,
            largest,
            smallest: 1,
            counts_up: largest > 1,
            counts_down: false,
        })
    }

    /// To go on with an illegal move from `source`.
    pub fn new(
        position: &Position,
        largest: u32,
        first_disk: Option<Disk>,
        source: Peg,
        task: &Task,
    ) -> Option<Self> {
        let mut what_if = Self::as_it_is(position, largest, task)?;
        what_if.smallest = first_disk.map_or(1, Disk::number);
        let starts_elsewhere = largest == 0 && source != what_if.start && task.is_any_peg();
        if starts_elsewhere {
            what_if.start = source;
            what_if.position = Position::tower(task.disks(), position.pegs(), source).ok()?;
        }
        what_if.position = with_more_disks(&what_if.position, what_if.start);
        Some(what_if)
    }

    pub fn accepts(&mut self, attempt: Attempt) -> bool {
        let disk = attempt.disk.map(|named| self.meant(named));
        let to = match attempt.to {
            Destination::OnDisk(named) => Destination::OnDisk(self.meant(named)),
            peg => peg,
        };
        let Ok(step) = (Attempt { disk, to, ..attempt }).play(&mut self.position, self.rule) else {
            return false;
        };
        self.largest = self.largest.max(step.disk().number());
        !(self.counts_up && self.counts_down)
    }

    fn meant(&mut self, named: Disk) -> Disk {
        self.counts_up |= named.number() > self.smallest;
        self.counts_down |= named.number() < self.smallest;
        Disk::new(named.number().abs_diff(self.smallest).saturating_add(1))
    }

    /// If all the disks that moved have reached a goal, how that differs from the task.
    pub fn fit(&self, task: &Task) -> Option<Fit> {
        let disks = self.largest;
        let is_a_goal = |peg: Peg| task.is_any_peg() || task.goal_peg() == Some(peg);
        let holds_them = |peg: Peg| disks > 0 && self.position.stack(peg).len() == disks as usize;
        let mut others = self.position.pegs().iter().filter(|&peg| peg != self.start);
        others.find(|&peg| is_a_goal(peg) && holds_them(peg))?;

        let numbering = if self.counts_down {
            // The largest may be disk 1 or disk 0.
            (self.smallest <= disks).then_some(Numbering::FromLargest)?
        } else if self.smallest == 1 {
            Numbering::Usual
        } else {
            self.counts_up.then_some(Numbering::From(Disk::new(self.smallest)))?
        };
        let start = Some(self.start).filter(|&start| Some(start) != task.start.tower_peg());
        let is_the_task = disks == task.disks() && numbering == Numbering::Usual;
        // Another start counts only by itself.
        (is_the_task == start.is_some()).then_some(Fit { disks, numbering, start })
    }
}

fn with_more_disks(position: &Position, under: Peg) -> Position {
    let disks = position.disks() + ADDED_DISKS;
    let mut stacks = Vec::from_iter(position.pegs().iter().map(|on| position.stack(on).to_vec()));
    let added = (position.disks() + 1..=disks).rev().map(Disk::new);
    stacks[under.index()].splice(0..0, added);
    Position::new(disks, stacks).expect("the largest disks are at the bottom")
}
