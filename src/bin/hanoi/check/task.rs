//! What a solution is asked to do.

use hanoi::{BigUint, PegCount, Position, Puzzle, Solution};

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
    /// The way to each goal, where only one is shortest: between whole towers on three pegs.
    pub only_ways: Vec<Solution>,
}

impl Task {
    /// The `puzzles` differ only in their goals.
    pub fn new(puzzles: &[Puzzle], names: Names, names_are_given: bool) -> Self {
        let start = puzzles[0].start().clone();
        let goals = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.goal().clone()));
        let ways = Vec::from_iter(puzzles.iter().flat_map(Puzzle::solve));
        let minimum = ways.iter().map(Solution::move_count).min();
        let are_towers = start.tower_peg().and(goals[0].tower_peg()).is_some();
        let only_ways =
            if are_towers && start.pegs() == PegCount::THREE { ways } else { Vec::new() };
        Self { start, goals, names, names_are_given, minimum, only_ways }
    }

    #[cfg(test)]
    pub fn classic(disks: u32) -> Self {
        Self::new(&[Puzzle::classic(disks)], Names::letters(PegCount::THREE), false)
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
        let solution = |goal: &Position| Puzzle::new(position.clone(), goal.clone())?.solve();
        self.goals.iter().flat_map(solution).map(|solution| solution.move_count()).min()
    }
}
