//! Results as rows of CSV, for a spreadsheet.

use super::fields::{Datum, KEYS, values};
use crate::check::{Outcome, Task};

/// It is long, and of no use in a cell.
const LEFT_OUT: &str = "position";
/// A spreadsheet runs a text that starts with one of these.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// `first` names the columns that come before the result's.
pub fn csv_header(first: &[String]) -> Vec<u8> {
    row(first.iter().map(Datum::text).collect(), KEYS.map(Datum::text))
}

pub fn csv_row(first: Vec<Datum>, file: &str, outcome: &Outcome, task: &Task) -> Vec<u8> {
    row(first, values(file, outcome, task))
}

fn row(mut data: Vec<Datum>, result: [Datum; KEYS.len()]) -> Vec<u8> {
    for (key, datum) in KEYS.into_iter().zip(result) {
        if key != LEFT_OUT {
            data.push(datum);
        }
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(data.into_iter().map(cell)).expect("it writes to memory");
    writer.into_inner().expect("it writes to memory")
}

fn cell(datum: Datum) -> String {
    match datum {
        Datum::Null => String::new(),
        Datum::Text(text) if text.starts_with(FORMULA_STARTS) => format!("'{text}"),
        Datum::Text(text) | Datum::Json(text) => text,
    }
}
