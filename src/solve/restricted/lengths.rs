//! How many moves a tower takes under a rule.
//!
//! Each height's numbers follow from the last. All of them would take memory in the square of the
//! disks, so only every hundredth row is kept, and the hundred that were last asked for.

use std::array;
use std::iter::successors;
use std::sync::{Mutex, PoisonError};

use super::Route;
use crate::solve::Transfer;
use crate::{BigUint, Peg, Rule};

const STRIDE: usize = 100;

/// A number of moves for each peg.
pub(super) type Costs<'a> = [&'a BigUint; 3];

/// The moves of a tower of one height, from each peg to each.
#[derive(Clone, Debug, Default)]
pub(super) struct Row([[BigUint; 3]; 3]);

impl Row {
    pub(super) fn from(&self, peg: Peg) -> Costs<'_> {
        self.0[peg.index()].each_ref()
    }

    pub(super) fn to(&self, peg: Peg) -> Costs<'_> {
        self.0.each_ref().map(|from| &from[peg.index()])
    }

    /// The moves of the next larger disk's route, with what it costs to park the smaller ones
    /// `before` it and to take them on `after` it.
    pub(super) fn cost(&self, route: Route, before: Costs, after: Costs) -> BigUint {
        let (first, last) = route.parking();
        let own_moves = if route.is_direct { 1u8 } else { 2 };
        before[first.index()] + own_moves + self.from(first)[last.index()] + after[last.index()]
    }

    /// The rows from this one up.
    pub(super) fn upwards(self, rule: Rule) -> impl Iterator<Item = Self> {
        successors(Some(self), move |row| {
            let moves = |from: Peg, to: Peg| match from == to {
                true => BigUint::ZERO,
                false => row.cost(Route::of_tower(rule, from, to), row.from(from), row.to(to)),
            };
            let peg = |index| Peg::new(index as u8);
            Some(Self(array::from_fn(|from| array::from_fn(|to| moves(peg(from), peg(to))))))
        })
    }
}

#[derive(Debug)]
pub(in crate::solve) struct Lengths {
    pub rule: Rule,
    kept: Vec<Row>,
    /// The rows from one of those up, after its index.
    recent: Mutex<Option<(usize, Vec<Row>)>>,
    disks: usize,
}

impl Lengths {
    pub fn new(rule: Rule, disks: usize) -> Self {
        let kept = Row::default().upwards(rule).step_by(STRIDE).take(disks / STRIDE + 1).collect();
        Self { rule, kept, recent: Mutex::default(), disks }
    }

    pub fn of(&self, transfer: Transfer) -> BigUint {
        if super::is_one_move(transfer, self.rule) {
            return 1u8.into();
        }
        let (index, above) = (transfer.height as usize / STRIDE, transfer.height as usize % STRIDE);
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        recent.take_if(|(start, _)| *start != index);
        let (_, rows) = recent.get_or_insert_with(|| {
            let rows = self.kept[index].clone().upwards(self.rule);
            (index, rows.take(STRIDE.min(self.disks + 1)).collect())
        });
        rows[above].from(transfer.from)[transfer.to.index()].clone()
    }
}
