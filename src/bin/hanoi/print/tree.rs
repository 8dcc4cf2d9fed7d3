//! The recursion as a tree of calls.

use std::io::{self, BufWriter, Write};

use hanoi::{BigUint, Solution};

use crate::text::names::Names;
use crate::text::words;

/// Writes the calls down to `depth` levels below the top, on a stack of its own, since there may
/// be thousands of levels.
pub fn print(
    solution: &Solution,
    depth: usize,
    names: &Names,
    output: impl Write,
) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    let mut pending = Vec::from_iter(solution.calls().rev().map(|call| (call, 0usize, false)));
    let (mut rails, mut number) = (Vec::new(), BigUint::from(1u8));
    while let Some((call, level, is_last)) = pending.pop() {
        if level > 0 {
            let (branch, rail) = if is_last { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            rails.truncate(level - 1);
            write!(output, "{}{branch}", rails.concat())?;
            rails.push(rail);
        }
        writeln!(output, "{}", words::call(call, &number, names))?;
        if level < depth && call.as_move().is_none() {
            let parts = call.parts().rev().enumerate();
            pending.extend(parts.map(|(later, part)| (part, level + 1, later == 0)));
        } else {
            number += call.move_count();
        }
    }
    output.flush()
}

/// Bytes that the tree takes at least. A line has 24 or more, and each level at least doubles the
/// lines under the longest call, until they near its moves for each disk.
pub fn size(solution: &Solution, depth: usize, disks: u32) -> BigUint {
    let lines = solution.move_count() / (solution.calls().count() * disks as usize).max(1);
    let levels = lines.bits().min(depth as u64);
    lines.min(BigUint::from(1u8) << levels) * 24u8
}
