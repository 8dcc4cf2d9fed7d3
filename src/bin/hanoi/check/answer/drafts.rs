//! Leaves out drafts, which are never judged. The answer follows the last one.

use super::fields::{DraftField, draft_fields};
use super::marks::{Mark, marks_in};
use super::passage::Passage;
use crate::check::outcome::Unreadable;
use crate::check::outcome::cause::Cause;
use crate::check::read::peg_words::PegWords;
use crate::check::read::{bare, sentences};

/// Returns the part of `text` after its last draft.
///
/// Fails if a draft never ends, or if it is unclear what belongs to the answer.
pub fn after_drafts(text: &str) -> Result<Passage<'_>, Unreadable> {
    let answer = after_last_draft(text, |line| sentences::count(line) > 0)?;
    if let Some((_, place)) = draft_fields(text).find(|(field, _)| *field == DraftField::Flag) {
        return Err(Unreadable::at(Cause::DraftPart, Passage::whole(text).quote(place.start)));
    }
    Ok(answer)
}

/// Fails if bare moves, such as `[1, 0, 2]`, stand between two drafts.
///
/// [`after_drafts`] looks only for sentences there. This stricter test is for an answer that may be
/// only a part.
pub fn ensure_no_bare_move_between(text: &str) -> Result<(), Unreadable> {
    after_last_draft(text, |line| !bare::read(line, &PegWords::default()).is_empty()).map(drop)
}

fn after_last_draft(text: &str, has_move: fn(&str) -> bool) -> Result<Passage<'_>, Unreadable> {
    let whole = Passage::whole(text);
    let doubt = |cause, offset| Err(Unreadable::at(cause, whole.quote(offset)));
    let mut last_end = None;
    let mut open_draft = None;
    for (mark, place) in marks_in(text) {
        if mark == Mark::DraftEnds {
            last_end = Some(place.end);
            open_draft = None;
        } else if mark == Mark::DraftStarts {
            if last_end.is_some_and(|end| text[end..place.start].lines().any(has_move)) {
                return doubt(Cause::MovesBetweenDrafts, place.start);
            }
            open_draft = Some(place.start);
        }
    }
    if let Some(start) = open_draft {
        return doubt(Cause::EndlessDraft, start);
    }
    Ok(whole.after(last_end.unwrap_or(0)))
}
