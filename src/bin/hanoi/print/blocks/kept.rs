//! A cache of each move's line. The same few moves come again and again, so each is worded once.

use foldhash::HashMap;
use hanoi::Move;

use crate::print::{Trace, Wording};

/// The most memory for the cache. Long lines on many pegs take more than is worth keeping.
const MOST_BYTES: usize = 2 << 20;

#[derive(Default)]
pub struct KeptLines {
    lines: HashMap<Move, String>,
    bytes: usize,
}

impl KeptLines {
    #[inline]
    pub fn of(&mut self, step: Move, wording: &Wording) -> &str {
        if self.bytes > MOST_BYTES {
            self.lines.clear();
            self.bytes = 0;
        }
        self.lines.entry(step).or_insert_with(|| {
            let line = wording.line(step, &Trace::default()) + "\n";
            self.bytes += size_of::<String>() + line.capacity();
            line
        })
    }
}
