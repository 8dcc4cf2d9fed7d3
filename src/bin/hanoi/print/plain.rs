//! The plain printer: a line for each move.

use std::io::{self, BufWriter, Write};

use hanoi::Move;

use super::{Trace, Wording};

const BUFFER_BYTES: usize = 64 << 10;

pub fn print(
    moves: impl IntoIterator<Item = Move>,
    wording: &Wording,
    mut trace: Trace,
    output: impl Write,
) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, output);
    wording.write_header(&mut output)?;
    for step in moves {
        trace.advance(step);
        writeln!(output, "{}", wording.line(step, &trace))?;
    }
    output.flush()
}
