//! The doubts about an answer block that come from the text around it.

use crate::check::answer::blocks::AnswerBlock;
use crate::check::answer::cleaning::with_tuples_unwrapped;
use crate::check::answer::passage::Passage;
use crate::check::lists::{List, MOST_IN_TALK, lists_in};
use crate::check::meaning::replay;
use crate::check::outcome::cause::Cause;
use crate::check::outcome::{Doubt, Outcome, Unreadable, Verdict};
use crate::check::read::known_notations::KnownNotations;
use crate::check::read::reading::Reading;
use crate::puzzle::Task;

/// Doubts a block if the `rest` of the text has a list that may correct the block or continue it.
pub fn contrary_list_in(
    rest: Passage,
    outcome: &Outcome,
    task: &Task,
) -> Result<Option<Doubt>, Unreadable> {
    let stops_short = matches!(outcome.verdict, Verdict::Unfinished);
    list_in(rest, task, |list| {
        if outcome.reaches_goal() {
            let fails = list.len() > MOST_IN_TALK && !replay::passes(list, task);
            return fails.then_some(Cause::FailureAfterBlock);
        }
        if replay::passes(list, task) {
            return Some(Cause::SolutionAfterBlock);
        }
        // In `moves = [[1, A, B]] + [[2, A, C]]`, the block ends before the list does.
        let may_continue = stops_short && !list[0].is_prose;
        may_continue.then_some(Cause::MoveAfter)
    })
}

/// Whether an answer fails within a few moves, so that it may be the continuation of an earlier
/// one.
pub fn may_be_a_part(outcome: &Outcome) -> bool {
    !outcome.reaches_goal() && outcome.moves <= MOST_IN_TALK as u64
}

/// Doubts a last block that may be only a part, if one of the `earlier` blocks has a move.
pub fn earlier_part_in<'t>(
    earlier: impl Iterator<Item = Result<AnswerBlock<'t>, Unreadable>>,
    outcome: &Outcome,
    task: &Task,
) -> Result<Option<Doubt>, Unreadable> {
    if !may_be_a_part(outcome) {
        return Ok(None);
    }
    for block in earlier {
        let AnswerBlock { end, body, .. } = block?;
        let content = Passage { text: &end.content(body.text), ..body };
        if let Some(doubt) = list_in(content, task, |_| Some(Cause::EarlierBlock))? {
            return Ok(Some(doubt));
        }
    }
    Ok(None)
}

/// Reads a `passage`, and doubts the first of its lists for which `cause_of` gives a cause.
fn list_in(
    passage: Passage,
    task: &Task,
    cause_of: impl Fn(List) -> Option<Cause>,
) -> Result<Option<Doubt>, Unreadable> {
    let text = with_tuples_unwrapped(passage.text);
    let mut reading = Reading::new(&text, passage.first_line);
    reading.read(&mut KnownNotations::new(task))?;
    let doubt_about = |list| Some(Doubt::new(cause_of(list)?, reading.quote(&list[0])));
    Ok(lists_in(&reading, task).into_iter().find_map(doubt_about))
}
