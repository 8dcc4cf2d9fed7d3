//! The lazy iterator of moves.

use std::iter::FusedIterator;
use std::sync::LazyLock;

use super::{Solution, Transfer};
use crate::{BigUint, Disk, Move, Peg, PegCount};

/// Towers this low are read off [`PATTERN`], which is several times faster than unfolding them.
const PATTERN_HEIGHT: u32 = 8;
/// This many moves are passed more quickly tower by tower than by a jump in big numbers.
const LONGEST_WALK: usize = 1 << PATTERN_HEIGHT;

/// The moves of one tower from A to C. They begin with those of every lower tower: from A to C
/// if the heights differ by an even number, and else from A to B.
static PATTERN: LazyLock<Vec<Move>> = LazyLock::new(|| {
    let mut moves = Vec::new();
    Transfer::tower(PATTERN_HEIGHT, PegCount::THREE, Peg::A, Peg::C)
        .for_each_move(&mut |step| moves.push(step));
    moves
});

/// The moves of a [`Solution`], in constant amortised time each and memory proportional to the
/// disks. It uses no recursion that grows with the tower.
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

impl Moves {
    pub(super) fn new(rest: Solution) -> Self {
        Self { pattern: [].iter(), pegs: [Peg::A; 3], disk_offset: 0, rest }
    }

    /// Leaves out the next `moves` moves without making them, at the cost of
    /// [`Solution::split_at`]. [`Iterator::nth`] and [`Iterator::skip`] jump in the same way.
    pub fn jump(&mut self, moves: &BigUint) {
        let under_way = self.pattern.as_slice();
        let here = usize::try_from(moves).map_or(under_way.len(), |n| n.min(under_way.len()));
        self.pattern = under_way[here..].iter();
        self.rest.pass(moves - here);
    }

    fn start_next_tower(&mut self) -> Option<()> {
        let fits = |next: Transfer| next.height <= PATTERN_HEIGHT && next.usable_pegs() == 3;
        let tower = self.rest.take(fits)?;
        self.pattern = PATTERN[..(1 << tower.height) - 1].iter();
        self.pegs = match (PATTERN_HEIGHT - tower.height) % 2 {
            0 => [tower.from, tower.first_spare(), tower.to],
            _ => [tower.from, tower.to, tower.first_spare()],
        };
        self.disk_offset = tower.smallest - 1;
        Some(())
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.pattern.len() == 0 {
            self.start_next_tower()?;
        }
        self.pattern.next().map(|step| Move {
            disk: Disk::new(step.disk.number() + self.disk_offset),
            from: self.pegs[step.from.index()],
            to: self.pegs[step.to.index()],
        })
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

    /// Exact unless the moves outnumber a `usize`. It costs one step for each transfer held.
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.rest.calls().try_fold(self.pattern.len(), |sum, call| {
            sum.checked_add(call.small_move_count()?.try_into().ok()?)
        });
        (left.unwrap_or(usize::MAX), left)
    }
}

impl FusedIterator for Moves {}
