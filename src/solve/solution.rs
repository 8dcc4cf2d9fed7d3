//! A solution: a short list of transfers that stands for any number of moves.

use std::sync::Arc;

use super::recursion::unfold;
use super::restricted::{self, Lengths};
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
    /// way shortest, to the first such peg. It fails at once past [`PegCount::search_limit`], and
    /// also if memory runs out.
    pub fn solve(&self) -> Result<Solution, Error> {
        let (pegs, rule) = (self.start().pegs(), self.rule());
        let in_order = match (self.start().tower_peg(), self.goal().tower_peg()) {
            (Some(from), Some(to)) if from != to => {
                vec![Transfer::tower(self.start().disks(), pegs, from, to)]
            }
            _ => match self.disks_that_move() {
                (start, _) if start.is_empty() => Vec::new(),
                (start, goal) if pegs > PegCount::THREE => search::shortest(&start, &goal, pegs)?,
                (start, goal) if rule != Rule::CLASSIC => restricted::shortest(&start, &goal, rule),
                (start, goal) => between::shortest(&start, &goal),
            },
        };
        let lengths = || Arc::new(Lengths::new(rule, self.start().disks() as usize));
        Ok(Solution::new(in_order, (rule != Rule::CLASSIC).then(lengths)))
    }

    /// The peg of each disk at the start and at the goal, up to the largest disk that differs.
    /// Larger ones never need to move.
    pub(super) fn disks_that_move(&self) -> (Vec<Peg>, Vec<Peg>) {
        let (mut start, mut goal) =
            (self.start().peg_of_each_disk(), self.goal().peg_of_each_disk());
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

    /// Takes the next transfer off: a classic one that is `small`, or else a single move.
    pub(super) fn take(&mut self, small: impl Fn(Transfer) -> bool) -> Option<Transfer> {
        match &self.restricted {
            None => unfold(&mut self.pending, small),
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

    /// The same moves in transfers of at most `most_moves` each, or of one move. Few of them
    /// differ, which lets a printer render each once. Lazy: the first costs one step for each
    /// disk, and the others constant amortised time.
    ///
    /// A [`Transfer`] is always classic, so under a rule each is one move: see [`Solution::calls`].
    pub fn transfers(&self, most_moves: u64) -> impl Iterator<Item = Transfer> + use<> {
        let mut rest = self.clone();
        let fits = move |next: Transfer| next.small_move_count().is_some_and(|n| n <= most_moves);
        std::iter::from_fn(move || rest.take(fits))
    }
}

/// Iterates over [`Solution::moves`].
impl IntoIterator for &Solution {
    type Item = Move;
    type IntoIter = Moves;

    fn into_iter(self) -> Moves {
        self.moves()
    }
}
