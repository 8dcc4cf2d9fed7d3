//! JSON values as text, and the words for JSON that cannot be read.
//!
//! A value may have 256 MiB, so none is copied more than once.

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};

use anyhow::{Error, anyhow};
use serde::Serialize;
use serde_json::ser::Formatter;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Serializer, Value};

use crate::text::quote::excerpt;

/// `serde_json` takes up to three times a string's size to decode it.
const MOST_DECODED_BYTES: usize = 1 << 20;

/// A string's own text. Any other value gives its JSON, the same however that was laid out or
/// escaped.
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
    for mut rest in without_layout(json) {
        while let Some(start) = rest.find('"') {
            let (inside, after) = first_string(&rest[start..]);
            text += &rest[..=start];
            for part in decoded_parts(inside) {
                text.extend(inside_quotes(&Value::String(part).to_string()));
            }
            text.push('"');
            rest = after;
        }
        text += rest;
    }
    text.into()
}

fn inside_quotes(json: &str) -> Option<&str> {
    json.strip_prefix('"')?.strip_suffix('"')
}

/// The inside of the string that valid `json` starts with, and what follows it.
fn first_string(json: &str) -> (&str, &str) {
    let first = Deserializer::from_str(json).into_iter::<&RawValue>().next();
    let string = first.and_then(Result::ok).expect("it was read as JSON").get();
    (&string[1..string.len() - 1], &json[string.len()..])
}

/// The text that the `inside` of a string stands for.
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

/// No string has a line end, so these pieces lose nothing else.
fn without_layout(json: &str) -> impl Iterator<Item = &str> {
    json.split(['\n', '\r']).map(str::trim)
}

/// Writes `value` as one line, however the raw JSON in it is laid out.
pub fn write_line(output: impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    value.serialize(&mut Serializer::with_formatter(&mut output, OneLine))?;
    output.write_all(b"\n")?;
    output.flush()
}

struct OneLine;

impl Formatter for OneLine {
    fn write_raw_fragment<W: Write + ?Sized>(
        &mut self,
        output: &mut W,
        json: &str,
    ) -> io::Result<()> {
        without_layout(json).try_for_each(|piece| output.write_all(piece.as_bytes()))
    }
}

/// For an `error` in a record's `json`, which starts on `first_line` of its file.
pub fn not_valid(json: &str, first_line: u64, error: &serde_json::Error) -> Error {
    let lines_before = error.line().saturating_sub(1);
    let line = json.lines().nth(lines_before).unwrap_or_default();
    let column = error.column();
    let message = error.to_string();
    // The parser counts lines of its own, which are not the file's.
    let (cause, _) = message.split_once(" at line ").unwrap_or_default();
    if error.is_data() {
        return anyhow!("{cause}");
    }
    let place = if lines_before == 0 {
        format!("column {column}")
    } else {
        format!("line {}, column {column}", first_line + lines_before as u64)
    };
    anyhow!("'{}' is not valid JSON: {cause} at {place}", around(line, column))
}

fn around(line: &str, column: usize) -> String {
    let offset = (0..column.min(line.len())).rfind(|&offset| line.is_char_boundary(offset));
    excerpt(line, offset.unwrap_or(0))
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
