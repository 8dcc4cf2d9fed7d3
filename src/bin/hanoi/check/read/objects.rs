//! Reads moves that are JSON objects, which may also have Python's single quotes.
//!
//! `{"disk": 2, "src": "A", "dst": "C"}` is disk 2, from A to C.

use std::ops::Range;

use indexmap::IndexMap;
use memchr::{memchr_iter, memchr2};
use serde_json::Value;

use super::chars::last_word;
use super::labelled::{Part, move_of, part_named};
use super::peg_words::PegWords;
use super::sentences;
use super::written::{Flaw, Name, Written};

/// Returns the places of the innermost objects in `text`: pairs of braces with no others between
/// them.
pub fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = text.as_bytes();
    memchr_iter(b'{', bytes).filter_map(|start| {
        let end = start + 1 + memchr2(b'{', b'}', &bytes[start + 1..])?;
        (bytes[end] == b'}').then_some(start..end + 1)
    })
}

/// Reads the move in one `object`, which ends at the offset `end` of its line.
pub fn read(object: &str, pegs: &PegWords, end: usize) -> Option<Written> {
    let json = object.replace('\'', "\"");
    let Ok(fields) = serde_json::from_str::<IndexMap<String, Value>>(&json) else {
        return broken(&json, end);
    };
    let parts = Vec::from_iter(fields.keys().map(|key| part_named(key)));
    let cells = Vec::from_iter(fields.into_values().map(|value| match value {
        Value::String(text) => text,
        other => other.to_string(),
    }));
    move_of(&parts, &cells, pegs, end)
}

/// Returns a flawed move for an `object` that spans lines and has a move's keys, but is not valid
/// JSON.
///
/// On one line, other notations may read such an object or doubt it. Over several, nothing else
/// would see it.
fn broken(object: &str, end: usize) -> Option<Written> {
    let keys =
        object.rsplit(':').skip(1).map(|before| last_word(before.trim_end().trim_end_matches('"')));
    let has = |part| keys.clone().any(|key| part_named(key) == Some(part));
    let is_move = object.contains('\n') && has(Part::From) && has(Part::To);
    let flaw = Some(Flaw::BrokenObject);
    is_move.then(|| Written { flaw, ..Written::new(None, Name::default(), end) })
}

/// Whether `line` has a sentence with a move outside its objects. The objects are then only that
/// move's trace.
pub fn stand_beside_a_sentence(line: &str) -> bool {
    let mut outside = String::new();
    let mut start = 0;
    for span in spans(line) {
        outside += &line[start..span.start];
        start = span.end;
    }
    outside += &line[start..];
    sentences::count(&outside) > 0
}
