//! Leaves out drafts, which are never judged. The answer follows the last one.

use super::fields::{DraftField, draft_fields};
use super::marks::{Mark, marks_in};
use super::passage::Passage;
use crate::check::outcome::Unreadable;
use crate::check::outcome::cause::Cause;
use crate::check::read::sentences;

/// The parts of a text that are no draft.
pub struct OutsideDrafts<'t> {
    /// All the text that stands before a draft or between two, with a line end for each draft.
    pub earlier: String,
    /// The offset of the last mark that starts a draft, if there is one.
    pub last_start: Option<usize>,
    /// The text after the last draft.
    pub answer: Passage<'t>,
}

/// Splits `text` at its drafts.
///
/// Fails if a draft never ends, or if it is unclear what belongs to the answer.
pub fn split(text: &str) -> Result<OutsideDrafts<'_>, Unreadable> {
    let whole = Passage::whole(text);
    let doubt = |cause, offset| Err(Unreadable::at(cause, whole.quote(offset)));
    let mut earlier = String::new();
    let mut last_start = None;
    let mut answer = whole;
    for (mark, place) in marks_in(text) {
        let passed = text.len() - answer.text.len();
        if mark == Mark::DraftEnds {
            answer = answer.after(place.end - passed);
        } else if mark == Mark::DraftStarts {
            let before = &text[passed..place.start];
            let is_between_drafts = passed > 0;
            if is_between_drafts && before.lines().any(|line| sentences::count(line) > 0) {
                return doubt(Cause::MovesBeforeDraft, place.start);
            }
            earlier.extend([before, "\n"]);
            last_start = Some(place.start);
        }
    }
    let last_end = text.len() - answer.text.len();
    if let Some(start) = last_start.filter(|&start| start >= last_end) {
        return doubt(Cause::EndlessDraft, start);
    }
    if let Some((_, place)) = draft_fields(text).find(|(field, _)| *field == DraftField::Flag) {
        return doubt(Cause::DraftPart, place.start);
    }
    Ok(OutsideDrafts { earlier, last_start, answer })
}
