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
    /// The puzzle of getting from `start` to `goal`. Constant time.
    ///
    /// # Errors
    ///
    /// [`Error::DifferentBoards`] if the two differ in their number of disks or pegs.
    pub fn new(start: Position, goal: Position) -> Result<Self, Error> {
        if start.disks() != goal.disks() || start.pegs() != goal.pegs() {
            return Err(Error::DifferentBoards);
        }
        Ok(Self { start, goal, rule: Rule::CLASSIC })
    }

    /// A tower to be moved from the first of three pegs to the last.
    /// Time and memory are proportional to `disks`.
    pub fn classic(disks: u32) -> Self {
        let tower = |peg| Position::tower(disks, PegCount::THREE, peg).expect("A and C exist");
        Self { start: tower(Peg::A), goal: tower(Peg::C), rule: Rule::CLASSIC }
    }

    /// The same puzzle under `rule`.
    ///
    /// # Errors
    ///
    /// [`Error::RuleNeedsThreePegs`] for any but the classic rule on more than three pegs.
    pub fn with_rule(self, rule: Rule) -> Result<Self, Error> {
        if rule != Rule::CLASSIC && self.start.pegs() != PegCount::THREE {
            return Err(Error::RuleNeedsThreePegs);
        }
        Ok(Self { rule, ..self })
    }

    /// The same goal and rule from another start.
    ///
    /// # Errors
    ///
    /// As [`Puzzle::new`].
    pub fn with_start(self, start: Position) -> Result<Self, Error> {
        Self::new(start, self.goal)?.with_rule(self.rule)
    }

    /// Whether both the start and the goal have all their disks on one peg. No disks are no tower.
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
