//! Words what to do to get a verdict for an unreadable text. No other part of a result does.

use hanoi::{Disk, Move, Peg};

use super::doubt::{Trouble, kind_and_words};
use super::offer::offer;
use crate::check::outcome::cause::Cause;
use crate::check::outcome::{Unreadable, Verdict};
use crate::puzzle::Task;
use crate::text::template::{Field, Template};
use crate::text::words::plain_move;

/// The advice for this `verdict`, as the rest of "To get a verdict, ".
///
/// There is none for a text that has its verdict, or for an I/O error, which does not come from the
/// text.
pub fn advice(verdict: &Verdict, task: &Task) -> Option<String> {
    let Verdict::Unreadable(reason) = verdict else { return None };
    Some(match reason {
        Unreadable::Input(_) => return None,
        Unreadable::NotPlain(reason) => cure_for_long_text(reason, task),
        Unreadable::TooLong => cure_for_long_text(reason, task),
        Unreadable::InDoubt(doubt, _) => cure(kind_and_words(doubt.cause).0, task),
        Unreadable::NoMove => cure(Trouble::UnclearMove, task),
        Unreadable::OnlyADraft => cure(Trouble::Reasoning, task),
        Unreadable::UnclosedBlocks => cure(Trouble::OtherText, task),
        Unreadable::ResultsFile => "give the file to `hanoi grade`, which referees each".into(),
        Unreadable::NoMatch => "word --template just as the text words a move".into(),
        Unreadable::NoEarlyMatch => "remove the text before the list, or correct --template".into(),
        Unreadable::NotExact(_, template) => {
            format!("write only the moves, each line like '{}'", example_by(template, task))
        }
        Unreadable::NoCountLine(_) => "put the number of moves alone on the first line".into(),
        Unreadable::UnknownPegs(_, offers) => {
            let renaming = format!("call the pegs {} in the text", task.names.all().join(", "));
            match offer(offers, task) {
                Some(offer) => format!("{renaming}, or {offer}"),
                None => renaming,
            }
        }
    })
}

/// The advice as the last clause of a line, which is how a table or a list of files gives it.
pub fn advice_as_clause(verdict: &Verdict, task: &Task) -> Option<String> {
    advice(verdict, task).map(|advice| format!("to get a verdict, {advice}"))
}

/// Whether the advice for this `verdict` ends with options to paste, which no full stop may follow.
pub fn ends_with_options(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Unreadable(Unreadable::UnknownPegs(_, offers)) if !offers.is_empty())
}

fn cure(trouble: Trouble, task: &Task) -> String {
    let example = example(task);
    match trouble {
        Trouble::Reasoning => "remove the model's reasoning, and keep only its answer".into(),
        Trouble::OtherLists => "keep only the answer, as one list with no other text".into(),
        Trouble::OtherText => "keep only the moves, one to a line and all worded alike".into(),
        Trouble::Gap => "write only the moves, all of them, one to a line and not numbered".into(),
        Trouble::MissingValue => "check what the program prints, with the values filled in".into(),
        Trouble::OtherNames => "call each peg by the same name in every move".into(),
        Trouble::UnclearMove => {
            format!("write only the moves, one to a line, each like '{example}'")
        }
        Trouble::OtherMeaning => {
            let start = task.start_peg().map(|peg| task.names.of(peg));
            let tower = start.map(|name| format!(" and the tower starts on {name}"));
            let meaning = format!("disk 1 is the smallest{}", tower.unwrap_or_default());
            format!("write each move like '{example}', where {meaning}")
        }
    }
}

/// The advice for a long text that is not one plain list for this `reason`.
///
/// A template takes every match for a move, so it would join several tries into one list. It is
/// named only where other text is the cause.
fn cure_for_long_text(reason: &Unreadable, task: &Task) -> String {
    const ALONE: &str = "keep the list alone, one move to a line";
    let plain = format!("{ALONE}, each like '{}'", example(task));
    let Unreadable::InDoubt(doubt, _) = reason else { return plain };
    if doubt.cause == Cause::OddLine {
        return plain
            + "; if there is only one list, --template can pass over text between its moves";
    }
    let (trouble, _) = kind_and_words(doubt.cause);
    let is_in_the_moves = matches!(trouble, Trouble::OtherMeaning | Trouble::MissingValue);
    if is_in_the_moves { format!("{ALONE}, and {}", cure(trouble, task)) } else { plain }
}

/// A line that shows how moves are written.
fn example(task: &Task) -> String {
    plain_move(example_move(task), &task.names)
}

fn example_by(template: &Template, task: &Task) -> String {
    let traced = |field| if field == Field::Step { "1" } else { "[[…]]" };
    template.fill(example_move(task), &task.names, traced)
}

fn example_move(task: &Task) -> Move {
    Move::new(Disk::new(1), Peg::A, task.start.pegs().last())
}
