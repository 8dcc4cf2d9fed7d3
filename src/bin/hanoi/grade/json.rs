//! JSON values as text, and the words for JSON that cannot be read.

use std::borrow::Cow;

use anyhow::{Error, Result, anyhow};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use crate::text::quote::excerpt;

const HALF_A_PAIR: &str = "an escape is half of a surrogate pair, as where a text was cut inside \
                           an emoji; remove that escape";

/// A string's own text. Any other value gives its JSON, the same however that was laid out or
/// escaped.
pub fn text(value: &RawValue) -> Result<Cow<'_, str>> {
    let json = value.get();
    if json.starts_with('"') {
        let (string, _) = first_string(json)?;
        return Ok(string.into());
    }
    if !json.contains('\\') {
        return Ok(on_one_line(json));
    }
    let mut plain = String::new();
    let json = on_one_line(json);
    let mut rest = &*json;
    while let Some(start) = rest.find('"') {
        let (string, after) = first_string(&rest[start..])?;
        plain += &rest[..start];
        plain += &Value::String(string).to_string();
        rest = after;
    }
    Ok((plain + rest).into())
}

/// No string has a line end, so only layout is lost.
pub fn on_one_line(json: &str) -> Cow<'_, str> {
    if memchr::memchr2(b'\n', b'\r', json.as_bytes()).is_none() {
        return json.into();
    }
    json.split(['\n', '\r']).map(str::trim).collect()
}

/// The string that valid `json` starts with, and what follows it.
fn first_string(json: &str) -> Result<(String, &str)> {
    let mut strings = Deserializer::from_str(json).into_iter();
    match strings.next().expect("it starts with a quote") {
        Ok(string) => Ok((string, &json[strings.byte_offset()..])),
        // That is all that the grammar allows and a text cannot hold.
        Err(error) => Err(anyhow!("in '{}', {HALF_A_PAIR}", around(json, error.column()))),
    }
}

/// For an `error` in a record's `json`, which starts on `first_line` of its file.
pub fn not_valid(json: &str, first_line: u64, error: &serde_json::Error) -> Error {
    let lines_before = error.line().saturating_sub(1);
    let line = json.lines().nth(lines_before).unwrap_or_default();
    let column = error.column();
    let from_the_fault = line.get(column.saturating_sub(1)..).unwrap_or_default();
    let number = ["NaN", "Infinity"].into_iter().find(|name| from_the_fault.starts_with(name));
    let message = error.to_string();
    // The parser counts lines of its own, which are not the file's.
    let (cause, _) = message.split_once(" at line ").unwrap_or_default();
    if error.is_data() {
        return anyhow!("{cause}");
    }
    let cause = if let Some(name) = number {
        format!("it has no {name}; write null instead")
    } else if cause.ends_with("hex escape") {
        HALF_A_PAIR.to_owned()
    } else if lines_before == 0 {
        format!("{cause} at column {column}")
    } else {
        format!("{cause} at line {}, column {column}", first_line + lines_before as u64)
    };
    anyhow!("'{}' is not valid JSON: {cause}", around(line, column))
}

fn around(line: &str, column: usize) -> String {
    let offset = (0..column.min(line.len())).rfind(|&offset| line.is_char_boundary(offset));
    excerpt(line, offset.unwrap_or(0))
}
