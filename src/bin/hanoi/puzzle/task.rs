//! The task that a solution is refereed against.

use anyhow::Result;
use hanoi::{BigUint, Peg, PegCount, Position, Puzzle, Rule, Solution};

use super::solving;
use crate::text::names::Names;

/// The pegs' names, and where they come from.
pub struct Naming {
    pub names: Names,
    /// Whether the user chose the names. No other names then stand for pegs.
    pub are_given: bool,
    /// Whether `--forbid` uses the names. A message then cannot simply offer other names.
    pub are_in_use: bool,
}

/// A puzzle as the referee needs it: the start, every goal that counts, and what is known of the
/// solution.
pub struct Task {
    pub start: Position,
    /// One puzzle for each goal. Solving any one of them is enough.
    pub puzzles: Vec<Puzzle>,
    pub names: Names,
    names_are_given: bool,
    names_are_in_use: bool,
    /// The fewest moves from the start, where that is known.
    pub minimum: Option<BigUint>,
    /// How many disks are not on their goal peg at the start. No list with fewer moves reaches a
    /// goal.
    pub disks_out_of_place: usize,
    /// The shortest way to each goal, between whole towers on three pegs. Other puzzles may have
    /// several shortest ways, so for them this is empty.
    pub only_ways: Vec<Solution>,
    /// Whether several files are checked against this task. An option that suits one file would
    /// then change the others' results.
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

    /// The peg of the start, if the start is a whole tower. With no disks it is the first peg.
    pub fn start_peg(&self) -> Option<Peg> {
        if self.disks() == 0 { Some(Peg::A) } else { self.start.tower_peg() }
    }

    /// The peg of the goal, if the goal is a whole tower. Of several goals, the last is taken.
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

    /// Whether a whole tower on any peg but the start is a goal, as with `--any-peg`.
    pub fn is_any_peg(&self) -> bool {
        self.puzzles.len() > 1
    }

    /// The fewest moves from `position` to a goal, or `None` if that takes a long search.
    ///
    /// A long search would hold up the verdict. Of several goals, the nearest never needs the
    /// longest search, since it is where the largest disk already is.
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
