//! A small map from a line's bytes to what was made of them.
//!
//! Looking a line up is most of the cost of checking it, so hashing and comparing are done here
//! a word at a time, in line, where `HashMap` would make two calls.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::RandomState;
use hashbrown::HashTable;

const MOST_LINES: usize = 2048;
pub const MOST_LINE_BYTES: usize = 200;

pub struct Memo<T> {
    entries: HashTable<(Box<[u8]>, T)>,
    seed: RandomState,
}

impl<T> Memo<T> {
    pub fn new() -> Self {
        Self { entries: HashTable::new(), seed: RandomState::default() }
    }

    #[inline(always)]
    pub fn get(&self, line: &[u8]) -> Option<&T> {
        let entry = self.entries.find(hash(&self.seed, line), |(key, _)| same(key, line));
        entry.map(|(_, value)| value)
    }

    /// Forgets everything when it is full: lines that recur are soon back.
    pub fn insert(&mut self, line: &[u8], value: T) {
        if self.entries.len() == MOST_LINES {
            self.entries.clear();
        }
        let rehash = |(key, _): &(Box<[u8]>, T)| hash(&self.seed, key);
        let entry = self.entries.entry(hash(&self.seed, line), |(key, _)| same(key, line), rehash);
        entry.insert((line.into(), value));
    }
}

#[inline]
fn hash(seed: &RandomState, line: &[u8]) -> u64 {
    let mut hasher = seed.build_hasher();
    match line.last_chunk() {
        None => hasher.write(line),
        Some(&last) => {
            let whole = line[..line.len() - 1].as_chunks().0;
            whole.iter().for_each(|&word| hasher.write_u128(u128::from_ne_bytes(word)));
            hasher.write_u128(u128::from_ne_bytes(last));
        }
    }
    hasher.finish()
}

#[inline]
fn same(one: &[u8], other: &[u8]) -> bool {
    match one.len() {
        length if length != other.len() => false,
        16..=32 => {
            one.first_chunk::<16>() == other.first_chunk()
                && one.last_chunk::<16>() == other.last_chunk()
        }
        _ => one == other,
    }
}
