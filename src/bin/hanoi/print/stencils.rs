//! The shortcut for lines with a number or a position, which never recur as a whole.
//!
//! The rest of each line does recur. So a small call of the recursion is worded once, as a stencil
//! with a gap for each number or position. Each time that the call comes, only the gaps are filled.

use std::io::{self, BufWriter, Write};

use foldhash::HashMap;
use hanoi::{Call, Move, Solution};

use super::calls::{Pending, visit_moves};
use super::trace::Trace;
use super::wording::Wording;
use crate::io::{Progress, Splice};
use crate::text::template::Field;

/// The most memory that printing by stencils takes, with the spare room in their lists and their
/// table.
pub const MOST_BYTES: usize = 4 * MOST_KEPT_BYTES;

/// The size that a stencil should stay within, so that the few in use stay in cache.
const STENCIL_BYTES: usize = 16 << 10;
/// The most memory for all stencils. Long lines on many pegs have more than are worth keeping.
const MOST_KEPT_BYTES: usize = 2 << 20;
const BUFFER_BYTES: usize = 256 << 10;
/// What marks a gap in a stencil's text. No template has it, since no argument of a program can.
const GAP: &str = "\0";

/// Prints the `solution` by stencils. The template must have `{step}`, `{before}` or `{after}`.
pub fn print(
    solution: &Solution,
    wording: &Wording,
    mut trace: Trace,
    disks: u32,
    mut output: impl Splice,
    progress: &Progress,
) -> io::Result<()> {
    output.enlarge();
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, output);
    wording.write_header(&mut output)?;
    let fields = wording.template.traced_fields();
    let line_bytes = wording.longest_line(disks) + fields.len() * size_of::<usize>();
    let most_moves = (STENCIL_BYTES / line_bytes).max(1).into();

    let mut stencils: HashMap<Call, Stencil> = HashMap::default();
    let mut kept_bytes = 0;
    let mut pending = Pending::new(solution);
    while let Some(call) =
        pending.take(|call| stencils.contains_key(&call) || call.move_count() <= most_moves)
    {
        if kept_bytes > MOST_KEPT_BYTES {
            stencils.clear();
            kept_bytes = 0;
        }
        let stencil = stencils.entry(call).or_insert_with(|| {
            let stencil = Stencil::new(call, wording);
            kept_bytes += stencil.size();
            stencil
        });
        stencil.write(&fields, &mut trace, &mut output)?;
        progress.advance(stencil.moves.len() as u64);
    }
    output.flush()
}

/// The lines of one call, with gaps for their numbers and positions.
struct Stencil {
    text: Vec<u8>,
    moves: Vec<Move>,
    /// The offset of each gap in the text. Every line has one for each traced field.
    gaps: Vec<usize>,
}

impl Stencil {
    fn new(call: Call, wording: &Wording) -> Self {
        let mut text = String::new();
        let mut moves = Vec::new();
        visit_moves(call, &mut |step| {
            text += &wording.template.fill(step, &wording.names, |_| GAP);
            text.push('\n');
            moves.push(step);
        });
        let gaps = text.match_indices(GAP).map(|(offset, _)| offset).collect();
        Self { text: text.into_bytes(), moves, gaps }
    }

    fn size(&self) -> usize {
        let lists = size_of_val(&self.moves[..]) + size_of_val(&self.gaps[..]);
        size_of::<Self>() + self.text.capacity() + lists
    }

    fn write(
        &self,
        fields: &[Field],
        trace: &mut Trace,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let mut start = 0;
        for (&step, gaps) in self.moves.iter().zip(self.gaps.chunks(fields.len())) {
            trace.advance(step);
            for (&gap, &field) in gaps.iter().zip(fields) {
                output.write_all(&self.text[start..gap])?;
                output.write_all(trace.bytes(field))?;
                start = gap + GAP.len();
            }
        }
        output.write_all(&self.text[start..])
    }
}

#[cfg(test)]
mod tests {
    use hanoi::{Peg, Puzzle, move_tower};

    use super::*;
    use crate::print::plain;

    #[test]
    fn the_bytes_are_those_of_the_recursion_and_the_plain_printer() {
        let puzzle = Puzzle::classic(14);
        let mut moves = Vec::new();
        move_tower(14, Peg::A, Peg::C, Peg::B, &mut |step| moves.push(step));
        let long = format!("{{step}}{}", "{to}".repeat(250));
        for (template, made) in [
            ("{step}. {disk} {from} {to}", 0),
            ("{step}{to}{step}", 99),
            ("{after}{before} {step}", 7),
            (&long, 9),
        ] {
            let wording = Wording {
                header: Some("header".to_owned()),
                template: template.parse().unwrap(),
                names: "a,bb,左".parse().unwrap(),
            };
            let (skipped, rest) = puzzle.solve().unwrap().split_at(&made.into());
            let position = puzzle.start().after(&skipped).unwrap();
            let trace = || Trace::new(&wording.template, &position, &made.into());
            let mut expected = Vec::new();
            plain::print(moves[made..].to_vec(), &wording, trace(), &mut expected).unwrap();
            let mut printed = Vec::new();
            print(&rest, &wording, trace(), 14, &mut printed, &Progress::none()).unwrap();
            assert!(printed == expected, "{template}");
        }
    }
}
