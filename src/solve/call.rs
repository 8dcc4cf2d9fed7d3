//! The recursion as a tree, to be looked at.

use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use super::{Solution, Transfer};
use crate::{BigUint, Disk, Move, Peg};

/// One call in the recursion behind a [`Solution`]: a single move, or a tower whose moves are
/// those of its [`parts`](Call::parts). Equal calls make equal moves.
///
/// ```
/// let solution = hanoi::Puzzle::classic(3).solve()?;
/// let whole = solution.calls().next().unwrap();
/// let parts = Vec::from_iter(whole.parts().map(|part| part.move_count()));
/// assert_eq!(parts, [3u8, 1, 3].map(Into::into));
/// # Ok::<(), hanoi::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Call<'a> {
    transfer: Transfer,
    solution: PhantomData<&'a Solution>,
}

impl Solution {
    /// The outermost calls, in order. A whole tower is one.
    pub fn calls(&self) -> impl DoubleEndedIterator<Item = Call<'_>> {
        self.pending.iter().rev().map(|&transfer| Call { transfer, solution: PhantomData })
    }
}

impl<'a> Call<'a> {
    /// The disks that it carries, from the smallest to the largest.
    pub fn disks(self) -> RangeInclusive<Disk> {
        self.transfer.disks()
    }

    /// The peg that they leave.
    pub fn from(self) -> Peg {
        self.transfer.from
    }

    /// The peg that they end on.
    pub fn to(self) -> Peg {
        self.transfer.to
    }

    /// How many moves it takes, in time proportional to the length of that number.
    pub fn move_count(self) -> BigUint {
        self.transfer.move_count()
    }

    /// The move, if it is just one.
    pub fn as_move(self) -> Option<Move> {
        (self.transfer.height == 1).then(|| self.transfer.only_move())
    }

    /// The calls that it makes, in order: none for a single move. It costs [`Transfer::steps`].
    pub fn parts(self) -> impl DoubleEndedIterator<Item = Call<'a>> {
        self.transfer.steps().into_iter().flatten().map(move |transfer| Self { transfer, ..self })
    }
}

impl PartialEq for Call<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.transfer == other.transfer
    }
}

impl Eq for Call<'_> {}

impl Hash for Call<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.transfer.hash(state);
    }
}
