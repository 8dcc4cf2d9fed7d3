//! Step 4: looks for a reason not to trust a verdict.
//!
//! Each doubt is a function that returns the line to blame, or `None`. A doubt is about a `pass`, a
//! `failure`, `either` of them, or an answer `block`.

pub mod block;
pub mod breaks;
mod conventions;
mod either;
mod endings;
mod failure;
mod headings;
mod mentions;
mod pass;
pub mod placeholders;
pub mod word_set;
mod wordings;

use crate::check::lists::{Choice, List};
use crate::check::meaning::Meaning;
use crate::check::outcome::cause::Cause;
use crate::check::outcome::{Doubt, Outcome};
use crate::check::read::line::{Line, Notation};
use crate::check::read::reading::Reading;
use crate::check::read::written::Written;
use crate::puzzle::Task;
use mentions::Mentions;

/// The chosen list with its text and its outcome, which is all that a doubt may look at.
pub struct Doubts<'a> {
    task: &'a Task,
    reading: &'a Reading<'a>,
    meaning: &'a Meaning,
    /// The outcome of the list as it was read.
    outcome: &'a Outcome,
    mentions: Mentions<'a>,
    choice: &'a Choice<'a>,
    moves: List<'a>,
    first: &'a Written,
    last: &'a Written,
    /// For a long text, the lines after its last move. The `reading` then has only the text's head.
    closing_lines: Option<&'a [Line<'a>]>,
}

impl<'a> Doubts<'a> {
    pub fn new(
        choice: &'a Choice,
        reading: &'a Reading,
        meaning: &'a Meaning,
        outcome: &'a Outcome,
        task: &'a Task,
    ) -> Self {
        let moves = choice.moves;
        let (first, last) = (&moves[0], &moves[moves.len() - 1]);
        let mentions = Mentions::new(meaning, task);
        Self {
            task,
            reading,
            meaning,
            outcome,
            mentions,
            choice,
            moves,
            first,
            last,
            closing_lines: None,
        }
    }

    /// Treats the list as the head of a long one, which goes on alike up to the `closing_lines`.
    pub fn of_head(self, closing_lines: &'a [Line]) -> Self {
        Self { closing_lines: Some(closing_lines), ..self }
    }

    /// Whether only the head of a long list is at hand.
    fn is_head(&self) -> bool {
        self.closing_lines.is_some()
    }

    /// Returns the first doubt that applies.
    pub fn first(&self) -> Option<Doubt> {
        if self.outcome.reaches_goal() { self.about_pass() } else { self.about_failure() }
    }

    /// Whether the list's steps count from 0 or 1 without a gap.
    fn is_numbered(&self) -> bool {
        let Some(first @ (0 | 1)) = self.first.step else { return false };
        (first..).zip(self.moves).all(|(step, written)| written.step == Some(step))
    }

    /// The first move whose step stands in this `relation` to the step before.
    fn step_where(&self, relation: impl Fn(u64, u64) -> bool) -> Option<&'a Written> {
        let steps = || self.moves.iter().filter_map(|written| Some((written.step?, written)));
        let mut pairs = steps().zip(steps().skip(1));
        pairs.find_map(|((last, _), (next, written))| relation(last, next).then_some(written))
    }

    /// The lines from that of the first move up to, but without, that of the last.
    fn lines_inside(&self) -> &'a [Line<'a>] {
        &self.reading.lines[self.first.line..self.last.line]
    }

    /// The last line before the list that is not blank.
    fn line_before(&self) -> Option<&'a Line<'a>> {
        self.reading.lines[..self.first.line].iter().rfind(|line| !line.is_blank())
    }

    fn lines_after(&self) -> &'a [Line<'a>] {
        self.closing_lines.unwrap_or(&self.reading.lines[self.last.line + 1..])
    }

    fn notation(&self, written: &Written) -> Notation {
        self.reading.notation_of(written)
    }

    fn at_move(&self, cause: Cause, written: &Written) -> Option<Doubt> {
        Some(Doubt::new(cause, self.reading.quote(written)))
    }
}

fn at_line(cause: Cause, line: &Line) -> Option<Doubt> {
    Some(Doubt::new(cause, line.quote(0)))
}
