//! Referees a written solution, in four steps:
//!
//! 1. `answer` finds the answer in the text. It drops a draft, and prefers an answer block.
//! 2. `passage` finds its moves. It tries all `notations` side by side, since only the end shows
//!    which one the writer used, and takes the best `reading`.
//! 3. `reading` chooses the list, where the text holds several: a plan, an example, a recap.
//! 4. `list` referees it: `replay` plays the moves, and `pegs` says what their names mean. A wrong
//!    verdict is worse than none, so any `doubt` about a failing list makes it unreadable.
//!
//! The input is read once, and no moves are stored. `shortcut` speeds up long lists, `track` and
//! `numbering` find where a list went wrong, and `report` holds all the words.

mod answer;
mod choice;
mod doubt;
mod line;
mod list;
mod notations;
mod numbering;
mod outcome;
mod passage;
mod pegs;
mod reading;
mod replay;
pub mod report;
mod results;
mod shortcut;
mod tally;
mod task;
mod tokens;
mod track;
mod vocabulary;
mod written;

use std::io::{self, Read};

use crate::io::Lines;
use crate::text::format::Format;
use crate::text::template::Template;
use answer::Answer;
use doubt::Unreadable;
use line::Line;
pub use outcome::{Outcome, Verdict};
use shortcut::Shortcut;
pub use tally::Tally;
pub use task::Task;

/// How the moves are written.
pub enum Style {
    /// As programs and people really write them.
    Tolerant,
    Template(Template),
    /// Exactly as `hanoi` prints them.
    Strict(Format),
}

/// `input` is an error if it could not be opened.
pub fn check(input: io::Result<impl Read>, task: &Task, style: &Style) -> Outcome {
    (input.and_then(|input| read(input, task, style)))
        .unwrap_or_else(|error| Outcome::unreadable(task, Unreadable::Input(error)))
}

fn read(input: impl Read, task: &Task, style: &Style) -> io::Result<Outcome> {
    let (mut lines, mut answer) = (Lines::new(input), Answer::new(task, style));
    let (mut shortcut, mut number) = (Shortcut::default(), 0);
    while let Some(text) = lines.next()? {
        number += 1;
        let line = Line { number, column: 0, text };
        let Some(passage) = answer.read(line) else { continue };
        if matches!(style, Style::Strict(_)) && passage.has_failed() {
            // What the rest would have been right for stays unknown.
            return Ok(Outcome { fit: None, ..answer.finish() });
        }
        if shortcut.learn(line, passage) {
            number += shortcut.pass(&mut lines, number, passage);
        }
    }
    Ok(answer.finish())
}
