//! Results as rows of CSV, for a spreadsheet.

use serde_json::Value;

use super::fields::Fields;
use crate::text::quote::escaped;

/// The columns of a result. They are its keys without `position`, which is long and of no use in a
/// cell.
const COLUMNS: [&str; 12] = [
    "file",
    "verdict",
    "moves",
    "minimum",
    "remaining",
    "line",
    "reason",
    "skipped",
    "error",
    "detour",
    "passed",
    "comment",
];
/// The signs that make a spreadsheet run a text as a formula, if the text starts with one.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A cell's text, which holds no control character and cannot run as a formula. The default is
/// empty.
#[derive(Default)]
pub struct Cell(String);

impl Cell {
    pub fn text(text: &str) -> Self {
        let text = guarded_after_semicolons(&escaped(text));
        let after_sign = text.trim_start().strip_prefix(FORMULA_STARTS);
        let may_run = after_sign.is_some_and(|rest| !rest.is_empty());
        Self(if may_run { format!("'{text}") } else { text })
    }

    /// Makes a cell for JSON that is no string, such as a number, which may keep its minus sign.
    pub fn json(json: impl ToString) -> Self {
        Self(guarded_after_semicolons(&escaped(&json.to_string())))
    }

    fn of(value: &Value) -> Self {
        match value {
            Value::Null => Self::default(),
            Value::String(text) => Self::text(text),
            other => Self::json(other),
        }
    }
}

/// Puts a `'` after each `;` that a formula's sign follows.
///
/// Many spreadsheets split at a `;`, whatever is quoted. What follows it runs on into the next
/// cells there, so even a lone sign needs the guard.
fn guarded_after_semicolons(text: &str) -> String {
    let mut pieces = text.split(';');
    let mut guarded = String::from_iter(pieces.next());
    for piece in pieces {
        let start = piece.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        guarded += if start.starts_with(FORMULA_STARTS) { ";'" } else { ";" };
        guarded += piece;
    }
    guarded
}

/// The names of a result's columns, between those that come `before` and `after` them.
pub fn csv_header(before: &[&str], after: &[&str]) -> Vec<u8> {
    row([before, &COLUMNS, after].concat().into_iter().map(Cell::text))
}

pub fn csv_row(before: Vec<Cell>, fields: &Fields, after: Vec<Cell>) -> Vec<u8> {
    let values = serde_json::to_value(fields).expect("it has no map");
    let cells = COLUMNS.map(|key| Cell::of(&values[key]));
    row(before.into_iter().chain(cells).chain(after))
}

fn row(cells: impl Iterator<Item = Cell>) -> Vec<u8> {
    // Some spreadsheets split at a `;`. The writer quotes any cell that holds its comment sign.
    let mut writer = csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
    writer.write_record(cells.map(|Cell(text)| text)).expect("it writes to memory");
    writer.into_inner().expect("it writes to memory")
}
