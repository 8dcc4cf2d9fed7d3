//! A stretch of input that could be the solution: an answer block, or everything else.

use std::cmp::Reverse;

use super::Line;
use super::replay::Replay;
use crate::check::marks::{Doubt, Notation, Written};
use crate::check::{Outcome, Task, Verdict};

/// A line's number and an offset in it.
type Place = (u64, usize);

/// Which notation and kind of peg it uses is known only at the end, so each is played alongside.
#[derive(Default)]
pub struct Passage {
    /// Which answer block this is, counted from 1; 0 for the text outside them.
    pub block: u64,
    pub replays: Vec<Replay>,
    ellipsis: Option<Place>,
    doubt: Option<(Place, Notation, String)>,
}

impl Passage {
    pub fn block(block: u64) -> Self {
        Self { block, ..Self::default() }
    }

    pub fn has_move(&self) -> bool {
        !self.replays.is_empty()
    }

    pub fn has_fault(&self) -> bool {
        self.doubt.is_some() || self.replays.iter().any(|replay| replay.fault.is_some())
    }

    pub fn play(&mut self, written: &Written, line: Line, task: &Task) {
        match self.replays.iter_mut().find(|replay| replay.takes(written)) {
            Some(replay) => replay.play(written, line, task),
            None if written.may_be_title => {}
            None => self.begin(written, line, task),
        }
    }

    fn begin(&mut self, first: &Written, line: Line, task: &Task) {
        let mut replay = Replay::new(first, line, task);
        replay.play(first, line, task);
        self.replays.push(replay);
    }

    pub fn note_ellipsis(&mut self, line: Line, at: usize) {
        self.ellipsis.get_or_insert((line.number, at));
    }

    pub fn note_doubt(&mut self, doubt: Doubt, line: Line, at: usize) {
        self.doubt.get_or_insert_with(|| {
            let message =
                format!("line {} {}: '{}'", line.number, doubt.in_words(), line.quote(at));
            ((line.number, at), doubt.notation(), message)
        });
    }

    /// The outcome, or why the passage cannot be read.
    pub fn judge(mut self, task: &Task, text_lines: u64) -> Result<Outcome, String> {
        let Some(replay) = self.choose(task) else {
            return Err(self.doubt.map_or("no move was found".to_owned(), |(.., message)| message));
        };
        let (notation, succeeds) = (replay.notation, replay.succeeds(task));
        let end = replay.fault.as_ref().map_or((u64::MAX, 0), |(fault, at)| (fault.line, *at));
        let mut outcome = replay.outcome(task, text_lines)?;
        if self.block > 0 {
            (outcome.skipped.before, outcome.skipped.after) = (0, 0);
        }
        match (self.ellipsis, self.doubt) {
            (Some(place), _) if self.block > 0 && !succeeds && place < end => {
                Ok(Outcome { verdict: Verdict::Abridged(place.0), ..outcome })
            }
            (_, Some((place, doubted, message))) if doubted == notation && place < end => {
                Err(message)
            }
            _ => Ok(outcome),
        }
    }

    /// The replay with the most legal moves. But one whose pegs cannot be told has none, and must
    /// not lose to a stray "1 to 3" in the prose around it, which would be a wrong verdict.
    fn choose(&mut self, task: &Task) -> Option<Replay> {
        let rank = |replay: &Replay| (Reverse(replay.legal), replay.notation, replay.kind);
        self.replays.sort_by_key(|replay| (replay.pegs.is_err(), rank(replay)));
        let best = self.replays.first()?;
        let untold = self.replays.iter().position(|other| {
            other.pegs.is_err() && other.seen > best.seen && other.notation <= best.notation
        });
        let chosen = untold.filter(|_| !best.succeeds(task)).unwrap_or(0);
        Some(self.replays.swap_remove(chosen))
    }
}
