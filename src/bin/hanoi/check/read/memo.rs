//! A small map from a line's bytes to what was made of them.
//!
//! Looking a line up is most of the cost of checking it, so hashing and comparing are done here
//! in line, where `HashMap` would make two calls.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::RandomState;

const MOST_LINES: usize = 2048;
pub const MOST_LINE_BYTES: usize = 200;
/// Mostly empty, so that a search soon ends.
const SLOTS: usize = 4 * MOST_LINES;
const EMPTY: u16 = u16::MAX;

pub struct Memo<T> {
    entries: Vec<(Box<[u8]>, T)>,
    /// Each entry's index, in the first slot from its hash on that was free.
    slots: [u16; SLOTS],
    seed: RandomState,
}

impl<T> Memo<T> {
    pub fn new() -> Self {
        Self { entries: Vec::new(), slots: [EMPTY; SLOTS], seed: RandomState::default() }
    }

    #[inline(always)]
    pub fn get(&self, line: &[u8]) -> Option<&T> {
        self.find(line).ok().map(|index| &self.entries[index].1)
    }

    /// Forgets everything when it is full: lines that recur are soon back.
    pub fn insert(&mut self, line: &[u8], value: T) {
        if self.entries.len() == MOST_LINES {
            *self = Self::new();
        }
        match self.find(line) {
            Ok(index) => self.entries[index].1 = value,
            Err(slot) => {
                self.slots[slot] = self.entries.len() as u16;
                self.entries.push((line.into(), value));
            }
        }
    }

    /// The line's entry, or else the slot for it.
    #[inline(always)]
    fn find(&self, line: &[u8]) -> Result<usize, usize> {
        let mut hasher = self.seed.build_hasher();
        match words(line) {
            Some(words) => words.hash(&mut hasher),
            None => hasher.write(line),
        }
        let mut slot = hasher.finish() as usize % SLOTS;
        while let Some((key, _)) = self.entries.get(usize::from(self.slots[slot])) {
            if key.len() == line.len()
                && words(line).map_or_else(|| **key == *line, |ours| words(key) == Some(ours))
            {
                return Ok(self.slots[slot].into());
            }
            slot = (slot + 1) % SLOTS;
        }
        Err(slot)
    }
}

/// A line of the usual length, as two numbers that may overlap.
#[inline(always)]
fn words(line: &[u8]) -> Option<(u128, u128)> {
    let (first, last) = (*line.first_chunk()?, *line.last_chunk()?);
    (line.len() <= 32).then_some((u128::from_ne_bytes(first), u128::from_ne_bytes(last)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_that_differ_in_one_byte_or_in_length_are_kept_apart() {
        let with_mark = |(length, at)| Vec::from_iter((0..length).map(|i| u8::from(i == at)));
        let shapes = (0..50).flat_map(|length| (0..=length).map(move |at| (length, at)));
        let mut memo = Memo::new();
        for shape in shapes.clone() {
            assert_eq!(memo.get(&with_mark(shape)), None);
            memo.insert(&with_mark(shape), (0, 0));
            memo.insert(&with_mark(shape), shape);
        }
        assert!(shapes.into_iter().all(|shape| memo.get(&with_mark(shape)) == Some(&shape)));
    }

    #[test]
    fn a_full_memo_starts_again() {
        let mut memo = Memo::new();
        (0..=MOST_LINES).for_each(|number| memo.insert(&number.to_le_bytes(), number));
        assert_eq!(memo.entries.len(), 1);
        assert_eq!(memo.get(&MOST_LINES.to_le_bytes()), Some(&MOST_LINES));
    }
}
