//! The plain printer: a line for each move.

use std::io::{self, Write};

use hanoi::Solution;

use super::wording::KeptLines;
use super::{Trace, Wording};

const BUFFER_BYTES: usize = 256 << 10;

/// Writes every move to `output`, and tells `advance` how many went out as it goes.
pub fn print(
    solution: &Solution,
    wording: &Wording,
    mut trace: Trace,
    mut output: impl Write,
    mut advance: impl FnMut(u64),
) -> io::Result<()> {
    let (mut text, mut moves) = (wording.header.clone().into_bytes(), 0);
    let mut lines = KeptLines::default();
    for step in solution {
        trace.advance(step);
        lines.of(step, wording).append(&trace, &mut text);
        moves += 1;
        if text.len() >= BUFFER_BYTES {
            output.write_all(&text)?;
            advance(moves);
            text.clear();
            moves = 0;
        }
    }
    output.write_all(&text)
}
