//! The shortcut for lines with a number or a position, which never recur as a whole.
//!
//! What lies between those fields does recur, so it is worded once for each move. It is padded to
//! whole chunks, since copying a fixed size needs no call, and the next text overwrites the padding.

use std::io;

use hanoi::{Move, Solution};

use super::kept::Kept;
use super::{Trace, Wording};
use crate::io::{Progress, Splice};
use crate::text::template::{Field, Piece, Template};

/// Stays in cache, and takes few system calls.
const BUFFER_BYTES: usize = 128 << 10;
const CHUNK_BYTES: usize = 32;

pub fn print(
    solution: &Solution,
    wording: &Wording,
    mut trace: Trace,
    mut output: impl Splice,
    progress: &Progress,
) -> io::Result<()> {
    output.enlarge();
    wording.write_header(&mut output)?;
    let mut kept = Kept::new(|parts: &Vec<Part>| parts.iter().map(Part::size).sum());
    let mut buffer = Vec::new();
    let mut buffered_moves = 0;
    for step in solution {
        trace.advance(step);
        for part in kept.get(step, || parts(step, wording)) {
            part.append(&trace, &mut buffer);
        }
        buffered_moves += 1;
        if buffer.len() >= BUFFER_BYTES {
            output.write_all(&buffer)?;
            progress.advance(buffered_moves);
            buffer.clear();
            buffered_moves = 0;
        }
    }
    output.write_all(&buffer)
}

/// A traced field, and the text up to the next.
struct Part {
    field: Option<Field>,
    chunks: Vec<[u8; CHUNK_BYTES]>,
    padding: usize,
}

fn parts(step: Move, wording: &Wording) -> Vec<Part> {
    let mut stretches = vec![(None, Template::default())];
    let line_end = Piece::Text("\n".to_owned());
    for piece in wording.template.pieces().iter().chain([&line_end]) {
        match piece {
            Piece::Field(field) if field.is_traced() => {
                stretches.push((Some(*field), Template::default()));
            }
            _ => {
                let (_, stretch) = stretches.last_mut().expect("there is one from the start");
                stretch.push(piece.clone());
            }
        }
    }
    let mut parts = Vec::new();
    for (field, stretch) in stretches {
        let text = stretch.fill(step, &wording.names, |_| "");
        if field.is_some() || !text.is_empty() {
            parts.push(Part::new(field, &text));
        }
    }
    parts
}

impl Part {
    fn new(field: Option<Field>, text: &str) -> Self {
        let mut chunks = vec![[0; CHUNK_BYTES]; text.len().div_ceil(CHUNK_BYTES)];
        let bytes = chunks.as_flattened_mut();
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        let padding = bytes.len() - text.len();
        Self { field, chunks, padding }
    }

    fn size(&self) -> usize {
        size_of::<Self>() + self.chunks.len() * CHUNK_BYTES
    }

    #[inline]
    fn append(&self, trace: &Trace, buffer: &mut Vec<u8>) {
        if let Some(field) = self.field {
            buffer.extend_from_slice(trace.bytes(field));
        }
        for chunk in &self.chunks {
            buffer.extend_from_slice(chunk);
        }
        buffer.truncate(buffer.len() - self.padding);
    }
}

#[cfg(test)]
mod tests {
    use hanoi::{Peg, Puzzle, move_tower};

    use super::*;
    use crate::print::plain;

    #[test]
    fn the_bytes_are_those_of_the_recursion_and_the_plain_printer() {
        let puzzle = Puzzle::classic(13);
        let mut moves = Vec::new();
        move_tower(13, Peg::A, Peg::C, Peg::B, &mut |step| moves.push(step));
        let whole_chunks = format!("{{step}}{}{{to}}{{step}}", "x".repeat(2 * CHUNK_BYTES - 1));
        for template in ["{step}. {disk} {from} {to}", "{from}{before}{after}{step}", &whole_chunks]
        {
            let wording = Wording {
                header: Some("header".to_owned()),
                template: template.parse().unwrap(),
                names: "a,bb,左".parse().unwrap(),
            };
            let trace = || Trace::new(&wording.template, puzzle.start(), None);
            let mut expected = Vec::new();
            plain::print(moves.clone(), &wording, trace(), &mut expected).unwrap();
            let mut printed = Vec::new();
            let solution = puzzle.solve().unwrap();
            print(&solution, &wording, trace(), &mut printed, &Progress::none()).unwrap();
            assert!(printed == expected, "{template}");
        }
    }
}
