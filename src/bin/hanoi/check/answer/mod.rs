//! Step 1: finds the part of a text that is the answer.
//!
//! `wrapping` and `cleaning` take out what only the layout put there. `drafts` leaves what follows
//! the last draft, and `blocks` finds what the writer marked as the answer. `marks` and `fields`
//! find where drafts and blocks begin and end.

pub mod blocks;
pub mod cleaning;
mod code;
pub mod drafts;
pub mod fields;
pub mod marks;
pub mod passage;
pub mod wrapping;

use crate::check::outcome::Unreadable;
use crate::check::outcome::cause::Cause;
use crate::check::read::sentences;
use fields::first_draft_in;
use marks::{Mark, marks_in};
use passage::Passage;

/// Whether several lines are JSON records, each with a whole answer in it.
pub fn is_results_file(text: &str) -> bool {
    let has_block = |line| marks_in(line).iter().any(|(mark, _)| mark.starts_block());
    let records = text.lines().filter(|line| line.starts_with("{\""));
    records.filter(|line| has_block(line) || sentences::count(line) > 1).nth(1).is_some()
}

/// Refuses a part of a long text if it has a draft's field, or a mark that `is_refused`.
pub fn ensure_no_mark(passage: Passage, is_refused: fn(Mark) -> bool) -> Result<(), Unreadable> {
    let mark = marks_in(passage.text).into_iter().find(|&(mark, _)| is_refused(mark));
    let field = || first_draft_in(passage.text).map(|place| (Mark::DraftStarts, place));
    let Some((mark, place)) = mark.or_else(field) else { return Ok(()) };
    let cause = if mark.starts_block() { Cause::BlockInLongText } else { Cause::DraftInLongText };
    Err(Unreadable::at(cause, passage.quote(place.start)))
}
