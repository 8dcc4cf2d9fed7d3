//! The solver as the commands use it: a search may be refused, or take a while.

use anyhow::{Result, anyhow, ensure};
use hanoi::{Puzzle, Solution};

use crate::io::say_if_slow;

pub const SEARCH_NOTICE: &str = "Searching for the shortest way...";
/// A search this many disks short of its limit takes no time that a person would notice.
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
    let solved = if is_quick(puzzle) {
        puzzle.solve()
    } else {
        say_if_slow(SEARCH_NOTICE, || puzzle.solve())
    };
    solved.map_err(|error| anyhow!("{error}; free some, or use fewer disks"))
}
