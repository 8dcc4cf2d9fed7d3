//! The shortcut for numbered lines, which never recur as a whole.
//!
//! All but their numbers does. So a small call of the recursion is worded once, as a stencil with
//! a gap for each number, and each time that the call comes only the gaps are filled.

use std::io::{self, BufWriter, Write};

use foldhash::HashMap;
use hanoi::{BigUint, Call, Solution};

use super::calls::{Pending, visit_moves};
use super::{Wording, size};
use crate::io::{Progress, Splice};
use crate::text::counter::Counter;
use crate::text::template::Field;

/// Small enough that the few stencils in use stay in cache.
const STENCIL_BYTES: usize = 16 << 10;
/// Long lines on many pegs have more stencils than are worth keeping.
const MOST_KEPT_BYTES: usize = 2 << 20;
const BUFFER_BYTES: usize = 256 << 10;
/// Stands for a digit. No argument of a program can hold it.
const GAP: &str = "\0";

/// For a template with a `{step}` and no position. The first `made` moves came before these.
pub fn print(
    solution: &Solution,
    wording: &Wording,
    disks: u32,
    made: &BigUint,
    mut output: impl Splice,
    progress: &Progress,
) -> io::Result<()> {
    output.enlarge();
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, output);
    wording.write_header(&mut output)?;
    let mut rest = solution.clone();
    let mut first = made + 1u8;
    // A stencil holds for as long as the numbers keep their width.
    while rest.calls().next().is_some() {
        let width = first.to_string().len();
        let first_wider = BigUint::from(10u8).pow(width as u32);
        let (same_width, later) = rest.split_at(&(&first_wider - &first));
        print_same_width(&same_width, wording, disks, Counter::new(first), &mut output, progress)?;
        rest = later;
        first = first_wider;
    }
    output.flush()
}

fn print_same_width(
    solution: &Solution,
    wording: &Wording,
    disks: u32,
    mut number: Counter,
    output: &mut impl Write,
    progress: &Progress,
) -> io::Result<()> {
    let width = number.digits().len();
    let digits_to_a_line = width * wording.template.count(Field::Step);
    let longest_line = size::line_lengths(wording, disks).end() + digits_to_a_line;
    let most_moves = (STENCIL_BYTES / longest_line).max(1).into();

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
            let stencil = Stencil::new(call, wording, width);
            kept_bytes += stencil.size();
            stencil
        });
        stencil.fill(&mut number);
        output.write_all(&stencil.text)?;
        progress.advance(stencil.moves as u64);
    }
    Ok(())
}

struct Stencil {
    text: Vec<u8>,
    moves: usize,
    /// Where each number starts. Every line has equally many.
    gaps: Vec<usize>,
}

impl Stencil {
    fn new(call: Call, wording: &Wording, width: usize) -> Self {
        let gap = GAP.repeat(width);
        let mut text = String::new();
        let mut moves = 0;
        visit_moves(call, &mut |step| {
            text += &wording.template.fill(step, &wording.names, |_| &gap);
            text.push('\n');
            moves += 1;
        });
        let gaps = text.match_indices(GAP).step_by(width).map(|(start, _)| start).collect();
        Self { text: text.into_bytes(), moves, gaps }
    }

    fn size(&self) -> usize {
        size_of::<Self>() + self.text.capacity() + size_of_val(&self.gaps[..])
    }

    /// Leaves `number` at that of the next line.
    fn fill(&mut self, number: &mut Counter) {
        for line in self.gaps.chunks(self.gaps.len() / self.moves) {
            let digits = number.digits();
            for &start in line {
                self.text[start..start + digits.len()].copy_from_slice(digits);
            }
            number.count_up();
        }
    }
}

#[cfg(test)]
mod tests {
    use hanoi::{Peg, Puzzle, move_tower};

    use super::*;
    use crate::print::{Trace, plain};

    #[test]
    fn the_bytes_are_those_of_the_recursion_and_the_plain_printer() {
        let puzzle = Puzzle::classic(14);
        let mut moves = Vec::new();
        move_tower(14, Peg::A, Peg::C, Peg::B, &mut |step| moves.push(step));
        let long = format!("{{step}}{}", "{to}".repeat(250));
        for (template, made) in
            [("{step}. {disk} {from} {to}", 0), ("{step}{to}{step}", 99), (&long, 9)]
        {
            let wording = Wording {
                header: Some("header".to_owned()),
                template: template.parse().unwrap(),
                names: "a,bb,左".parse().unwrap(),
            };
            let (skipped, rest) = puzzle.solve().unwrap().split_at(&made.into());
            let trace = Trace::new(&wording.template, puzzle.start(), Some(&skipped));
            let mut expected = Vec::new();
            plain::print(moves[made..].to_vec(), &wording, trace, &mut expected).unwrap();
            let mut printed = Vec::new();
            print(&rest, &wording, 14, &made.into(), &mut printed, &Progress::none()).unwrap();
            assert!(printed == expected, "{template}");
        }
    }
}
