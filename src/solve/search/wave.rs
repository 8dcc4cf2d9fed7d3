//! The breadth-first search from one end.
//!
//! A position's neighbours are one step nearer, as near, or one step further. Its depth modulo 3
//! is therefore enough to walk back by, and takes two bits.

use std::mem;

use super::space::{Fallible, Space, Word, ones};
use crate::Peg;

/// The number of words in a page. A page is allocated when the search first reaches one of its
/// words.
const PAGE: usize = u64::BITS as usize;

/// The marks of the positions in a page, with two bits for each position.
///
/// A mark is 0 until the position is seen, and then 1 + its depth modulo 3.
type Page<W> = Box<[[W; 2]; PAGE]>;

/// The positions that a search has reached from one end, each marked with its depth.
pub struct Wave<W> {
    pages: Vec<Option<Page<W>>>,
    /// How many moves from its end the search has gone.
    pub depth: usize,
    /// A bit for each key that has a position at the present depth.
    front: Vec<u64>,
    /// How many bits of `front` are set.
    pub front_keys: usize,
}

impl<W: Word> Wave<W> {
    pub fn new(space: &Space<W>, end: &[Peg]) -> Fallible<Self> {
        let page_count = space.keys.div_ceil(PAGE);
        let pages = filled(None, page_count)?;
        let front = filled(0, page_count)?;
        let mut wave = Self { pages, depth: 0, front, front_keys: 1 };
        let (key, bit) = space.place(end);
        wave.add(key, bit)?;
        Ok(wave)
    }

    /// Goes one move deeper, and returns whether this search now meets the `other`.
    pub fn grow_towards(&mut self, space: &Space<W>, other: &Self) -> Fallible<bool> {
        self.grow(space, |_| !W::EMPTY)?;
        Ok(keys(&self.front).any(|key| self.seen(key) & other.seen(key) != W::EMPTY))
    }

    /// Goes one move deeper, but only to the positions that `wanted` returns for each key.
    pub fn grow(&mut self, space: &Space<W>, wanted: impl Fn(usize) -> W) -> Fallible<()> {
        let next_front = filled(0, self.pages.len())?;
        let front = mem::replace(&mut self.front, next_front);
        self.depth += 1;
        for key in keys(&front) {
            // The layer also has the positions from three moves earlier, but they reach nothing
            // new.
            let word = self.layer(key, self.depth - 1);
            space.neighbours(key, word, |key, word| self.add(key, word & wanted(key)))?;
        }
        self.front_keys = self.front.iter().map(|bits| bits.count_ones() as usize).sum();
        Ok(())
    }

    /// The positions of this `key` whose depth equals `depth` modulo 3.
    pub fn layer(&self, key: usize, depth: usize) -> W {
        let [low, high] = self.marks(key);
        [low & !high, high & !low, low & high][depth % 3]
    }

    /// Marks the positions in `word` with the present depth, unless they have been seen before.
    #[inline(always)]
    fn add(&mut self, key: usize, word: W) -> Fallible<()> {
        if word == W::EMPTY {
            return Ok(());
        }
        let page = match &mut self.pages[key / PAGE] {
            Some(page) => page,
            none => none.insert(blank_page()?),
        };
        let [low, high] = page[key % PAGE];
        let unseen = word & !(low | high);
        page[key % PAGE] = match self.depth % 3 {
            0 => [low | unseen, high],
            1 => [low, high | unseen],
            _ => [low | unseen, high | unseen],
        };
        let is_at_the_front = unseen != W::EMPTY;
        self.front[key / PAGE] |= u64::from(is_at_the_front) << (key % PAGE);
        Ok(())
    }

    fn marks(&self, key: usize) -> [W; 2] {
        match &self.pages[key / PAGE] {
            Some(page) => page[key % PAGE],
            None => [W::EMPTY; 2],
        }
    }

    fn seen(&self, key: usize) -> W {
        let [low, high] = self.marks(key);
        low | high
    }
}

fn keys(front: &[u64]) -> impl Iterator<Item = usize> {
    let pages = front.iter().enumerate();
    pages.flat_map(|(page, &bits)| ones(bits).map(move |bit| page * PAGE + bit))
}

fn blank_page<W: Word>() -> Fallible<Page<W>> {
    let marks = filled([W::EMPTY; 2], PAGE)?;
    Ok(marks.try_into().ok().expect("it is a page long"))
}

/// Returns `length` copies of `item`. Unlike `vec!`, it does not abort when memory runs out.
fn filled<T: Clone>(item: T, length: usize) -> Fallible<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(length)?;
    items.resize(length, item);
    Ok(items)
}
