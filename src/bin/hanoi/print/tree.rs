//! Prints the recursion as a tree of calls.

use std::io::{self, BufWriter, Write};

use hanoi::{BigUint, Call, Solution};

use crate::text::names::Names;
use crate::text::words;

const SHORTEST_LINE_BYTES: u8 = 24;

struct Branch<'a> {
    call: Call<'a>,
    level: usize,
    /// Whether this is the last call that its caller makes.
    is_last: bool,
}

/// Writes the calls down to `depth` levels below the top.
///
/// It uses a stack of its own and not recursion, since there may be thousands of levels.
pub fn print(
    solution: &Solution,
    depth: usize,
    names: &Names,
    output: impl Write,
) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    let at_the_top = |call| Branch { call, level: 0, is_last: false };
    let mut pending = Vec::from_iter(solution.calls().rev().map(at_the_top));
    let mut rails = Vec::new();
    let mut number = BigUint::from(1u8);
    while let Some(Branch { call, level, is_last }) = pending.pop() {
        if level > 0 {
            let (fork, rail) = if is_last { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            rails.truncate(level - 1);
            write!(output, "{}{fork}", rails.concat())?;
            rails.push(rail);
        }
        writeln!(output, "{}", words::call(call, &number, names))?;
        if level < depth && call.as_move().is_none() {
            for (later_parts, call) in call.parts().rev().enumerate() {
                pending.push(Branch { call, level: level + 1, is_last: later_parts == 0 });
            }
        } else {
            number += call.move_count();
        }
    }
    output.flush()
}

/// A lower bound on the bytes that the tree takes down to `depth`.
///
/// Each level at least doubles the lines under the longest call, until they near that call's moves
/// divided by the number of disks.
pub fn size(solution: &Solution, depth: usize, disks: u32) -> BigUint {
    let shares = solution.calls().count() * disks as usize;
    let most_lines = solution.move_count() / shares.max(1);
    let levels = most_lines.bits().min(depth as u64);
    let lines = most_lines.min(BigUint::from(1u8) << levels);
    lines * SHORTEST_LINE_BYTES
}
