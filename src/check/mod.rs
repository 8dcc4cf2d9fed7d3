//! Referees a written solution. `read` finds the moves in the text and knows no rules; `judge`
//! plays them and knows no wordings.

mod judge;
mod marks;
mod read;
mod task;
mod verdict;

use std::io::Read;
use std::ops::ControlFlow;

use judge::Judge;
use read::Reader;
pub use read::Style;
pub use task::Task;
pub use verdict::{Fault, Outcome, Skipped, Verdict};

/// Reads `input` once, and keeps no list of its moves.
pub fn check(input: impl Read, task: &Task, style: &Style) -> Outcome {
    let mut reader = Reader::new(style, task);
    let mut judge = Judge::new(task);
    let strict = matches!(style, Style::Strict(_));
    let read = read::for_each_line(
        input,
        #[inline(always)]
        |line| {
            let is_text = reader.read(
                line,
                #[inline(always)]
                |mark| judge.note(mark, line),
            );
            judge.end_line(is_text);
            match strict && judge.has_fault() {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        },
    );
    match read {
        Ok(()) => judge.finish(),
        Err(error) => Outcome::unreadable(task, error.to_string()),
    }
}
