//! The calls of the recursion, as a tree that can be inspected.

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use super::restricted::{self, Lengths};
use super::transfer::Transfer;
use crate::{BigUint, Disk, Move, Peg, Rule};

/// One call in the recursion behind a [`Solution`](crate::Solution).
///
/// A call is a single move, or it moves a tower by making the calls in its [`parts`](Call::parts).
/// Equal calls make equal moves.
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
    pub(super) transfer: Transfer,
    restricted: Option<&'a Lengths>,
}

impl<'a> Call<'a> {
    pub(super) fn new(transfer: Transfer, restricted: Option<&'a Lengths>) -> Self {
        Self { transfer, restricted }
    }

    /// The disks that the call moves, from the smallest to the largest.
    pub fn disks(self) -> RangeInclusive<Disk> {
        self.transfer.disks()
    }

    /// The peg that the call's disks leave.
    pub fn from(self) -> Peg {
        self.transfer.from
    }

    /// The peg that the call's disks end on.
    pub fn to(self) -> Peg {
        self.transfer.to
    }

    /// The other pegs that the call's disks may rest on, in order.
    ///
    /// A single move needs no other peg, so for it there may be none.
    pub fn via(self) -> impl Iterator<Item = Peg> {
        self.transfer.spares()
    }

    /// Returns the number of moves that the call makes.
    ///
    /// The time is proportional to the length of that number. Under a rule it is up to a hundred
    /// times as long.
    pub fn move_count(self) -> BigUint {
        match self.restricted {
            Some(lengths) => lengths.of(self.transfer),
            None => self.transfer.move_count(),
        }
    }

    /// Returns the number of moves if it fits a `u64`, without working out a much larger number.
    pub(super) fn small_move_count(self) -> Option<u64> {
        // A rule never makes a tower quicker to move.
        let classic = self.transfer.small_move_count()?;
        match self.restricted {
            Some(lengths) => lengths.of(self.transfer).try_into().ok(),
            None => Some(classic),
        }
    }

    /// Returns the call's move if it makes exactly one, and otherwise `None`.
    pub fn as_move(self) -> Option<Move> {
        restricted::is_one_move(self.transfer, self.rule()).then(|| self.transfer.only_move())
    }

    /// Returns the calls that this call makes, in order. A single move makes none.
    ///
    /// This takes constant time on three pegs. On more, the time grows at most with the square root
    /// of the number of disks.
    pub fn parts(self) -> impl DoubleEndedIterator<Item = Call<'a>> {
        let steps = match self.restricted {
            Some(lengths) => restricted::steps(self.transfer, lengths.rule),
            None => match self.transfer.steps() {
                Some([first, second, third]) => {
                    [Some(first), Some(second), Some(third), None, None]
                }
                None => [None; 5],
            },
        };
        steps.into_iter().flatten().map(move |transfer| Self { transfer, ..self })
    }

    fn rule(self) -> Rule {
        self.restricted.map_or(Rule::CLASSIC, |lengths| lengths.rule)
    }
}

impl PartialEq for Call<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.transfer == other.transfer && self.rule() == other.rule()
    }
}

impl Eq for Call<'_> {}

impl Hash for Call<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.transfer.hash(state);
    }
}
