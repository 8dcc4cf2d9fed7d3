//! The result of `hanoi check`, in words, in JSON or in CSV.

mod advice;
mod comment;
mod doubt;
mod fields;
mod notes;
mod offer;
mod sheet;

use super::outcome::{Outcome, Verdict};
use crate::print::board::Board;
use crate::puzzle::Task;
use crate::text::quote::escaped;
use advice::{advice, advice_as_clause, ends_with_options};
use comment::comment;
pub use fields::Fields;
use notes::{expected_move, notes};
pub use sheet::{Cell, csv_header, csv_row};

/// Words the whole result for one input: the verdict, any picture, the notes and any advice.
pub fn text(outcome: &Outcome, task: &Task) -> String {
    let mut text = headline(outcome, task) + "\n";
    if let Verdict::Illegal(fault) = &outcome.verdict {
        let board = Board::new(&outcome.position, &outcome.names).draw(&outcome.position);
        text += &format!("    {}\nThe position before it:\n{board}", fault.quote.text);
    }
    for note in notes(outcome, task) {
        text += &format!("Note: {note}.\n");
    }
    if let Some(expected) = expected_move(outcome) {
        text += &format!("{expected}\n");
    }
    if let Some(advice) = advice(&outcome.verdict, task) {
        let stop = if ends_with_options(&outcome.verdict) { "" } else { "." };
        text += &format!("To get a verdict, {advice}{stop}\n");
    }
    text
}

/// Words the result for one file among several, as one line.
pub fn line(file: &str, outcome: &Outcome, task: &Task) -> String {
    let mut parts = vec![headline(outcome, task)];
    parts.extend(notes(outcome, task));
    parts.extend(expected_move(outcome));
    parts.extend(advice_as_clause(&outcome.verdict, task));
    format!("{}: {}\n", escaped(file), parts.join("; "))
}

fn headline(outcome: &Outcome, task: &Task) -> String {
    format!("{}: {}", outcome.verdict.name(), comment(outcome, task))
}
