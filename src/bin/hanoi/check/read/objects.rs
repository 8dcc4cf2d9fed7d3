//! Moves as JSON objects, which may also have Python's single quotes.

use std::ops::Range;

use indexmap::IndexMap;
use memchr::{memchr_iter, memchr2};
use serde_json::Value;

use super::labelled::{move_of, part_named};
use super::peg_words::PegWords;
use super::sentences;
use super::written::Written;

/// Where `text` has braces with no others between them.
pub fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = text.as_bytes();
    memchr_iter(b'{', bytes).filter_map(|start| {
        let end = start + 1 + memchr2(b'{', b'}', &bytes[start + 1..])?;
        (bytes[end] == b'}').then_some(start..end + 1)
    })
}

/// The object ends at the offset `end` of its line.
pub fn read(object: &str, pegs: &PegWords, end: usize) -> Option<Written> {
    let fields: IndexMap<String, Value> = serde_json::from_str(&object.replace('\'', "\"")).ok()?;
    let parts = Vec::from_iter(fields.keys().map(|key| part_named(key)));
    let cells = Vec::from_iter(fields.into_values().map(|value| match value {
        Value::String(text) => text,
        other => other.to_string(),
    }));
    move_of(&parts, &cells, pegs, end)
}

/// An object beside a sentence with a move is that move's trace.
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
