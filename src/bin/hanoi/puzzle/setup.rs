//! A puzzle whose options have been checked.

use anyhow::Result;
use hanoi::{Peg, PegCount, Position, Puzzle, Rule, Solution};

use super::layout::Layout;
use super::solving;
use super::task::Naming;
use crate::text::names::Names;

/// The kind of work that it takes to get from the start to the goal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Job {
    /// A whole tower is already on its goal peg.
    Nothing,
    /// A whole tower goes to another peg, under the classic rule.
    Tower,
    Other,
}

pub struct Setup {
    pub names: Names,
    /// Whether the user chose the names.
    pub names_are_given: bool,
    /// Whether `--forbid` uses the names.
    pub names_are_in_use: bool,
    pub disks: u32,
    pub from: Layout,
    pub to: Layout,
    pub rule: Rule,
}

impl Setup {
    pub fn job(&self) -> Job {
        match (&self.from, &self.to) {
            (Layout::Tower(from), Layout::Tower(to)) if from == to => Job::Nothing,
            (Layout::Tower(_), Layout::Tower(_)) if self.rule == Rule::CLASSIC => Job::Tower,
            _ => Job::Other,
        }
    }

    /// Returns the pegs from, to and via, if this is the textbook's puzzle: a whole tower on three
    /// pegs.
    pub fn classic_pegs(&self) -> Option<[Peg; 3]> {
        let (&Layout::Tower(from), &Layout::Tower(to)) = (&self.from, &self.to) else {
            return None;
        };
        let pegs = self.names.pegs();
        let via = pegs.iter().find(|&peg| peg != from && peg != to)?;
        let is_classic = self.job() == Job::Tower && pegs == PegCount::THREE;
        is_classic.then_some([from, to, via])
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle_to(&self.to)
    }

    /// Returns the puzzle with this start and rule, but another `goal`.
    pub fn puzzle_to(&self, goal: &Layout) -> Puzzle {
        let puzzle = Puzzle::new(self.position(&self.from), self.position(goal));
        puzzle.and_then(|puzzle| puzzle.with_rule(self.rule)).expect("the options were checked")
    }

    pub fn naming(self) -> Naming {
        Naming {
            names: self.names,
            are_given: self.names_are_given,
            are_in_use: self.names_are_in_use,
        }
    }

    pub fn solution(&self) -> Result<Solution> {
        solving::solve(&self.puzzle())
    }

    fn position(&self, layout: &Layout) -> Position {
        match layout {
            Layout::Tower(peg) => {
                Position::tower(self.disks, self.names.pegs(), *peg).expect("a named peg")
            }
            Layout::Scattered(position) => position.clone(),
        }
    }
}
