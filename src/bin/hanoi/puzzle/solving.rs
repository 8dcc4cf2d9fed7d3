//! Calls the solver for the commands. It refuses a search that is too large, and announces a slow
//! one.

use anyhow::{Result, anyhow, ensure};
use hanoi::{BigUint, Error, Position, Puzzle, Solution};

use crate::io::say_if_slow;
use crate::text::quote::excerpt;

pub const SEARCH_NOTICE: &str = "Searching for the shortest way...";
/// How many disks below its limit a search must be to take no time that a person would notice.
const QUICK_MARGIN: u32 = 4;

pub fn is_possible(puzzle: &Puzzle) -> bool {
    puzzle.disks_to_search() <= puzzle.start().pegs().search_limit()
}

pub fn is_quick(puzzle: &Puzzle) -> bool {
    let limit = puzzle.start().pegs().search_limit();
    puzzle.disks_to_search() <= limit.saturating_sub(QUICK_MARGIN)
}

pub fn ensure_possible(puzzle: &Puzzle) -> Result<()> {
    let pegs = puzzle.start().pegs();
    let disks = puzzle.disks_to_search();
    ensure!(
        is_possible(puzzle),
        "on {} pegs the search takes at most {} disks, but disk {disks} is out of place; \
         use fewer disks, whole towers or three pegs",
        pegs.get(),
        pegs.search_limit()
    );
    Ok(())
}

pub fn solve(puzzle: &Puzzle) -> Result<Solution> {
    ensure_possible(puzzle)?;
    patiently(puzzle, Puzzle::solve).map_err(out_of_memory)
}

/// Returns the position after the first `moves` moves, with errors that speak of `--after`.
pub fn position_after(puzzle: &Puzzle, moves: &BigUint) -> Result<Position> {
    // The start can be shown even where there is no solution.
    if *moves > BigUint::ZERO {
        ensure_possible(puzzle)?;
    }
    patiently(puzzle, |puzzle| puzzle.position_after(moves)).map_err(|error| match error {
        Error::PastTheEnd(total) => {
            let shown = excerpt(&moves.to_string(), 0);
            anyhow!("--after '{shown}' is past the end of the solution; use 0 to {total}")
        }
        other => out_of_memory(other),
    })
}

/// Runs `work` on the `puzzle`, and tells the user if a search takes long.
fn patiently<T>(puzzle: &Puzzle, work: impl FnOnce(&Puzzle) -> T) -> T {
    if is_quick(puzzle) { work(puzzle) } else { say_if_slow(SEARCH_NOTICE, || work(puzzle)) }
}

fn out_of_memory(error: Error) -> anyhow::Error {
    anyhow!("{error}; free some, or use fewer disks")
}
