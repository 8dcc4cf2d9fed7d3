//! What a solution is asked to do.

use hanoi::{BigUint, Position, Puzzle};

use crate::names::Names;

pub struct Task {
    pub start: Position,
    /// Any one of them will do.
    pub goals: Vec<Position>,
    pub names: Names,
    /// Whether the user chose the names, which makes them the only pegs.
    pub names_are_given: bool,
}

impl Task {
    /// The fewest moves from `position` to a goal, where that is known.
    pub fn remaining(&self, position: &Position) -> Option<BigUint> {
        let solution = |goal: &Position| Puzzle::new(position.clone(), goal.clone())?.solve();
        let solutions = self.goals.iter().flat_map(solution);
        solutions.map(|solution| solution.move_count()).min()
    }

    pub fn minimum(&self) -> Option<BigUint> {
        self.remaining(&self.start)
    }
}
