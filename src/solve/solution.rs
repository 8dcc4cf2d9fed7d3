//! A solution: a short list of transfers that stands for any number of moves.

use super::recursion::unfold;
use super::{Moves, Transfer, between};
use crate::{BigUint, Error, Move, PegCount, Puzzle};

/// A sequence of moves, held as a few transfers: its memory is proportional to the disks.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The next transfer is the last, ready to be popped.
    pub(super) pending: Vec<Transfer>,
}

impl Puzzle {
    /// The shortest solution, found without making its moves.
    ///
    /// On three pegs it joins any two positions; the largest disk that differs moves twice only
    /// where that is shorter. On more it joins whole towers, by Frame–Stewart, parking the fewest
    /// disks that is optimal on the first free peg; other positions fail.
    ///
    /// Constant time between towers. Otherwise a few big additions for each disk.
    pub fn solve(&self) -> Result<Solution, Error> {
        let (start, goal) = (self.start(), self.goal());
        Ok(Solution::new(match (start.tower_peg(), goal.tower_peg()) {
            (Some(from), Some(to)) if from != to => {
                vec![Transfer::tower(start.disks(), start.pegs(), from, to)]
            }
            _ if start == goal => Vec::new(),
            _ if start.pegs() == PegCount::THREE => between::shortest(start, goal),
            _ => return Err(Error::NoKnownSolution),
        }))
    }
}

impl Solution {
    pub(super) fn new(mut in_order: Vec<Transfer>) -> Self {
        in_order.reverse();
        Self { pending: in_order }
    }

    /// How many moves there are, at the cost of one big addition for each transfer held.
    pub fn move_count(&self) -> BigUint {
        self.pending.iter().map(|transfer| transfer.move_count()).sum()
    }

    /// The moves, made one at a time as they are asked for. Starting costs one copy of the solution.
    pub fn moves(&self) -> Moves {
        Moves::new(self.clone())
    }

    /// The same moves in transfers of at most `most_moves` each, or of one move. Few of them
    /// differ, which lets a printer render each once. Lazy: the first costs one step for each
    /// disk, and the others constant amortised time.
    pub fn transfers(&self, most_moves: u64) -> impl Iterator<Item = Transfer> + use<> {
        let mut pending = self.pending.clone();
        let fits = move |next: Transfer| next.small_move_count().is_some_and(|n| n <= most_moves);
        std::iter::from_fn(move || unfold(&mut pending, fits))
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
