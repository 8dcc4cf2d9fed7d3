//! A puzzle: a start, a goal and a rule.

use super::{Error, Peg, PegCount, Position, Rule};

/// A start and a goal on the same board, with the [`Rule`] that the moves must keep.
///
/// The rule is the classic one, unless [`Puzzle::with_rule`] sets another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Position,
    goal: Position,
    rule: Rule,
}

impl Puzzle {
    /// Makes the puzzle of getting from `start` to `goal`.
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

    /// Makes the puzzle of moving a tower of `disks` from the first of three pegs to the last.
    ///
    /// Time and memory are proportional to `disks`.
    pub fn classic(disks: u32) -> Self {
        let tower = |peg| Position::tower(disks, PegCount::THREE, peg).expect("A and C exist");
        Self { start: tower(Peg::A), goal: tower(Peg::C), rule: Rule::CLASSIC }
    }

    /// Returns this puzzle with its rule replaced by `rule`.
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

    /// Returns this puzzle with its start replaced by `start`.
    ///
    /// # Errors
    ///
    /// [`Error::DifferentBoards`] if `start` and the goal differ in their number of disks or pegs.
    pub fn with_start(self, start: Position) -> Result<Self, Error> {
        Self::new(start, self.goal)?.with_rule(self.rule)
    }

    /// Whether both the start and the goal have all their disks on one peg.
    ///
    /// This is false for a puzzle without disks.
    pub fn is_between_towers(&self) -> bool {
        self.start.tower_peg().is_some() && self.goal.tower_peg().is_some()
    }

    /// The directions in which disks may move.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The position in which the disks begin.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position in which the disks must end.
    pub fn goal(&self) -> &Position {
        &self.goal
    }
}
