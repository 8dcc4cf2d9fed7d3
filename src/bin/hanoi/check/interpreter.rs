//! Turns a list's written moves into disks and pegs.

use hanoi::{Disk, Illegal, Move, Peg, Position, Rule};

use super::Task;
use super::habits::Habits;
use super::pegs::Pegs;
use super::written::{Destination, DiskName, Written};

/// A move whose names are settled, though it may be illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub disk: Option<Disk>,
    pub from: Option<Peg>,
    pub to: Destination<Peg, Disk>,
}

impl Attempt {
    #[inline(always)]
    pub fn play(self, position: &mut Position, rule: Rule) -> Result<Move, Illegal> {
        let [from, to] = self.pegs(position);
        position.play_under(rule, self.disk, from, to)
    }

    /// Whether [`Attempt::play`] would succeed.
    pub fn is_legal(self, position: &Position, rule: Rule) -> bool {
        let is_this = |step: Move| {
            let is_the_disk = self.disk.is_none_or(|disk| disk == step.disk());
            is_the_disk && [step.from(), step.to()] == self.pegs(position)
        };
        position.legal_moves_under(rule).any(is_this)
    }

    /// Its source and its destination, from where the disks are if it does not say.
    #[inline(always)]
    pub fn pegs(self, position: &Position) -> [Peg; 2] {
        match (self.from, self.to) {
            (Some(from), Destination::Peg(to)) => [from, to],
            _ => self.look_for_pegs(position),
        }
    }

    #[cold]
    fn look_for_pegs(self, position: &Position) -> [Peg; 2] {
        let to = match self.to {
            Destination::Peg(to) => to,
            Destination::OnDisk(below) => position.peg_of(below).unwrap_or(Pegs::NOWHERE),
        };
        // A disk that the puzzle lacks is not on top of whichever peg has disks.
        let others = position.pegs().iter().filter(|&peg| peg != to);
        let any_other = others.min_by_key(|&peg| position.stack(peg).is_empty());
        let of_the_disk = self.disk.and_then(|disk| position.peg_of(disk));
        [self.from.or(of_the_disk).or(any_other).unwrap_or(to), to]
    }
}

/// What a list's first move has settled.
#[derive(Clone)]
pub struct Interpreter {
    pub pegs: Pegs,
    habits: Habits,
    /// What the first move calls its disk.
    pub first_disk: Option<DiskName>,
}

impl Interpreter {
    pub fn new(first: &Written, habits: Habits, task: &Task) -> Self {
        let first_disk = first.disk.and_then(|name| habits.disk(name));
        Self { pegs: Pegs::settle(first, task), habits, first_disk }
    }

    /// For the task's own names and numbers.
    pub fn exact() -> Self {
        Self { pegs: Pegs::Given, habits: Habits::EXACT, first_disk: None }
    }

    pub fn counts_from_zero(&self) -> bool {
        use DiskName::{Number, NumberOrStep, NumberStepOrCount};
        matches!(self.first_disk, Some(Number(0) | NumberOrStep(0) | NumberStepOrCount(0)))
    }

    /// `None` if a name is of another kind than the list's.
    pub fn attempt(&mut self, written: &Written, task: &Task) -> Option<Attempt> {
        let disk = written.disk.and_then(|name| self.disk(name));
        let from = match &written.from {
            Some(name) => Some(self.pegs.peg(name, task)?),
            None if disk.is_none() => return None,
            None => None,
        };
        let to = match &written.to {
            Destination::Peg(name) => Destination::Peg(self.pegs.peg(name, task)?),
            Destination::OnDisk(name) => Destination::OnDisk(self.disk(*name)?),
        };
        Some(Attempt { disk, from, to })
    }

    fn disk(&self, name: DiskName) -> Option<Disk> {
        let number = match self.habits.disk(name)? {
            DiskName::Size(number) => number,
            DiskName::Letter(letter) => u32::from(letter - b'A') + 1,
            DiskName::Number(number)
            | DiskName::NumberOrStep(number)
            | DiskName::NumberStepOrCount(number) => {
                number.saturating_add(self.counts_from_zero().into())
            }
        };
        Some(Disk::new(number))
    }
}
