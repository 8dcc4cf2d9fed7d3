//! The message for a record that is not valid JSON.

use anyhow::{Error, anyhow};

use crate::text::quote::excerpt;

/// Words an `error` in a record's `json`, which starts on `first_line` of its file.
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

/// The part of `line` around this `column`, short enough for a message.
fn around(line: &str, column: usize) -> String {
    let offset = (0..column.min(line.len())).rfind(|&offset| line.is_char_boundary(offset));
    excerpt(line, offset.unwrap_or(0))
}
