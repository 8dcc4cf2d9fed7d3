//! A solution: a short list of transfers that stands for any number of moves.

use super::recursion::unfold;
use super::{Moves, Transfer};
use crate::{BigUint, Error, PegCount, Puzzle};

/// A sequence of moves, held as a few transfers: its memory is proportional to the disks.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The next transfer is the last, ready to be popped.
    pub(super) pending: Vec<Transfer>,
}

impl Puzzle {
    /// The shortest solution, found without making its moves.
    pub fn solve(&self) -> Result<Solution, Error> {
        let (start, goal) = (self.start(), self.goal());
        let pending = match (start.tower_peg(), goal.tower_peg()) {
            _ if start == goal => Vec::new(),
            (Some(from), Some(to)) if start.pegs() == PegCount::THREE => {
                vec![Transfer::tower(start.disks(), start.pegs(), from, to)]
            }
            _ => return Err(Error::NoKnownSolution),
        };
        Ok(Solution { pending })
    }
}

impl Solution {
    /// How many moves there are, at the cost of one big addition for each transfer held.
    pub fn move_count(&self) -> BigUint {
        self.pending
            .iter()
            .map(|transfer| transfer.move_count())
            .sum()
    }

    /// The moves, made one at a time as they are asked for.
    pub fn moves(&self) -> Moves {
        Moves::new(self.clone())
    }

    /// The same moves in transfers of at most `most_moves` each, or of one move. Few of them
    /// differ, which lets a printer render each once. Lazy, at the cost of about two
    /// [`Transfer::move_count`] calls for each.
    pub fn transfers(&self, most_moves: u64) -> impl Iterator<Item = Transfer> + use<> {
        let (mut pending, most_moves) = (self.pending.clone(), BigUint::from(most_moves));
        std::iter::from_fn(move || unfold(&mut pending, |next| next.move_count() <= most_moves))
    }
}
