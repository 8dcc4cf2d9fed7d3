//! The plain printer: a line for each move.

use std::io::{self, BufWriter, Write};

use hanoi::Move;

use super::trace::Trace;
use super::wording::Wording;

const BUFFER_BYTES: usize = 64 << 10;

pub struct Printer<'a, W: Write> {
    wording: &'a Wording,
    trace: Trace,
    output: BufWriter<W>,
    /// The first failure to write, if any. It is kept for the end, since a recursion cannot be
    /// stopped.
    written: io::Result<()>,
}

impl<'a, W: Write> Printer<'a, W> {
    pub fn new(wording: &'a Wording, trace: Trace, output: W) -> Self {
        let mut output = BufWriter::with_capacity(BUFFER_BYTES, output);
        let written = wording.write_header(&mut output);
        Self { wording, trace, output, written }
    }

    pub fn print(&mut self, step: Move) {
        if self.written.is_ok() {
            self.trace.advance(step);
            self.written = writeln!(self.output, "{}", self.wording.line(step, &self.trace));
        }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.written?;
        self.output.flush()
    }
}

/// Prints the `moves`, up to the first failure to write.
pub fn print(
    moves: impl IntoIterator<Item = Move>,
    wording: &Wording,
    trace: Trace,
    output: impl Write,
) -> io::Result<()> {
    let mut printer = Printer::new(wording, trace, output);
    for step in moves {
        printer.print(step);
        if printer.written.is_err() {
            break;
        }
    }
    printer.finish()
}
