//! Referees a written solution. `read` finds the moves in the text and knows no rules; `judge`
//! plays them and knows no wordings.

mod judge;
mod marks;
mod read;
pub mod report;
mod task;
mod verdict;

use std::io::{self, Read};

use judge::Judge;
pub use read::Style;
use read::{Lines, Reader};
pub use task::Task;
pub use verdict::{Fault, Outcome, Skipped, Verdict};

/// Reads `input` once, and keeps no list of its moves.
pub fn check(input: impl Read, task: &Task, style: &Style) -> io::Result<Outcome> {
    let mut lines = Lines::new(input);
    let mut reader = Reader::new(style, task);
    let mut judge = Judge::new(task);
    while let Some(line) = lines.next()? {
        let is_text = reader.read(line, |mark| judge.note(mark, line));
        judge.end_lines(1, is_text);
        if matches!(style, Style::Strict(_)) && judge.has_fault() {
            break;
        }
        // Nearly all of a long list is one legal move to a line, in lines that were seen before.
        if let Some(replay) = judge.replay_of_last_line() {
            let is_routine = |line: &[u8]| {
                reader.known_move(line).is_some_and(|written| replay.play_next_line(written))
            };
            let routine_lines = lines.take_while(is_routine);
            judge.end_lines(routine_lines, true);
        }
    }
    Ok(judge.finish())
}
