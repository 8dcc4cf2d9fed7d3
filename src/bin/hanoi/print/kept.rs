//! The same few moves come again and again, so the shortcuts word each of them once.

use foldhash::HashMap;
use hanoi::Move;

/// Long lines on many pegs are more than is worth keeping.
const MOST_BYTES: usize = 2 << 20;

pub struct Kept<T> {
    lines: HashMap<Move, T>,
    bytes: usize,
    /// The memory that a line has on the heap.
    size: fn(&T) -> usize,
}

impl<T> Kept<T> {
    pub fn new(size: fn(&T) -> usize) -> Self {
        Self { lines: HashMap::default(), bytes: 0, size }
    }

    #[inline]
    pub fn get(&mut self, step: Move, word: impl FnOnce() -> T) -> &T {
        if self.bytes > MOST_BYTES {
            self.lines.clear();
            self.bytes = 0;
        }
        self.lines.entry(step).or_insert_with(|| {
            let line = word();
            self.bytes += size_of::<T>() + (self.size)(&line);
            line
        })
    }
}
