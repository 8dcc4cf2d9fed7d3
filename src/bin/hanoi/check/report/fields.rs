//! A result as data: what JSON and CSV both give.

use hanoi::BigUint;

use super::unreadable::why_unreadable;
use crate::check::{Outcome, Task, Verdict};

pub const KEYS: [&str; 11] = [
    "file",
    "verdict",
    "moves",
    "minimum",
    "remaining",
    "line",
    "reason",
    "position",
    "skipped",
    "error",
    "detour",
];

pub enum Datum {
    Null,
    /// A number, or the JSON of anything else that is no string.
    Json(String),
    Text(String),
}

impl Datum {
    pub fn json(value: impl ToString) -> Self {
        Self::Json(value.to_string())
    }

    pub fn text(value: impl ToString) -> Self {
        Self::Text(value.to_string())
    }
}

/// The value of each of [`KEYS`].
pub fn values(file: &str, outcome: &Outcome, task: &Task) -> [Datum; KEYS.len()] {
    let (fault, error) = match &outcome.verdict {
        Verdict::Illegal(fault) => (Some(fault), None),
        Verdict::Unreadable(reason) => (None, Some(why_unreadable(reason, outcome, task))),
        _ => (None, None),
    };
    // Texts, because these outgrow the numbers that JSON readers keep exact.
    let big = |number: Option<&BigUint>| number.map_or(Datum::Null, Datum::text);
    let detour = outcome.detour.map(|detour| detour.number).filter(|&at| at <= outcome.moves);
    [
        Datum::text(file),
        Datum::text(outcome.verdict.name()),
        Datum::json(outcome.moves),
        big(task.minimum.as_ref()),
        big(task.remaining(&outcome.position).as_ref()),
        fault.map_or(Datum::Null, |fault| Datum::json(fault.quote.place.line)),
        fault.map_or(Datum::Null, |fault| Datum::text(fault.rule.code())),
        Datum::json(&outcome.position),
        Datum::json(outcome.skipped.between),
        error.map_or(Datum::Null, Datum::Text),
        detour.map_or(Datum::Null, Datum::json),
    ]
}
