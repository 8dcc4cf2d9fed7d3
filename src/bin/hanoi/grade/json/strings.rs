//! Finds the strings in a JSON value, at any depth.
//!
//! Each search takes one pass, where opening each level in turn would take one pass for each level.

use serde::Deserialize;
use serde_json::Deserializer;
use serde_json::value::RawValue;

/// Returns each key in `value` that has a string, with that string.
pub fn string_fields(value: &RawValue) -> impl Iterator<Item = (&RawValue, &RawValue)> {
    let mut rest = value.get();
    let mut previous: Option<&RawValue> = None;
    std::iter::from_fn(move || {
        loop {
            let (between, string, after) = split_at_string(rest)?;
            rest = after;
            if let Some(key) = previous.replace(string)
                && between.trim() == ":"
            {
                return Some((key, string));
            }
        }
    })
}

/// Returns the strings in `value` that are no keys. All that stands under a key that `is_skipped`
/// is left out.
pub fn strings_in(
    value: &RawValue,
    is_skipped: impl Fn(&RawValue) -> bool,
) -> impl Iterator<Item = &RawValue> {
    let mut rest = value.get();
    std::iter::from_fn(move || {
        loop {
            let (_, string, after) = split_at_string(rest)?;
            rest = after;
            let Some(after_key) = rest.trim_start().strip_prefix(':') else { return Some(string) };
            if is_skipped(string) {
                (_, rest) = split_after_value(after_key.trim_start());
            }
        }
    })
}

/// Splits a stretch of valid `json` around its first string. The stretch must not start inside one.
pub fn split_at_string(json: &str) -> Option<(&str, &RawValue, &str)> {
    let (before, onwards) = json.split_at(json.find('"')?);
    let (string, after) = split_after_value(onwards);
    Some((before, string, after))
}

/// Splits a stretch of valid `json` after the value that it starts with.
fn split_after_value(json: &str) -> (&RawValue, &str) {
    let mut parser = Deserializer::from_str(json);
    let value = <&RawValue>::deserialize(&mut parser).expect("it was read as JSON");
    (value, &json[value.get().len()..])
}
