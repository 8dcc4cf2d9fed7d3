//! What a solution is asked to do.

use anyhow::Result;
use hanoi::{BigUint, Peg, PegCount, Position, Puzzle, Rule, Solution};

use crate::solving;
use crate::text::names::Names;

/// Where the pegs' names come from.
#[derive(Clone)]
pub struct Naming {
    pub names: Names,
    /// Whether the user chose them, which makes them the only pegs.
    pub are_given: bool,
    /// Whether `--forbid` uses them, so that no other names can simply be added.
    pub are_in_use: bool,
}

#[derive(Clone)]
pub struct Task {
    pub start: Position,
    /// They differ only in their goals, and any one will do.
    pub puzzles: Vec<Puzzle>,
    pub names: Names,
    names_are_given: bool,
    names_are_in_use: bool,
    /// The fewest moves from the start, where that is known.
    pub minimum: Option<BigUint>,
    /// The way to each goal, where only one is shortest: between whole towers on three pegs.
    pub only_ways: Vec<Solution>,
}

impl Task {
    pub fn new(puzzles: Vec<Puzzle>, naming: Naming) -> Result<Self> {
        let start = puzzles[0].start().clone();
        let solvable = puzzles.iter().filter(|puzzle| solving::is_possible(puzzle));
        let ways = solvable.map(solving::solve).collect::<Result<Vec<_>>>()?;
        let minimum = ways.iter().map(Solution::move_count).min();
        let has_one_way = puzzles[0].is_between_towers() && start.pegs() == PegCount::THREE;
        Ok(Self {
            start,
            puzzles,
            names: naming.names,
            names_are_given: naming.are_given,
            names_are_in_use: naming.are_in_use,
            minimum,
            only_ways: if has_one_way { ways } else { Vec::new() },
        })
    }

    #[cfg(test)]
    pub fn classic(disks: u32) -> Self {
        let names = Names::letters(PegCount::THREE);
        let naming = Naming { names, are_given: false, are_in_use: false };
        Self::new(vec![Puzzle::classic(disks)], naming).unwrap()
    }

    /// The same puzzle as `--pegs` would set it, if that option can be added.
    pub fn with_names(&self, names: Names) -> Option<Self> {
        (!self.names_are_in_use).then(|| Self { names, names_are_given: true, ..self.clone() })
    }

    /// The task of moving a whole tower from `start` to any other peg.
    pub fn starting_on(&self, start: Peg) -> Option<Self> {
        let pegs = self.start.pegs();
        let tower = |peg| Position::tower(self.disks(), pegs, peg);
        let puzzle = |goal| Puzzle::new(tower(start)?, tower(goal)?)?.with_rule(self.rule());
        let puzzles: Result<_, _> = pegs.iter().filter(|&goal| goal != start).map(puzzle).collect();
        let naming = Naming {
            names: self.names.clone(),
            are_given: self.names_are_given,
            are_in_use: self.names_are_in_use,
        };
        Self::new(puzzles.ok()?, naming).ok()
    }

    pub fn disks(&self) -> u32 {
        self.start.disks()
    }

    pub fn rule(&self) -> Rule {
        self.puzzles[0].rule()
    }

    pub fn is_goal(&self, position: &Position) -> bool {
        self.puzzles.iter().any(|puzzle| puzzle.goal() == position)
    }

    /// Where the goal is a whole tower, its peg; of several, the last.
    pub fn goal_peg(&self) -> Option<Peg> {
        self.puzzles.last()?.goal().tower_peg()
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
        match &self.minimum {
            Some(moves) => moves.try_into().unwrap_or(u64::MAX),
            None => self.disks().into(),
        }
    }

    pub fn is_long_enough(&self, moves: usize) -> bool {
        moves as u64 >= self.long_enough()
    }

    pub fn is_over_half(&self, moves: usize) -> bool {
        moves as u64 > self.long_enough() / 2
    }

    /// The fewest moves from `position` to a goal, where that holds up no verdict. Of several
    /// goals, the nearest is never the longer search: it is where the largest disk already is.
    pub fn remaining(&self, position: &Position) -> Option<BigUint> {
        if self.is_goal(position) {
            return Some(BigUint::ZERO);
        }
        let from_here = |puzzle: &Puzzle| puzzle.clone().with_start(position.clone()).ok();
        let quick = self.puzzles.iter().filter_map(from_here).filter(solving::is_quick);
        let ways = quick.filter_map(|rest| rest.solve().ok());
        ways.map(|way| way.move_count()).min()
    }
}
