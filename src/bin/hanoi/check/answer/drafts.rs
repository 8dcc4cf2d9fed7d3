//! Leaves out drafts, which are never judged. The answer follows the last one.

use super::fields::{DraftField, draft_fields};
use super::marks::{Mark, marks_in};
use super::passage::Passage;
use crate::check::outcome::Unreadable;
use crate::check::outcome::cause::Cause;
use crate::check::read::sentences;

/// The parts of a text that are no draft.
pub struct OutsideDrafts<'t> {
    /// The text that leads up to each draft, with the offset of that draft's opening mark.
    pub before_each: Vec<(Passage<'t>, usize)>,
    /// The text after the last draft.
    pub answer: Passage<'t>,
}

/// Splits `text` at its drafts.
///
/// Fails if a draft never ends, or if it is unclear what belongs to the answer.
pub fn split(text: &str) -> Result<OutsideDrafts<'_>, Unreadable> {
    let whole = Passage::whole(text);
    let doubt = |cause, offset| Err(Unreadable::at(cause, whole.quote(offset)));
    let mut before_each = Vec::new();
    let mut answer = whole;
    let mut open_draft = None;
    for (mark, place) in marks_in(text) {
        let passed = text.len() - answer.text.len();
        if mark == Mark::DraftEnds {
            answer = answer.after(place.end - passed);
            open_draft = None;
        } else if mark == Mark::DraftStarts {
            let before = answer.before(place.start - passed);
            let is_between_drafts = passed > 0;
            if is_between_drafts && before.text.lines().any(|line| sentences::count(line) > 0) {
                return doubt(Cause::MovesBeforeDraft, place.start);
            }
            before_each.push((before, place.start));
            open_draft = Some(place.start);
        }
    }
    if let Some(start) = open_draft {
        return doubt(Cause::EndlessDraft, start);
    }
    if let Some((_, place)) = draft_fields(text).find(|(field, _)| *field == DraftField::Flag) {
        return doubt(Cause::DraftPart, place.start);
    }
    Ok(OutsideDrafts { before_each, answer })
}
