//! A result as the fields that JSON and CSV both give.

use hanoi::{BigUint, Disk};
use serde::Serialize;

use super::advice::advice_as_clause;
use super::comment::comment;
use super::notes::other_tower;
use crate::check::outcome::{Outcome, Verdict};
use crate::puzzle::Task;

#[derive(Serialize)]
pub struct Fields<'a> {
    file: &'a str,
    verdict: &'static str,
    moves: u64,
    /// The minimum. This and `remaining` are strings, because they outgrow the numbers that JSON
    /// readers keep exact.
    minimum: Option<String>,
    remaining: Option<String>,
    line: Option<u64>,
    reason: Option<&'static str>,
    position: Vec<Vec<u32>>,
    skipped: u64,
    error: Option<String>,
    detour: Option<u64>,
    passed: bool,
    comment: String,
}

impl<'a> Fields<'a> {
    pub fn new(file: &'a str, outcome: &Outcome, task: &Task, passed: bool) -> Self {
        let Outcome { verdict, moves, position, .. } = outcome;
        let fault = match verdict {
            Verdict::Illegal(fault) => Some(fault),
            _ => None,
        };
        let mut comment = comment(outcome, task);
        // A gradebook shows no notes, and this one explains the verdict.
        if let Some(note) = other_tower(outcome, task) {
            comment += &format!("; {note}");
        }
        let error = matches!(verdict, Verdict::Unreadable(_)).then(|| comment.clone());
        if let Some(advice) = advice_as_clause(verdict, task) {
            comment += &format!("; {advice}");
        }
        let stack = |peg| position.stack(peg).iter().copied().map(Disk::number).collect();
        Self {
            file,
            verdict: verdict.name(),
            moves: *moves,
            minimum: task.minimum.as_ref().map(BigUint::to_string),
            remaining: task.remaining(position).as_ref().map(BigUint::to_string),
            line: fault.map(|fault| fault.quote.line),
            reason: fault.map(|fault| fault.rule.code()),
            position: position.pegs().iter().map(stack).collect(),
            skipped: outcome.coverage.skipped,
            error,
            detour: outcome.detour.map(|detour| detour.number).filter(|number| number <= moves),
            passed,
            comment,
        }
    }

    pub fn json_line(&self) -> String {
        serde_json::to_string(self).expect("it has no map") + "\n"
    }
}
