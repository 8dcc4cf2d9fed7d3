//! A puzzle whose options have been checked.

use anyhow::{Result, anyhow};
use hanoi::{Position, Puzzle, Solution};

use super::layout::Layout;
use crate::text::names::Names;

/// What lies between the start and the goal.
#[derive(Clone, Copy)]
pub enum Job {
    /// A whole tower is where it should be.
    Nothing,
    /// A whole tower goes to another peg.
    Tower,
    Other,
}

pub struct Setup {
    pub names: Names,
    /// Whether the user chose the names.
    pub names_are_given: bool,
    pub disks: u32,
    pub from: Layout,
    pub to: Layout,
}

impl Setup {
    pub fn job(&self) -> Job {
        match (&self.from, &self.to) {
            (Layout::Tower(from), Layout::Tower(to)) if from == to => Job::Nothing,
            (Layout::Tower(_), Layout::Tower(_)) => Job::Tower,
            _ => Job::Other,
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle_to(&self.to)
    }

    /// From the same start to another goal.
    pub fn puzzle_to(&self, goal: &Layout) -> Puzzle {
        Puzzle::new(self.position(&self.from), self.position(goal)).expect("one board")
    }

    pub fn solution(&self) -> Result<Solution> {
        self.puzzle().solve().map_err(unsolvable)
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

fn unsolvable(error: hanoi::Error) -> anyhow::Error {
    anyhow!("{error}; give --from and --to a peg each, or use three pegs")
}
