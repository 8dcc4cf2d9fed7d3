//! Referees a written solution, in four steps. Each is a function of the result before it.
//!
//! 1. `answer` finds the answer in the text. It drops a draft, and prefers an answer block.
//! 2. `reading` finds its moves, by each of the `notations`.
//! 3. `lists` parts each reading into lists, and `choice` takes the one that the writer meant.
//! 4. `referee` plays that list and looks at the lines around it. A wrong verdict is worse than
//!    none, so any of the `doubts` makes the text unreadable.
//!
//! `advice` then tries out the options that might settle a doubt, and `report` has all the words.
//! Two other loops use the same referee: `long` for a text that is too long to hold, and `strict`
//! for an exact format.

mod advice;
mod answer;
mod choice;
mod doubts;
mod gaps;
mod habits;
mod interpreter;
mod known_lines;
mod line;
mod lists;
mod long;
mod mentions;
mod notations;
mod outcome;
mod pegs;
mod plain;
mod reading;
mod referee;
mod replay;
pub mod report;
mod results;
mod strict;
mod tally;
mod task;
#[cfg(test)]
mod tests;
mod tokens;
mod trial;
mod unreadable;
mod vocabulary;
mod what_if;
mod written;

use std::io::{self, Read};

use crate::io::{as_text, decoded};
use crate::text::template::Template;
pub use outcome::{Outcome, Verdict};
pub use strict::Exact;
pub use tally::Tally;
pub use task::{Naming, Task};
use unreadable::Unreadable;

/// A text up to this long is always held, so that any of its lists can be chosen.
const MOST_HELD_BYTES: usize = 4 << 20;
/// Past this, the loop for long input is far quicker and smaller where there is nothing to choose.
const MOST_SHORT_BYTES: usize = 256 << 10;

/// How the moves are written.
pub enum Style {
    /// As programs and people really write them.
    Tolerant,
    /// Wherever this matches.
    Template(Template),
    /// Each line like this, and nothing else.
    Strict(Exact),
}

/// `input` is an error if it could not be opened.
pub fn check(input: io::Result<impl Read>, task: &Task, style: &Style) -> Outcome {
    let outcome = input.and_then(|input| read(decoded(input), task, style));
    outcome.unwrap_or_else(|error| Outcome::unreadable(task, Unreadable::Input(error)))
}

/// The same for a text that is at hand.
pub fn check_text(text: &str, task: &Task, style: &Style) -> Outcome {
    let template = match style {
        Style::Tolerant => None,
        Style::Template(template) => Some(template),
        Style::Strict(_) => return check(Ok(text.as_bytes()), task, style),
    };
    if text.len() > MOST_HELD_BYTES {
        return check(Ok(text.as_bytes()), task, style);
    }
    check_held(text, task, template)
}

fn read(mut input: impl Read, task: &Task, style: &Style) -> io::Result<Outcome> {
    let template = match style {
        Style::Tolerant => None,
        Style::Template(template) => Some(template),
        Style::Strict(exact) => return strict::judge(input, task, exact),
    };
    let mut held = Vec::new();
    input.by_ref().take(MOST_HELD_BYTES as u64 + 1).read_to_end(&mut held)?;
    if held.len() <= MOST_HELD_BYTES {
        return Ok(check_held(as_text(&mut held), task, template));
    }
    let outcome = long::judge(held.chain(input), task, template, long::HEAD_BYTES)?;
    let beginning = as_text(&mut held[..MOST_SHORT_BYTES]);
    Ok(advice::try_on_beginning(outcome, beginning, task, template))
}

fn check_held(text: &str, task: &Task, template: Option<&Template>) -> Outcome {
    let outcome = without_choosing(text, task, template);
    let outcome = outcome.unwrap_or_else(|| plain::judge(text, task, template));
    advice::try_on_whole(outcome, text, task, template)
}

/// For a long text that passes, or that is one unbroken list.
fn without_choosing(text: &str, task: &Task, template: Option<&Template>) -> Option<Outcome> {
    if text.len() <= MOST_SHORT_BYTES {
        return None;
    }
    let outcome = long::judge(text.as_bytes(), task, template, long::HEAD_BYTES).ok()?;
    let is_in_doubt = matches!(outcome.verdict, Verdict::Unreadable(_));
    let is_one_list = !is_in_doubt && outcome.skipped.between == 0;
    (is_one_list || outcome.verdict.reaches_goal()).then_some(outcome)
}
