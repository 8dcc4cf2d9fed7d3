//! Referees a written solution. A wrong verdict is worse than none, so each line is read once,
//! nothing that may be a move is dropped, and a text in doubt is unreadable.
//!
//! `judge` takes a text through four steps:
//!
//! 1. `answer` drops its drafts, and prefers an answer block.
//! 2. `read` finds the moves in each line.
//! 3. `lists` parts them into lists, and chooses one. `meaning` turns its names into pegs and
//!    disks, and `referee` plays it.
//! 4. `doubts` looks for a reason not to trust the result.
//!
//! `stream` plays one list as it is read: an exact format, or a text that is too long to be `held`.
//! Either way gives an `outcome`, which is data. `report` has all the words. `counting` only counts
//! a text's moves, for `grade`.
//!
//! The code uses these words in a fixed sense:
//!
//! - A *draft* is a model's marked reasoning, such as `<think>…</think>`. It is never judged.
//! - A *block* is text that the writer marked as the answer, such as `<answer>…</answer>`.
//! - A *run* is moves that follow each other and look alike.
//! - A *list* is one attempt at the puzzle. It is made of one run or of several.
//! - A *stage* is a run that legally continues the list before it, and so belongs to that list.
//! - *Talk* is text that mentions moves without being an attempt, as an outline of the recursion
//!   does. A list of up to three moves may be talk.
//! - A *doubt* is a reason, tied to one line, why the verdict might be wrong.
//! - A *wording* is the words and signs of a move's line, apart from its pegs and numbers.

mod answer;
mod counting;
mod doubts;
mod held;
mod judge;
mod lists;
mod meaning;
mod outcome;
mod read;
mod referee;
pub mod report;
mod stream;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

use crate::io::decoded_lossily;
use crate::puzzle::Task;
use crate::text::template::Template;
pub use answer::fields::is_draft_key;
pub use answer::marks::starts_with_draft_word;
use held::{MOST_HELD_BYTES, hold};
use outcome::Unreadable;
pub use outcome::tally::Tally;
pub use outcome::{Outcome, Verdict};
pub use stream::strict::Exact;
use stream::{long, strict};

/// How the moves to be checked are written.
pub enum Style {
    /// Free text, as programs and people really write moves.
    Tolerant,
    /// Each match of this template is a move, and other text is passed over.
    Template(Template),
    /// Each line is blank or exactly one move in this format.
    Strict(Exact),
}

/// Referees the moves in `input`. An `input` that could not be opened is unreadable.
pub fn check(input: io::Result<impl Read>, task: &Task, style: &Style) -> Outcome {
    let judged = input.map_err(Unreadable::Input).and_then(|input| read(input, task, style));
    judged.unwrap_or_else(|reason| Outcome::unreadable(task, reason))
}

/// Referees the moves in a `text` that is already in memory.
pub fn check_text(text: &str, task: &Task, style: &Style) -> Outcome {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    judge(text, io::empty(), task, style).unwrap_or_else(|reason| Outcome::unreadable(task, reason))
}

/// Whether at least so many `moves` are read in `text`. A text too long to count may have them.
pub fn has_at_least(moves: usize, text: &str, task: &Task, style: &Style) -> bool {
    let counted = hold(text).and_then(|text| match style {
        Style::Tolerant => counting::in_free_text(&text, task),
        Style::Template(template) => counting::by_template(&text, template, task),
        Style::Strict(exact) => counting::by_template(&text, &exact.template, task),
    });
    counted.ok().is_none_or(|counted| counted >= moves)
}

fn read(input: impl Read, task: &Task, style: &Style) -> Result<Outcome, Unreadable> {
    let mut input = decoded_lossily(input);
    let mut held = Vec::new();
    if !matches!(style, Style::Strict(_)) {
        // Read enough to pass the limit even where the last character is cut off.
        let most = MOST_HELD_BYTES + char::MAX.len_utf8();
        input.by_ref().take(most as u64).read_to_end(&mut held)?;
    }
    let beginning = held.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    judge(beginning, held[beginning.len()..].chain(input), task, style)
}

/// Judges a text: whole if it is short enough to hold, and else as it is read.
///
/// `beginning` is what has been read so far. If it is short enough to hold, it is all the text.
/// A strict style holds nothing, so there the text may be all in the `rest`.
fn judge(
    beginning: &str,
    rest: impl Read,
    task: &Task,
    style: &Style,
) -> Result<Outcome, Unreadable> {
    let template = match style {
        Style::Strict(exact) => {
            return strict::judge(beginning.as_bytes().chain(rest), exact, task);
        }
        Style::Template(template) => Some(template),
        Style::Tolerant => None,
    };
    let judged = judge_held(beginning, template, task);
    if !matches!(judged, Err(Unreadable::TooLong)) {
        return judged;
    }
    let head = long::head_of(beginning);
    let rest = beginning.as_bytes()[head.len()..].chain(rest);
    match template {
        Some(template) => long::by_template(head, rest, template, task),
        None => long::free_text(head, rest, task),
    }
}

/// Judges a whole `text`. Fails with [`Unreadable::TooLong`] if it or its moves cannot be held.
fn judge_held(text: &str, template: Option<&Template>, task: &Task) -> Result<Outcome, Unreadable> {
    let text = hold(text)?;
    if text.trim_start().is_empty() {
        return Ok(Outcome::of_no_moves(task));
    }
    match template {
        Some(template) => judge::by_template(&text, template, task),
        None => judge::free_text(&text, task),
    }
}
