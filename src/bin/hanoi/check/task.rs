//! What a solution is asked to do.

use anyhow::Result;
use hanoi::{BigUint, PegCount, Position, Puzzle, Solution};

use crate::solving;
use crate::text::names::Names;

pub struct Task {
    pub start: Position,
    /// They differ only in their goals, and any one will do.
    pub puzzles: Vec<Puzzle>,
    pub names: Names,
    /// Whether the user chose the names, which makes them the only pegs.
    names_are_given: bool,
    /// The fewest moves from the start, where that is known.
    pub minimum: Option<BigUint>,
    /// The way to each goal, where only one is shortest: between whole towers on three pegs.
    pub only_ways: Vec<Solution>,
}

impl Task {
    pub fn new(puzzles: Vec<Puzzle>, names: Names, names_are_given: bool) -> Result<Self> {
        let start = puzzles[0].start().clone();
        let solvable = puzzles.iter().filter(|puzzle| solving::is_possible(puzzle));
        let mut only_ways = solvable.map(solving::solve).collect::<Result<Vec<_>>>()?;
        let minimum = only_ways.iter().map(Solution::move_count).min();
        if !(puzzles[0].is_between_towers() && start.pegs() == PegCount::THREE) {
            only_ways.clear();
        }
        Ok(Self { start, puzzles, names, names_are_given, minimum, only_ways })
    }

    #[cfg(test)]
    pub fn classic(disks: u32) -> Self {
        Self::new(vec![Puzzle::classic(disks)], Names::letters(PegCount::THREE), false).unwrap()
    }

    pub fn goals(&self) -> impl Iterator<Item = &Position> {
        self.puzzles.iter().map(Puzzle::goal)
    }

    pub fn is_goal(&self, position: &Position) -> bool {
        self.goals().any(|goal| goal == position)
    }

    pub fn given_names(&self) -> Option<&Names> {
        self.names_are_given.then_some(&self.names)
    }

    /// Whether a whole tower on any other peg will do.
    pub fn is_any_peg(&self) -> bool {
        self.puzzles.len() > 1
    }

    /// How many moves a list needs to be a solution, as far as is known.
    pub fn long_enough(&self) -> u64 {
        let minimum = self.minimum.as_ref().map(|moves| moves.try_into().unwrap_or(u64::MAX));
        minimum.unwrap_or(self.start.disks().into())
    }

    /// The fewest moves from `position` to a goal, where that holds up no verdict. Of several
    /// goals, the nearest is never the longer search: it is where the largest disk already is.
    pub fn remaining(&self, position: &Position) -> Option<BigUint> {
        let rests =
            self.puzzles.iter().flat_map(|puzzle| puzzle.clone().with_start(position.clone()));
        rests
            .filter(solving::is_quick)
            .flat_map(|rest| rest.solve())
            .map(|way| way.move_count())
            .min()
    }
}
