//! Chooses the quickest way to print a solution. All give the same bytes.

use std::io;

use hanoi::{BigUint, Solution};

use super::trace::Trace;
use super::wording::Wording;
use super::{blocks, plain, stencils};
use crate::io::{Progress, Stdout};

/// The most moves that `print` hands to the plain printer. With more, the shortcuts repay the
/// time and the memory that they need to start. A short classic tower never comes here: the
/// recursion prints that, even if it has more moves.
const MOST_PLAIN_MOVES: u32 = 10_000;

/// Prints the `solution` in the quickest way that suits it.
///
/// `total` is the solution's move count, which under a rule is slow to work out again.
pub fn print(
    solution: &Solution,
    total: &BigUint,
    wording: &Wording,
    trace: Trace,
    disks: u32,
    mut stdout: Stdout,
) -> io::Result<()> {
    let progress = Progress::of_output(&stdout, total, "moves");
    if *total <= MOST_PLAIN_MOVES.into() {
        plain::print(progress.counting(solution), wording, trace, stdout)
    } else if wording.template.traced_fields().is_empty() {
        blocks::print(solution, wording, disks, &mut stdout, &progress)
    } else {
        stencils::print(solution, wording, trace, disks, &mut stdout, &progress)
    }
}
