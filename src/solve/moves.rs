//! The lazy iterator of moves.

use std::iter::FusedIterator;
use std::sync::LazyLock;

use super::transfer::Transfer;
use super::{Solution, move_tower};
use crate::{BigUint, Disk, Move, Peg};

/// Towers this low are read off [`PATTERN`], which is several times faster than unfolding them.
const PATTERN_HEIGHT: u32 = 8;
/// This many moves are passed more quickly tower by tower than by a jump in big numbers.
const LONGEST_WALK: usize = 1 << PATTERN_HEIGHT;

/// The moves of one tower from A to C. They begin with those of every lower tower: from A to C
/// if the heights differ by an even number, and else from A to B.
static PATTERN: LazyLock<Vec<Move>> = LazyLock::new(|| {
    let mut moves = Vec::new();
    move_tower(PATTERN_HEIGHT, Peg::A, Peg::C, Peg::B, &mut |step| moves.push(step));
    moves
});

/// The moves of a [`Solution`], in constant amortised time each and memory proportional to the
/// disks. It uses no recursion that grows with the tower.
///
/// `nth`, `skip`, `count` and `last` do not make the moves that they pass. `collect` asks for the
/// memory of all the moves before it makes one: into a `Vec`, those of 64 disks panic at once with
/// "capacity overflow", and those of 40 are likely to abort the program. Use `take` first.
#[derive(Clone, Debug)]
pub struct Moves {
    /// What is left of the low tower that is under way.
    pattern: std::slice::Iter<'static, Move>,
    /// The real pegs behind the pattern's A, B and C.
    pegs: [Peg; 3],
    /// How much larger the real disks are than the pattern's.
    disk_offset: u32,
    rest: Solution,
}

impl Solution {
    /// The moves, made one at a time as they are asked for. Starting costs one copy of the solution.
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

/// The same, and keeps the solution.
impl IntoIterator for &Solution {
    type Item = Move;
    type IntoIter = Moves;

    fn into_iter(self) -> Moves {
        self.moves()
    }
}

impl Moves {
    /// Leaves out the next `moves` moves without making them, at the cost of
    /// [`Solution::split_at`]. [`Iterator::nth`] and [`Iterator::skip`] jump in the same way.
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

    /// The real move behind one of the pattern's.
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

    /// Exact unless the moves outnumber a `usize`. It costs one step for each call that is left.
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.left();
        (left.unwrap_or(usize::MAX), left)
    }

    /// At the cost of [`Iterator::size_hint`].
    ///
    /// # Panics
    ///
    /// If the moves outnumber a `usize`. [`Solution::move_count`] has no such limit.
    fn count(self) -> usize {
        self.left().expect("the moves outnumber a usize")
    }

    /// It costs one step for each disk.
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
