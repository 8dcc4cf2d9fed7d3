//! A start and a goal.

use super::{Error, Peg, PegCount, Position, Rule};

/// A start and a goal on the same board, under the classic rule unless it is given another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Position,
    goal: Position,
    rule: Rule,
}

impl Puzzle {
    /// Fails if the two differ in their number of disks or pegs. Constant time.
    pub fn new(start: Position, goal: Position) -> Result<Self, Error> {
        if start.disks() != goal.disks() || start.pegs() != goal.pegs() {
            return Err(Error::DifferentBoards);
        }
        Ok(Self { start, goal, rule: Rule::CLASSIC })
    }

    /// A tower to be moved from the first of three pegs to the last.
    /// Time and memory are proportional to `disks`.
    pub fn classic(disks: u32) -> Self {
        let [start, goal] = [Peg::A, Peg::C]
            .map(|peg| Position::tower(disks, PegCount::THREE, peg).expect("A and C exist"));
        Self { start, goal, rule: Rule::CLASSIC }
    }

    /// The same puzzle under `rule`. On more than three pegs, any but the classic one fails.
    pub fn with_rule(self, rule: Rule) -> Result<Self, Error> {
        match rule == Rule::CLASSIC || self.start.pegs() == PegCount::THREE {
            true => Ok(Self { rule, ..self }),
            false => Err(Error::RuleNeedsThreePegs),
        }
    }

    /// The same goal and rule from another start. Fails as [`Puzzle::new`] does.
    pub fn with_start(self, start: Position) -> Result<Self, Error> {
        Self::new(start, self.goal)?.with_rule(self.rule)
    }

    /// Whether both the start and the goal have all their disks on one peg.
    pub fn is_between_towers(&self) -> bool {
        self.start.tower_peg().is_some() && self.goal.tower_peg().is_some()
    }

    /// The directions in which disks may move.
    pub fn rule(&self) -> Rule {
        self.rule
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
