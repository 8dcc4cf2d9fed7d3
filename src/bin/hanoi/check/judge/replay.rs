//! Plays the moves of one notation and one kind of peg, up to the first illegal one.

use hanoi::{Disk, Illegal, Position};

use super::Line;
use super::pegs::Pegs;
use crate::check::marks::{Kind, Label, Notation, Written};
use crate::check::verdict::Skipped;
use crate::check::{Fault, Outcome, Task, Verdict};

pub struct Replay {
    pub notation: Notation,
    pub kind: Kind,
    /// Or the message, if the first move left them in doubt.
    pub pegs: Result<Pegs, String>,
    /// Moves written, whether or not they were played.
    pub seen: u64,
    pub legal: u64,
    position: Position,
    /// With its offset in the line.
    pub fault: Option<(Fault, usize)>,
    disks_from_zero: bool,
    skipped: Skipped,
    last_line: u64,
    /// Lines of text up to and with the last move's.
    text_lines: u64,
}

impl Replay {
    pub(super) fn new(first: &Written, line: Line, task: &Task) -> Self {
        let pegs = Pegs::settle(first, task).map_err(|reason| {
            format!("the first move, on line {}, {reason}: '{}'", line.number, line.quote(first.at))
        });
        Self {
            notation: first.notation,
            kind: first.from.kind,
            pegs,
            seen: 0,
            legal: 0,
            position: task.start.clone(),
            fault: None,
            disks_from_zero: first.disk == Some(0),
            skipped: Skipped { before: line.text_before, ..Skipped::default() },
            last_line: line.number,
            text_lines: line.text_before,
        }
    }

    pub fn takes(&self, written: &Written) -> bool {
        (self.notation, self.kind) == (written.notation, written.from.kind)
    }

    pub(super) fn play(&mut self, written: &Written, line: Line, task: &Task) {
        self.seen += 1;
        let (&Ok(pegs), None) = (&self.pegs, &self.fault) else {
            return;
        };
        if line.text_before > self.text_lines {
            if self.skipped.between == 0 {
                self.skipped.first_after = self.last_line;
            }
            self.skipped.between += line.text_before - self.text_lines;
        }
        (self.last_line, self.text_lines) = (line.number, line.text_before + 1);

        if let Err(rule) = self.make(written, pegs) {
            self.fault = Some((self.describe(rule, pegs, written, line, task), written.at));
        }
    }

    /// Whether it has played everything so far, up to a move in the latest line.
    pub fn is_up_to(&self, lines: u64, text_lines: u64) -> bool {
        self.fault.is_none() && (self.last_line, self.text_lines) == (lines, text_lines)
    }

    /// Plays the only move of the line after the latest, if it is one of these and is legal.
    /// Otherwise nothing changes, and the line is left for [`Replay::play`].
    #[inline]
    pub fn play_next_line(&mut self, written: &Written) -> bool {
        let Ok(pegs) = self.pegs else { return false };
        let is_played = self.takes(written) && self.make(written, pegs).is_ok();
        if is_played {
            self.seen += 1;
            self.last_line += 1;
            self.text_lines += 1;
        }
        is_played
    }

    #[inline(always)]
    fn make(&mut self, written: &Written, pegs: Pegs) -> Result<(), Illegal> {
        let disk = |number: u32| Disk::new(number.saturating_add(self.disks_from_zero.into()));
        self.position.play(written.disk.map(disk), pegs.peg(written.from), pegs.peg(written.to))?;
        self.legal += 1;
        Ok(())
    }

    fn describe(
        &self,
        rule: Illegal,
        pegs: Pegs,
        written: &Written,
        line: Line,
        task: &Task,
    ) -> Fault {
        let names = pegs.names(task);
        let name = |end: Label| {
            names.all().get(pegs.peg(end).index()).cloned().unwrap_or(end.initial.into())
        };
        let (from, to) = (name(written.from), name(written.to));
        let mut explanation =
            rule.explain(|peg| if peg == pegs.peg(written.from) { &from } else { &to });
        if self.disks_from_zero {
            explanation += " (counting disks from 1, where the list counts from 0)";
        }
        Fault {
            line: line.number,
            quote: line.quote(written.at),
            route: format!("from {from} to {to}"),
            rule,
            explanation,
        }
    }

    pub fn succeeds(&self, task: &Task) -> bool {
        self.fault.is_none() && task.goals.contains(&self.position)
    }

    /// For an input with `text_lines` in all.
    pub fn outcome(self, task: &Task, text_lines: u64) -> Result<Outcome, String> {
        let names = self.pegs?.names(task);
        let verdict = match self.fault {
            Some((fault, _)) => Verdict::Illegal(fault),
            None => Verdict::of_legal_moves(task, self.legal, &self.position),
        };
        Ok(Outcome {
            verdict,
            moves: self.legal,
            position: self.position,
            names,
            skipped: Skipped { after: text_lines.saturating_sub(self.text_lines), ..self.skipped },
        })
    }
}
