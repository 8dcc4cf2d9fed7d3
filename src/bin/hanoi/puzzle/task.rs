//! What a solution is asked to do.

use anyhow::Result;
use hanoi::{BigUint, Peg, PegCount, Position, Puzzle, Rule, Solution};

use super::solving;
use crate::text::names::Names;

/// Where the pegs' names come from.
pub struct Naming {
    pub names: Names,
    /// Whether the user chose them, which makes them the only pegs.
    pub are_given: bool,
    /// Whether `--forbid` uses them, so that no other names can simply be added.
    pub are_in_use: bool,
}

pub struct Task {
    pub start: Position,
    /// They differ only in their goals, and any one will do.
    pub puzzles: Vec<Puzzle>,
    pub names: Names,
    names_are_given: bool,
    names_are_in_use: bool,
    /// The fewest moves from the start, where that is known.
    pub minimum: Option<BigUint>,
    /// No list with fewer moves reaches a goal.
    pub disks_out_of_place: usize,
    /// The way to each goal, where only one is shortest: between whole towers on three pegs.
    pub only_ways: Vec<Solution>,
    /// Whether several files are checked against it, so that an option for one changes all.
    pub is_shared: bool,
    /// Whether `--any-peg` can be added to the options.
    pub may_take_any_peg: bool,
}

impl Task {
    pub fn new(puzzles: Vec<Puzzle>, naming: Naming) -> Result<Self> {
        let start = puzzles[0].start().clone();
        let solvable = puzzles.iter().filter(|puzzle| solving::is_possible(puzzle));
        let ways = solvable.map(solving::solve).collect::<Result<Vec<_>>>()?;
        let minimum = ways.iter().map(Solution::move_count).min();
        let has_one_way = puzzles[0].is_between_towers() && start.pegs() == PegCount::THREE;
        let disks_out_of_place = puzzles.iter().map(disks_out_of_place).min().unwrap_or(0);
        Ok(Self {
            start,
            disks_out_of_place,
            puzzles,
            names: naming.names,
            names_are_given: naming.are_given,
            names_are_in_use: naming.are_in_use,
            minimum,
            only_ways: if has_one_way { ways } else { Vec::new() },
            is_shared: false,
            may_take_any_peg: false,
        })
    }

    #[cfg(test)]
    pub fn classic(disks: u32) -> Self {
        let names = Names::letters(PegCount::THREE);
        let naming = Naming { names, are_given: false, are_in_use: false };
        Self::new(vec![Puzzle::classic(disks)], naming).unwrap()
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

    /// Where the start is a whole tower, its peg. No disks are a tower on the first.
    pub fn start_peg(&self) -> Option<Peg> {
        if self.disks() == 0 { Some(Peg::A) } else { self.start.tower_peg() }
    }

    /// Where the goal is a whole tower, its peg; of several, the last.
    pub fn goal_peg(&self) -> Option<Peg> {
        self.puzzles.last()?.goal().tower_peg()
    }

    pub fn given_names(&self) -> Option<&Names> {
        self.names_are_given.then_some(&self.names)
    }

    /// Whether `--pegs` can be added to the options.
    pub fn may_be_renamed(&self) -> bool {
        !self.names_are_given && !self.names_are_in_use
    }

    /// Whether a whole tower on any other peg will do.
    pub fn is_any_peg(&self) -> bool {
        self.puzzles.len() > 1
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

fn disks_out_of_place(puzzle: &Puzzle) -> usize {
    let (start, goal) = (puzzle.start(), puzzle.goal());
    let has_to_leave =
        |peg| start.stack(peg).iter().filter(move |&&it| goal.peg_of(it) != Some(peg));
    start.pegs().iter().flat_map(has_to_leave).count()
}
