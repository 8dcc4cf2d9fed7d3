//! What a solution is asked to do.

use hanoi::{BigUint, Position, Puzzle};

use crate::text::names::Names;

pub struct Task {
    pub start: Position,
    /// Any one of them will do.
    pub goals: Vec<Position>,
    pub names: Names,
    /// Whether the user chose the names, which makes them the only pegs.
    names_are_given: bool,
    /// The fewest moves from the start, where that is known.
    pub minimum: Option<BigUint>,
}

impl Task {
    pub fn new(start: Position, goals: Vec<Position>, names: Names, names_are_given: bool) -> Self {
        Self { minimum: fewest_moves(&start, &goals), start, goals, names, names_are_given }
    }

    #[cfg(test)]
    pub fn classic(disks: u32) -> Self {
        let puzzle = Puzzle::classic(disks);
        let names = Names::letters(puzzle.start().pegs());
        Self::new(puzzle.start().clone(), vec![puzzle.goal().clone()], names, false)
    }

    pub fn given_names(&self) -> Option<&Names> {
        self.names_are_given.then_some(&self.names)
    }

    /// Whether a whole tower on any other peg will do.
    pub fn is_any_peg(&self) -> bool {
        self.goals.len() > 1
    }

    /// How many moves a list needs to be a solution, as far as is known.
    pub fn long_enough(&self) -> u64 {
        let minimum = self.minimum.as_ref().map(|moves| moves.try_into().unwrap_or(u64::MAX));
        minimum.unwrap_or(self.start.disks().into())
    }

    /// The fewest moves from `position` to a goal, where that is known.
    pub fn remaining(&self, position: &Position) -> Option<BigUint> {
        fewest_moves(position, &self.goals)
    }
}

fn fewest_moves(position: &Position, goals: &[Position]) -> Option<BigUint> {
    let solution = |goal: &Position| Puzzle::new(position.clone(), goal.clone())?.solve();
    goals.iter().flat_map(solution).map(|solution| solution.move_count()).min()
}
