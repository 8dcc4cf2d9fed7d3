//! A result as one line of JSON.

use serde_json::Value;

use super::fields::{Datum, KEYS, values};
use crate::check::{Outcome, Task};

/// `record` is the JSON of one key more.
pub fn json(file: &str, outcome: &Outcome, task: &Task, record: Option<String>) -> String {
    let mut members = Vec::from_iter(KEYS.into_iter().zip(values(file, outcome, task)).map(member));
    members.extend(record.map(|record| member(("record", Datum::Json(record)))));
    format!("{{{}}}\n", members.join(","))
}

fn member((key, value): (&str, Datum)) -> String {
    match value {
        Datum::Null => format!("\"{key}\":null"),
        Datum::Json(json) => format!("\"{key}\":{json}"),
        Datum::Text(text) => format!("\"{key}\":{}", Value::String(text)),
    }
}
