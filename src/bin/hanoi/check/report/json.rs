//! A result as one line of JSON.

use hanoi::BigUint;
use serde_json::{Value, json};

use super::unreadable::why_unreadable;
use crate::check::{Outcome, Task, Verdict};

/// `record` is the JSON of one key more.
pub fn json(file: &str, outcome: &Outcome, task: &Task, record: Option<String>) -> String {
    let (fault, error) = match &outcome.verdict {
        Verdict::Illegal(fault) => (Some(fault), None),
        Verdict::Unreadable(reason) => (None, Some(why_unreadable(reason, outcome, task))),
        _ => (None, None),
    };
    // Strings, because these outgrow the numbers that JSON readers keep exact.
    let big = |number: Option<BigUint>| Value::from(number.map(|number| number.to_string()));
    let detour = outcome.detour.map(|detour| detour.number).filter(|&at| at <= outcome.moves);
    let fields = [
        ("file", json!(file).to_string()),
        ("verdict", json!(outcome.verdict.name()).to_string()),
        ("moves", outcome.moves.to_string()),
        ("minimum", big(task.minimum.clone()).to_string()),
        ("remaining", big(task.remaining(&outcome.position)).to_string()),
        ("line", json!(fault.map(|fault| fault.quote.place.line)).to_string()),
        ("reason", json!(fault.map(|fault| fault.rule.code())).to_string()),
        ("position", outcome.position.to_string()),
        ("skipped", outcome.skipped.between.to_string()),
        ("error", json!(error).to_string()),
        ("detour", json!(detour).to_string()),
    ];
    let fields = fields.into_iter().chain(record.map(|record| ("record", record)));
    let fields = Vec::from_iter(fields.map(|(key, value)| format!("\"{key}\":{value}")));
    format!("{{{}}}\n", fields.join(","))
}
