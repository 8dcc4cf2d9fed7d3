//! The plain printer: a line for each move.

use std::io::{self, BufWriter, Write};

use hanoi::Solution;

use super::Wording;

pub fn print(solution: &Solution, wording: &Wording, output: impl Write) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    output.write_all(wording.header.as_bytes())?;
    let mut line = Vec::new();
    for step in solution {
        line.clear();
        wording.append(step, &mut line);
        output.write_all(&line)?;
    }
    output.flush()
}
