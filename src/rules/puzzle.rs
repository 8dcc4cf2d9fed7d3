//! A start and a goal.

use super::{Error, Peg, PegCount, Position};

/// A start and a goal on the same board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Position,
    goal: Position,
}

impl Puzzle {
    /// Fails if the two differ in their number of disks or pegs. Constant time.
    pub fn new(start: Position, goal: Position) -> Result<Self, Error> {
        if start.disks() != goal.disks() || start.pegs() != goal.pegs() {
            return Err(Error::DifferentBoards);
        }
        Ok(Self { start, goal })
    }

    /// A tower to be moved from the first of three pegs to the last.
    /// Time and memory are proportional to `disks`.
    pub fn classic(disks: u32) -> Self {
        let [start, goal] = [Peg::A, Peg::C]
            .map(|peg| Position::tower(disks, PegCount::THREE, peg).expect("A and C exist"));
        Self { start, goal }
    }

    /// Where the disks begin.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Where the disks must end.
    pub fn goal(&self) -> &Position {
        &self.goal
    }
}
