//! A solution: a short list of transfers that stands for any number of moves.

use std::sync::Arc;

use super::call::Call;
use super::restricted::{self, Lengths};
use super::transfer::Transfer;
use super::{between, search};
use crate::{BigUint, Error, Peg, PegCount, Puzzle, Rule};

/// A sequence of moves, held as a few [`Call`]s however long it is.
///
/// Its memory is proportional to the disks. Under a rule it is some megabytes for 10,000 disks.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The solution's transfers in reverse order, so that the next one can be popped.
    pub(super) pending: Vec<Transfer>,
    /// The puzzle's rule and its move counts, or `None` under the classic rule. The rule decides
    /// which parts each transfer has.
    pub(super) restricted: Option<Arc<Lengths>>,
}

impl Puzzle {
    /// Finds the shortest solution, without making its moves.
    ///
    /// On three pegs this solves any two positions, under any rule. A disk goes round by the third
    /// peg only where that is shorter. Classic towers take constant time, and all else takes a few
    /// big additions for each disk.
    ///
    /// On more pegs, a whole tower moves by the Frame–Stewart method. It parks the fewest disks
    /// that is optimal, on the first free peg. Other positions take a search, whose cost grows
    /// exponentially with [`Puzzle::disks_to_search`]. Where several moves keep the way shortest,
    /// the search takes that of the smallest disk, to the first such peg.
    ///
    /// # Errors
    ///
    /// Only a search can fail. It fails at once with [`Error::NoKnownSolution`] if the puzzle is
    /// past [`PegCount::search_limit`], and it may fail with [`Error::OutOfMemory`].
    pub fn solve(&self) -> Result<Solution, Error> {
        let in_order = self.shortest_way()?;
        if self.rule() == Rule::CLASSIC {
            return Ok(Solution::new(in_order, None));
        }
        let lengths = Lengths::new(self.rule(), self.start().disks() as usize);
        Ok(Solution::new(in_order, Some(Arc::new(lengths))))
    }

    fn shortest_way(&self) -> Result<Vec<Transfer>, Error> {
        let pegs = self.start().pegs();
        if let Some(from) = self.start().tower_peg()
            && let Some(to) = self.goal().tower_peg()
            && from != to
        {
            return Ok(vec![Transfer::tower(self.start().disks(), pegs, from, to)]);
        }
        let (start, goal) = self.disks_that_move();
        if start.is_empty() {
            Ok(Vec::new())
        } else if pegs > PegCount::THREE {
            search::shortest(&start, &goal, pegs)
        } else if self.rule() == Rule::CLASSIC {
            Ok(between::shortest(&start, &goal))
        } else {
            Ok(restricted::shortest(&start, &goal, self.rule()))
        }
    }

    /// Returns the peg of each disk at the start and at the goal, up to the largest disk whose pegs
    /// differ. Larger disks never need to move.
    pub(super) fn disks_that_move(&self) -> (Vec<Peg>, Vec<Peg>) {
        let mut start = self.start().peg_of_each_disk();
        let mut goal = self.goal().peg_of_each_disk();
        while !start.is_empty() && start.last() == goal.last() {
            start.pop();
            goal.pop();
        }
        (start, goal)
    }
}

impl Solution {
    pub(super) fn new(mut in_order: Vec<Transfer>, restricted: Option<Arc<Lengths>>) -> Self {
        in_order.reverse();
        Self { pending: in_order, restricted }
    }

    /// Returns the outermost calls, in order. A solution between whole towers has one.
    pub fn calls(&self) -> impl DoubleEndedIterator<Item = Call<'_>> {
        self.pending.iter().rev().map(|&transfer| Call::new(transfer, self.restricted.as_deref()))
    }

    /// Removes and returns the next transfer that is a single move, or is classic and `is_small`.
    ///
    /// Any other transfer is broken into its parts first. This is the recursion on a stack of its
    /// own, which can pause and cannot overflow.
    pub(super) fn take(&mut self, is_small: impl Fn(Transfer) -> bool) -> Option<Transfer> {
        loop {
            let transfer = self.pending.pop()?;
            let call = Call::new(transfer, self.restricted.as_deref());
            if call.as_move().is_some() || self.restricted.is_none() && is_small(transfer) {
                return Some(transfer);
            }
            self.pending.extend(call.parts().rev().map(|part| part.transfer));
        }
    }

    /// Returns the number of moves, at the cost of one big addition for each of the solution's
    /// calls.
    pub fn move_count(&self) -> BigUint {
        self.calls().map(|call| call.move_count()).sum()
    }
}
