//! The shortest way between any two positions on more than three pegs, by search.
//!
//! No formula is known, so this searches breadth-first from both ends until they meet. It does so
//! a word at a time. A position is a number in base `pegs`, with a digit for each disk. The digits
//! of the few smallest disks choose one bit of a word, and the others are that word's *key*. So a
//! word is a set of positions that differ only in their small disks, and a move takes all of them
//! at once: a small disk's move shifts bits within the word, and a large one's masks the word and
//! changes its key.
//!
//! A position's neighbours are one step nearer, as near, or one step further. Its depth modulo 3
//! is therefore enough to walk back by, and takes two bits.

use std::collections::TryReserveError;
use std::mem;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use super::Transfer;
use crate::{Error, Move, Peg, PegCount, Position, Puzzle};

/// Words are allocated this many at a time, when the search first reaches one of them.
const PAGE: usize = u64::BITS as usize;

impl PegCount {
    /// The most [`Puzzle::disks_to_search`] that can be solved on this board: 15, 13, 11, 10, 9 and
    /// 8 on four to nine pegs. That takes seconds, and some hundred megabytes.
    pub fn search_limit(self) -> u32 {
        [0, 15, 13, 11, 10, 9, 8][self.get() - 3]
    }
}

impl Puzzle {
    /// How many disks [`Puzzle::solve`] has to search: the largest that is not in place, and all
    /// smaller ones. It is 0 on three pegs, and between whole towers. Linear time.
    pub fn disks_to_search(&self) -> u32 {
        match self.is_between_towers() || self.start().pegs() == PegCount::THREE {
            true => 0,
            false => self.disks_that_move().0.len() as u32,
        }
    }
}

/// The moves from `start` to `goal`, which give the peg of each disk and differ in the last.
pub(super) fn shortest(
    start: &[Peg],
    goal: &[Peg],
    pegs: PegCount,
) -> Result<Vec<Transfer>, Error> {
    if start.len() > pegs.search_limit() as usize {
        return Err(Error::NoKnownSolution);
    }
    // Three small disks on five pegs, or two on nine, have more than 64 arrangements.
    let found = match pegs.get() {
        5 | 9 => search(&Board::<u128>::new(start.len(), pegs), start, goal),
        _ => search(&Board::<u64>::new(start.len(), pegs), start, goal),
    };
    found.map_err(|_| Error::OutOfMemory)
}

type Fallible<T> = Result<T, TryReserveError>;

fn search<W: Word>(board: &Board<W>, start: &[Peg], goal: &[Peg]) -> Fallible<Vec<Transfer>> {
    let (mut forward, mut backward) = (Side::new(board, start)?, Side::new(board, goal)?);
    loop {
        let (side, other) = match forward.front_keys <= backward.front_keys {
            true => (&mut forward, &backward),
            false => (&mut backward, &forward),
        };
        side.grow(board, |_| !W::default())?;
        if keys(&side.front).any(|key| side.seen(key) & other.seen(key) != W::default()) {
            break;
        }
    }
    // The search from the goal goes on to the start, now only through positions on a shortest way.
    for depth in (0..forward.depth).rev() {
        backward.grow(board, |key| forward.layer(key, depth))?;
    }
    // So from the start it shows which moves keep the way shortest, and the first can be taken.
    let mut position = Position::from_peg_of_each_disk(board.pegs, start);
    let first_move = |depth| {
        let keeps_it_shortest = |step: &Move| {
            let mut pegs = position.peg_of_each_disk();
            pegs[step.disk.number() as usize - 1] = step.to;
            let (key, bit) = board.place(&pegs);
            backward.layer(key, depth) & bit != W::default()
        };
        let moves = position.legal_moves().filter(keeps_it_shortest);
        let step = moves.min_by_key(|step| (step.disk, step.to)).expect("a way leads on");
        position.play(None, step.from, step.to).expect("the move is legal");
        Transfer::single(step.disk.number(), step.from, step.to)
    };
    Ok((0..backward.depth).rev().map(first_move).collect())
}

/// A set of arrangements of the small disks.
trait Word:
    Copy
    + Default
    + Eq
    + From<u8>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
}

impl Word for u64 {}
impl Word for u128 {}

/// The moves, as operations on words.
struct Board<W> {
    pegs: PegCount,
    /// How many arrangements a word has, and how many keys there are.
    bits: usize,
    keys: usize,
    /// For each small disk, its digit's weight; and for each peg, the arrangements in which that
    /// digit is 0 and no smaller disk is on the peg.
    small: Vec<(usize, Vec<W>)>,
    /// For each peg, the arrangements that have no disk on it.
    clear: Vec<W>,
}

impl<W: Word> Board<W> {
    fn new(disks: usize, pegs: PegCount) -> Self {
        let base = pegs.get();
        let small = (8 * size_of::<W>()).ilog(base).min(disks as u32);
        let bits = base.pow(small);
        let digit = |arrangement: usize, disk: u32| arrangement / base.pow(disk) % base;
        let clear_for = |disk: u32| {
            let clear = |peg| {
                let is_clear = |&bit: &usize| {
                    digit(bit, disk) == 0 && (0..disk).all(|smaller| digit(bit, smaller) != peg)
                };
                (0..bits).filter(is_clear).fold(W::default(), |word, bit| word | W::from(1) << bit)
            };
            Vec::from_iter((0..base).map(clear))
        };
        Self {
            pegs,
            bits,
            keys: base.pow(disks as u32 - small),
            small: (0..small).map(|disk| (base.pow(disk), clear_for(disk))).collect(),
            clear: clear_for(small),
        }
    }

    /// A position's key, and its bit.
    fn place(&self, pegs: &[Peg]) -> (usize, W) {
        let number = pegs.iter().rfold(0, |number, peg| number * self.pegs.get() + peg.index());
        (number / self.bits, W::from(1) << (number % self.bits))
    }

    /// Calls `reach` with all that is at most one move from the positions in `word`.
    #[inline(always)]
    fn neighbours(
        &self,
        key: usize,
        word: W,
        mut reach: impl FnMut(usize, W) -> Fallible<()>,
    ) -> Fallible<()> {
        let mut moved = W::default();
        for (weight, clear) in &self.small {
            // The disk is lifted from whichever peg it tops, and put down on each that it fits.
            let pegs = clear.iter().enumerate();
            let lifted = (pegs.clone())
                .fold(W::default(), |all, (from, &clear)| all | word >> (from * weight) & clear);
            moved = pegs.fold(moved, |all, (to, &clear)| all | (lifted & clear) << (to * weight));
        }
        reach(key, moved)?;

        // The large disks, from the smallest: each may go between pegs that no smaller one is on.
        let (base, mut digits, mut weight) = (self.pegs.get() as u32, key as u32, 1);
        let mut free: u32 = (1 << base) - 1;
        while weight < self.keys && free & (free - 1) != 0 {
            let from = (digits % base) as usize;
            if free >> from & 1 == 1 {
                free ^= 1 << from;
                for to in ones(free.into()) {
                    let able = word & self.clear[from] & self.clear[to];
                    reach(key - from * weight + to * weight, able)?;
                }
            }
            (digits, weight) = (digits / base, weight * base as usize);
        }
        Ok(())
    }
}

/// The search from one end.
struct Side<W> {
    /// For each position, two bits: 0 until it is seen, and then 1 + its depth modulo 3.
    pages: Vec<Option<Box<[[W; 2]; PAGE]>>>,
    depth: usize,
    /// A bit for each key that has a position at that depth, and their number.
    front: Vec<u64>,
    front_keys: usize,
}

impl<W: Word> Side<W> {
    fn new(board: &Board<W>, end: &[Peg]) -> Fallible<Self> {
        let pages = board.keys.div_ceil(PAGE);
        let mut side = Self { pages: blank(pages)?, depth: 0, front: blank(pages)?, front_keys: 1 };
        let (key, bit) = board.place(end);
        side.add(key, bit)?;
        Ok(side)
    }

    /// Goes one move deeper, to the positions that are `wanted` of each key.
    fn grow(&mut self, board: &Board<W>, wanted: impl Fn(usize) -> W) -> Fallible<()> {
        let front = mem::replace(&mut self.front, blank(self.pages.len())?);
        self.depth += 1;
        for key in keys(&front) {
            // This takes in layers three moves older too, which reach nothing new.
            let word = self.layer(key, self.depth - 1);
            board.neighbours(key, word, |key, word| self.add(key, word & wanted(key)))?;
        }
        self.front_keys = self.front.iter().map(|bits| bits.count_ones() as usize).sum();
        Ok(())
    }

    /// Gives the present depth to those of the positions that have none.
    #[inline(always)]
    fn add(&mut self, key: usize, word: W) -> Fallible<()> {
        if word == W::default() {
            return Ok(());
        }
        let page = match &mut self.pages[key / PAGE] {
            Some(page) => page,
            none => none.insert(blank(PAGE)?.try_into().ok().expect("it is a page long")),
        };
        let [low, high] = page[key % PAGE];
        let new = word & !(low | high);
        page[key % PAGE] = match self.depth % 3 {
            0 => [low | new, high],
            1 => [low, high | new],
            _ => [low | new, high | new],
        };
        self.front[key / PAGE] |= u64::from(new != W::default()) << (key % PAGE);
        Ok(())
    }

    fn marks(&self, key: usize) -> [W; 2] {
        self.pages[key / PAGE].as_ref().map_or_else(Default::default, |page| page[key % PAGE])
    }

    fn seen(&self, key: usize) -> W {
        let [low, high] = self.marks(key);
        low | high
    }

    /// The positions at this depth, modulo 3.
    fn layer(&self, key: usize, depth: usize) -> W {
        let [low, high] = self.marks(key);
        [low & !high, high & !low, low & high][depth % 3]
    }
}

fn keys(front: &[u64]) -> impl Iterator<Item = usize> {
    (0..).step_by(PAGE).zip(front).flat_map(|(first, &bits)| ones(bits).map(move |bit| first + bit))
}

/// The places of the bits that are set.
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// Unlike `vec!`, it does not abort when memory runs out.
fn blank<T: Clone + Default>(length: usize) -> Fallible<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(length)?;
    items.resize(length, T::default());
    Ok(items)
}
