//! A solution: a short list of transfers that stands for any number of moves.

use std::sync::Arc;

use super::restricted::{self, Lengths};
use super::steps::unfold;
use super::{Moves, Transfer, between, search};
use crate::{BigUint, Error, Move, Peg, PegCount, Puzzle, Rule};

/// A sequence of moves, held as a few transfers: its memory is proportional to the disks, and
/// under a rule some megabytes for 10,000.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The next transfer is the last, ready to be popped.
    pub(super) pending: Vec<Transfer>,
    /// Under a rule, which then says what each transfer is made of.
    pub(super) restricted: Option<Arc<Lengths>>,
}

impl Puzzle {
    /// The shortest solution, found without making its moves.
    ///
    /// On three pegs it joins any two positions, under any rule; a disk goes round by the third
    /// peg only where that is shorter. Classic towers take constant time, and all else a few big
    /// additions for each disk.
    ///
    /// On more pegs it joins whole towers by Frame–Stewart, parking the fewest disks that is
    /// optimal on the first free peg. Other positions take a search, whose cost grows exponentially
    /// with [`Puzzle::disks_to_search`]. Each move is then that of the smallest disk that keeps the
    /// way shortest, to the first such peg.
    ///
    /// # Errors
    ///
    /// Only a search fails: at once with [`Error::NoKnownSolution`] past
    /// [`PegCount::search_limit`], or with [`Error::OutOfMemory`].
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

    /// The peg of each disk at the start and at the goal, up to the largest disk that differs.
    /// Larger ones never need to move.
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

    /// Takes the next transfer off: a classic one that `is_small`, or else a single move.
    pub(super) fn take(&mut self, is_small: impl Fn(Transfer) -> bool) -> Option<Transfer> {
        match &self.restricted {
            None => unfold(&mut self.pending, is_small),
            Some(lengths) => restricted::unfold(&mut self.pending, lengths.rule),
        }
    }

    /// How many moves there are, at the cost of one big addition for each transfer held.
    pub fn move_count(&self) -> BigUint {
        self.calls().map(|call| call.move_count()).sum()
    }

    /// The moves, made one at a time as they are asked for. Starting costs one copy of the solution.
    pub fn moves(&self) -> Moves {
        Moves::new(self.clone())
    }

    /// The same moves in the same order, in transfers of at most `most_moves` each, or of one move.
    /// Lazy: on three pegs the first costs one step for each disk, and the others constant
    /// amortised time.
    ///
    /// Where one transfer ends and the next begins is no promise, and may change between releases.
    /// Nor are they as long as they could be. Of a tall tower's transfers few differ, so what is
    /// worked out for one can often be reused; but a search gives one for each move. So does a
    /// rule, since a [`Transfer`] is always classic: see [`Solution::calls`].
    pub fn transfers(&self, most_moves: u64) -> impl Iterator<Item = Transfer> + use<> {
        let mut rest = self.clone();
        let fits = move |next: Transfer| next.small_move_count().is_some_and(|n| n <= most_moves);
        std::iter::from_fn(move || rest.take(fits))
    }
}

/// Iterates over [`Solution::moves`], as in `for step in &puzzle.solve()?`.
///
/// There is no such implementation for an owned solution. With one, `solution.into_iter()` would
/// take the solution where it now borrows it, and programs that use it afterwards would no longer
/// compile.
impl IntoIterator for &Solution {
    type Item = Move;
    type IntoIter = Moves;

    fn into_iter(self) -> Moves {
        self.moves()
    }
}
