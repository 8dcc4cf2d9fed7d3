//! Turns a JSON value into text.

use std::borrow::Cow;

use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

/// How much of a string is decoded at once. `serde_json` takes up to three times that much memory.
const MOST_DECODED_BYTES: usize = 1 << 20;

/// A string's own text, or the compact JSON of any other value.
///
/// Layout and escapes make no difference: `[1, "\u00e9"]` gives `[1,"é"]`.
pub fn text(value: &RawValue) -> Cow<'_, str> {
    let json = value.get();
    if let Some(inside) = inside_quotes(json) {
        if !inside.contains('\\') {
            return inside.into();
        }
        let mut text = String::with_capacity(inside.len());
        text.extend(decoded_parts(inside));
        return text.into();
    }
    let mut text = String::with_capacity(json.len());
    let mut rest = json;
    while let Some(start) = rest.find('"') {
        let (inside, after) = first_string(&rest[start..]);
        text.extend(rest[..=start].split_ascii_whitespace());
        for part in decoded_parts(inside) {
            text.extend(inside_quotes(&Value::String(part).to_string()));
        }
        text.push('"');
        rest = after;
    }
    text.extend(rest.split_ascii_whitespace());
    text.into()
}

fn inside_quotes(json: &str) -> Option<&str> {
    json.strip_prefix('"')?.strip_suffix('"')
}

/// Splits valid `json` that starts with a string into that string's inside and what follows it.
fn first_string(json: &str) -> (&str, &str) {
    let first = Deserializer::from_str(json).into_iter::<&RawValue>().next();
    let string = first.and_then(Result::ok).expect("it was read as JSON").get();
    (&string[1..string.len() - 1], &json[string.len()..])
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
