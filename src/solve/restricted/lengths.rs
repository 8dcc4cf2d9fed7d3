//! How many moves a tower takes under a rule.
//!
//! The move counts for each height follow from those for the height below. To keep them all would
//! take memory in the square of the disks. So only every hundredth height is kept, and the hundred
//! heights that were last asked for.

use std::iter::successors;
use std::sync::{Mutex, PoisonError};

use super::route::{Route, is_one_move};
use crate::solve::transfer::Transfer;
use crate::{BigUint, Peg, PegCount, Rule};

/// The distance between two heights whose move counts are kept.
const STRIDE: usize = 100;

/// A number of moves for each peg.
pub(super) type Costs<'a> = [&'a BigUint; 3];

/// The number of moves that a tower of one height takes from each peg to each other. The default is
/// for a height of 0.
#[derive(Clone, Debug, Default)]
pub(super) struct TowerLengths([[BigUint; 3]; 3]);

impl TowerLengths {
    pub(super) fn from(&self, peg: Peg) -> Costs<'_> {
        self.0[peg.index()].each_ref()
    }

    pub(super) fn to(&self, peg: Peg) -> Costs<'_> {
        self.0.each_ref().map(|from| &from[peg.index()])
    }

    /// The number of moves in all, if the next larger disk takes this `route`.
    ///
    /// `before` is the cost of getting the smaller disks to each peg beforehand, and `after` is the
    /// cost of taking them on from each peg afterwards.
    pub(super) fn cost(&self, route: Route, before: Costs, after: Costs) -> BigUint {
        let first = route.parking_before().index();
        let last = route.parking_after().index();
        let own_moves = if route.is_direct { 1u8 } else { 2 };
        before[first] + own_moves + &self.0[first][last] + after[last]
    }

    pub(super) fn one_taller(&self, rule: Rule) -> Self {
        let mut taller = Self::default();
        for (from, to) in PegCount::THREE.pairs() {
            if from != to {
                let route = Route::of_tower(rule, from, to);
                taller.0[from.index()][to.index()] = self.cost(route, self.from(from), self.to(to));
            }
        }
        taller
    }

    /// Returns the lengths for this height and then for each greater one.
    fn upwards(self, rule: Rule) -> impl Iterator<Item = Self> {
        successors(Some(self), move |lengths| Some(lengths.one_taller(rule)))
    }
}

/// A rule, with the number of moves that a tower of any height up to `disks` takes under it.
#[derive(Debug)]
pub(in crate::solve) struct Lengths {
    pub rule: Rule,
    disks: usize,
    /// The lengths for every hundredth height, from 0.
    kept: Vec<TowerLengths>,
    recent: Mutex<Option<Stretch>>,
}

/// The lengths for each height from one that is kept up to the next that is kept.
#[derive(Debug)]
struct Stretch {
    index: usize,
    heights: Vec<TowerLengths>,
}

impl Lengths {
    pub fn new(rule: Rule, disks: usize) -> Self {
        let all = TowerLengths::default().upwards(rule);
        let kept = all.step_by(STRIDE).take(disks / STRIDE + 1).collect();
        Self { rule, disks, kept, recent: Mutex::default() }
    }

    pub fn of(&self, transfer: Transfer) -> BigUint {
        if is_one_move(transfer, self.rule) {
            return 1u8.into();
        }
        let height = transfer.height as usize;
        let index = height / STRIDE;
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        recent.take_if(|stretch| stretch.index != index);
        let stretch = recent.get_or_insert_with(|| self.stretch(index));
        let lengths = &stretch.heights[height % STRIDE];
        lengths.0[transfer.from.index()][transfer.to.index()].clone()
    }

    fn stretch(&self, index: usize) -> Stretch {
        let from_there = self.kept[index].clone().upwards(self.rule);
        let heights = from_there.take(STRIDE.min(self.disks + 1)).collect();
        Stretch { index, heights }
    }
}
