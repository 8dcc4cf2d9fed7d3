//! Turns a JSON value into text.

use std::borrow::Cow;

use serde_json::Value;
use serde_json::value::RawValue;

use super::strings::split_at_string;

/// How much of a string is decoded at once. `serde_json` takes up to three times that much memory.
const MOST_DECODED_BYTES: usize = 1 << 20;

pub fn is_null(value: &RawValue) -> bool {
    value.get() == "null"
}

/// Whether `value` is null, `""` or `[]`.
pub fn is_empty(value: &RawValue) -> bool {
    let items = value.get().strip_prefix('[');
    let is_empty_list = items.is_some_and(|items| items.trim_start() == "]");
    is_null(value) || value.get() == r#""""# || is_empty_list
}

pub fn is_string(value: &RawValue) -> bool {
    value.get().starts_with('"')
}

/// A string's own text, or the compact JSON of any other value.
///
/// Layout and escapes make no difference: `[1, "\u00e9"]` gives `[1,"é"]`.
pub fn text(value: &RawValue) -> Cow<'_, str> {
    let json = value.get();
    if is_string(value) && !json.contains('\\') {
        return inside_quotes(json).into();
    }
    let mut text = String::with_capacity(json.len());
    if is_string(value) {
        append_string(&mut text, value);
    } else {
        append_compact(&mut text, json);
    }
    text.into()
}

/// Adds the own text of a JSON `string` to `text`.
pub fn append_string(text: &mut String, string: &RawValue) {
    text.extend(decoded_parts(inside_quotes(string.get())));
}

fn append_compact(text: &mut String, mut json: &str) {
    while let Some((before, string, after)) = split_at_string(json) {
        text.extend(before.split_ascii_whitespace());
        text.push('"');
        for part in decoded_parts(inside_quotes(string.get())) {
            text.push_str(inside_quotes(&Value::String(part).to_string()));
        }
        text.push('"');
        json = after;
    }
    text.extend(json.split_ascii_whitespace());
}

fn inside_quotes(string: &str) -> &str {
    &string[1..string.len() - 1]
}

/// Decodes the `inside` of a JSON string, a part at a time.
fn decoded_parts(mut inside: &str) -> impl Iterator<Item = String> {
    std::iter::from_fn(move || {
        // A part that ends inside a character or an escape does not parse.
        let mut ends = (1..=inside.len().min(MOST_DECODED_BYTES)).rev();
        ends.find_map(|end| {
            let (part, rest) = inside.split_at_checked(end)?;
            let decoded = serde_json::from_str(&format!("\"{part}\"")).ok()?;
            inside = rest;
            Some(decoded)
        })
    })
}

#[test]
fn a_long_string_is_decoded_whole_wherever_its_parts_end() {
    for shift in 0..22 {
        let padding = "x".repeat(MOST_DECODED_BYTES - shift);
        let json = format!(r#""{padding}é\\\"\ud83d\ude00\n""#);
        let value: &RawValue = serde_json::from_str(&json).unwrap();
        assert!(text(value) == format!("{padding}é\\\"😀\n"), "{shift}");
    }
}
