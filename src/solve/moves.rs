//! The lazy iterator of moves.

use std::iter::FusedIterator;
use std::sync::LazyLock;

use super::transfer::Transfer;
use super::{Solution, move_tower};
use crate::{BigUint, Disk, Move, Peg};

/// The height of the tallest tower whose moves are read off [`PATTERN`]. Reading them is several
/// times faster than unfolding the recursion.
const PATTERN_HEIGHT: u32 = 8;
/// The most moves that `nth` passes tower by tower. Beyond this, a jump in big numbers is quicker.
const LONGEST_WALK: usize = 1 << PATTERN_HEIGHT;

/// The moves of a tower of [`PATTERN_HEIGHT`] disks from A to C.
///
/// They begin with the moves of every lower tower. That tower goes from A to C if the heights
/// differ by an even number, and else from A to B.
static PATTERN: LazyLock<Vec<Move>> = LazyLock::new(|| {
    let mut moves = Vec::new();
    move_tower(PATTERN_HEIGHT, Peg::A, Peg::C, Peg::B, &mut |step| moves.push(step));
    moves
});

/// An iterator over the moves of a [`Solution`].
///
/// Each move takes constant amortised time, and the memory is proportional to the disks. It uses no
/// recursion that grows with the tower.
///
/// `nth`, `skip`, `count` and `last` do not make the moves that they pass.
///
/// `collect` asks for the memory of all the moves before it makes one. Collecting the moves of 64
/// disks into a `Vec` panics at once with "capacity overflow", and those of 40 disks are likely to
/// abort the program. Use `take` first.
#[derive(Clone, Debug)]
pub struct Moves {
    /// The moves that are left of the low tower that is being moved, as a part of [`PATTERN`].
    pattern: std::slice::Iter<'static, Move>,
    /// The real pegs that the pattern's A, B and C stand for.
    pegs: [Peg; 3],
    /// How much larger the real disks are than the pattern's.
    disk_offset: u32,
    /// The moves that follow the low tower's.
    rest: Solution,
}

impl Solution {
    /// Returns an iterator that makes the moves one at a time, as they are asked for.
    ///
    /// Making the iterator costs one copy of the solution.
    pub fn moves(&self) -> Moves {
        self.clone().into_iter()
    }
}

/// Iterates over [`Solution::moves`], as in `for step in puzzle.solve()?`.
impl IntoIterator for Solution {
    type Item = Move;
    type IntoIter = Moves;

    fn into_iter(self) -> Moves {
        Moves { pattern: [].iter(), pegs: [Peg::A; 3], disk_offset: 0, rest: self }
    }
}

/// Iterates over [`Solution::moves`] without taking the solution, as in `for step in &solution`.
impl IntoIterator for &Solution {
    type Item = Move;
    type IntoIter = Moves;

    fn into_iter(self) -> Moves {
        self.moves()
    }
}

impl Moves {
    /// Skips the next `moves` moves without making them, at the cost of [`Solution::split_at`].
    ///
    /// [`Iterator::nth`] and [`Iterator::skip`] jump in the same way.
    pub fn jump(&mut self, moves: &BigUint) {
        let under_way = self.pattern.as_slice();
        let wanted = usize::try_from(moves).unwrap_or(usize::MAX);
        let passed_here = wanted.min(under_way.len());
        self.pattern = under_way[passed_here..].iter();
        self.rest.pass(moves - passed_here);
    }

    fn start_next_tower(&mut self) -> Option<()> {
        let fits = |next: Transfer| next.height <= PATTERN_HEIGHT && next.usable_pegs() == 3;
        let tower = self.rest.take(fits)?;
        self.pattern = PATTERN[..(1 << tower.height) - 1].iter();
        let spare = tower.first_spare();
        let ends_on_c = (PATTERN_HEIGHT - tower.height).is_multiple_of(2);
        self.pegs =
            if ends_on_c { [tower.from, spare, tower.to] } else { [tower.from, tower.to, spare] };
        self.disk_offset = tower.smallest - 1;
        Some(())
    }

    /// Returns the real move that a move of the pattern stands for.
    #[inline]
    fn translate(&self, step: Move) -> Move {
        Move {
            disk: Disk::new(step.disk.number() + self.disk_offset),
            from: self.pegs[step.from.index()],
            to: self.pegs[step.to.index()],
        }
    }

    /// How many moves are left, if that fits a `usize`.
    fn left(&self) -> Option<usize> {
        let mut left = self.pattern.len();
        for call in self.rest.calls() {
            let moves = usize::try_from(call.small_move_count()?).ok()?;
            left = left.checked_add(moves)?;
        }
        Some(left)
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.pattern.len() == 0 {
            self.start_next_tower()?;
        }
        let &step = self.pattern.next()?;
        Some(self.translate(step))
    }

    #[inline]
    fn nth(&mut self, mut n: usize) -> Option<Move> {
        if n > LONGEST_WALK {
            self.jump(&n.into());
            return self.next();
        }
        while n >= self.pattern.len() {
            n -= self.pattern.len();
            self.pattern = [].iter();
            self.start_next_tower()?;
        }
        self.pattern = self.pattern.as_slice()[n..].iter();
        self.next()
    }

    /// Returns the exact number of moves left, unless it does not fit a `usize`.
    ///
    /// This costs one step for each call that is left.
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.left();
        (left.unwrap_or(usize::MAX), left)
    }

    /// Counts the moves that are left, at the cost of [`Iterator::size_hint`].
    ///
    /// # Panics
    ///
    /// If the moves outnumber a `usize`. [`Solution::move_count`] has no such limit.
    fn count(self) -> usize {
        self.left().expect("the moves outnumber a usize")
    }

    /// Returns the last move, at the cost of one step for each disk.
    fn last(self) -> Option<Move> {
        let Some(mut call) = self.rest.calls().next_back() else {
            let &step = self.pattern.as_slice().last()?;
            return Some(self.translate(step));
        };
        while let Some(part) = call.parts().next_back() {
            call = part;
        }
        call.as_move()
    }
}

impl FusedIterator for Moves {}
