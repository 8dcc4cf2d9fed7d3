//! The shortest way between any two positions on more than three pegs, by search.
//!
//! No formula is known, so this searches breadth-first from both ends until they meet. `space`
//! packs positions into words, so that one operation moves a disk in many positions at once. `wave`
//! is the search from one end.

mod space;
mod wave;

use super::transfer::Transfer;
use crate::{Error, Move, Peg, PegCount, Position, Puzzle};
use space::{Fallible, Space, Word};
use wave::Wave;

impl PegCount {
    /// Returns the most [`Puzzle::disks_to_search`] that can be solved on this board.
    ///
    /// The limits are 16, 14, 12, 11, 10 and 9 on four to nine pegs. A search at the limit takes
    /// seconds, and some hundred megabytes. A later release may raise the limits.
    ///
    /// On three pegs the limit is 0. That refuses nothing, since no puzzle there needs a search.
    pub fn search_limit(self) -> u32 {
        [0, 16, 14, 12, 11, 10, 9][self.get() - 3]
    }
}

impl Puzzle {
    /// Returns how many disks [`Puzzle::solve`] has to search, in linear time.
    ///
    /// They are the largest disk that is not on its goal peg, and all smaller ones. The number is 0
    /// on three pegs, and between whole towers.
    pub fn disks_to_search(&self) -> u32 {
        if self.is_between_towers() || self.start().pegs() == PegCount::THREE {
            return 0;
        }
        let (start, _) = self.disks_that_move();
        start.len() as u32
    }
}

/// Searches for the shortest way from `start` to `goal`, and returns its moves.
///
/// Both give the peg of each disk, smallest first, and they must differ in the largest disk.
pub(super) fn shortest(
    start: &[Peg],
    goal: &[Peg],
    pegs: PegCount,
) -> Result<Vec<Transfer>, Error> {
    if start.len() > pegs.search_limit() as usize {
        return Err(Error::NoKnownSolution);
    }
    // Three small disks on five pegs, or two on nine, have more than 64 arrangements, so those
    // boards get wider words.
    let found = match pegs.get() {
        5 | 9 => search(&Space::<u128>::new(start.len(), pegs), start, goal),
        _ => search(&Space::<u64>::new(start.len(), pegs), start, goal),
    };
    found.map_err(|_| Error::OutOfMemory)
}

fn search<W: Word>(space: &Space<W>, start: &[Peg], goal: &[Peg]) -> Fallible<Vec<Transfer>> {
    let mut forward = Wave::new(space, start)?;
    let mut backward = Wave::new(space, goal)?;
    let mut have_met = false;
    while !have_met {
        have_met = if forward.front_keys <= backward.front_keys {
            forward.grow_towards(space, &backward)?
        } else {
            backward.grow_towards(space, &forward)?
        };
    }
    // The search from the goal goes on to the start, now only through positions on a shortest way.
    for depth in (0..forward.depth).rev() {
        backward.grow(space, |key| forward.layer(key, depth))?;
    }
    Ok(first_shortest_way(space, start, &backward))
}

/// Walks from `start` to the goal, always by the first move that keeps the way shortest. The
/// `backward` search from the goal shows which moves do.
fn first_shortest_way<W: Word>(
    space: &Space<W>,
    start: &[Peg],
    backward: &Wave<W>,
) -> Vec<Transfer> {
    let mut position = Position::from_peg_of_each_disk(space.pegs, start);
    let mut way = Vec::new();
    for depth in (0..backward.depth).rev() {
        let keeps_it_shortest = |step: &Move| {
            let mut pegs = position.peg_of_each_disk();
            pegs[step.disk.number() as usize - 1] = step.to;
            let (key, bit) = space.place(&pegs);
            backward.layer(key, depth) & bit != W::EMPTY
        };
        let moves = position.legal_moves().filter(keeps_it_shortest);
        let step = moves.min_by_key(|step| (step.disk, step.to)).expect("a way leads on");
        position.apply(step).expect("the move is legal");
        way.push(Transfer::single(step.disk.number(), step.from, step.to));
    }
    way
}
