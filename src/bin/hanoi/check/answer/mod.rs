//! Step 1: the part of a text that is the answer.
//!
//! `cleaning` takes out what only the layout put there. `drafts` leaves what follows the last
//! draft, and `blocks` finds what the writer marked as the answer. `marks` and `fields` say where
//! those stand.

pub mod blocks;
pub mod cleaning;
pub mod drafts;
pub mod fields;
pub mod marks;
pub mod passage;

use crate::check::read::sentences;
use marks::marks_in;

/// Whether several lines are JSON records, each with a whole answer in it.
pub fn is_results_file(text: &str) -> bool {
    let has_block = |line| marks_in(line).iter().any(|(mark, _)| mark.starts_block());
    let records = text.lines().filter(|line| line.starts_with("{\""));
    records.filter(|line| has_block(line) || sentences::count(line) > 1).nth(1).is_some()
}
