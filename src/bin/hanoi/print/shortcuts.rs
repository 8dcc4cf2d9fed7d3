//! Chooses the quickest way to print a solution. All give the same bytes.

use std::hint::black_box;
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

/// Prints the `solution` in the quickest way that suits it, and whose memory can be had.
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
    let is_long = *total > MOST_PLAIN_MOVES.into();
    let is_traced = !wording.template.traced_fields().is_empty();
    if is_long && !is_traced && can_have(blocks::MOST_BYTES) {
        blocks::print(solution, wording, disks, &mut stdout, &progress)
    } else if is_long && is_traced && can_have(stencils::MOST_BYTES) {
        stencils::print(solution, wording, trace, disks, &mut stdout, &progress)
    } else {
        plain::print(progress.counting(solution), wording, trace, stdout)
    }
}

/// Whether so many `bytes` of memory can be had. They are given back untouched.
///
/// A shortcut must ask first, because an ordinary allocation that fails aborts the program.
fn can_have(bytes: usize) -> bool {
    let mut trial: Vec<u8> = Vec::new();
    let is_granted = trial.try_reserve_exact(bytes).is_ok();
    // The compiler may otherwise leave the unused allocation out, and take it as granted.
    black_box(&trial);
    is_granted
}
