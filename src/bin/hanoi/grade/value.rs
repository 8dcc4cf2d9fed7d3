//! Reads a value in a record as a puzzle's option or a group's label.

use anyhow::{Result, ensure};
use serde_json::value::RawValue;

use super::json;
use crate::check::report::Cell;
use crate::text::quote::excerpt;

/// The largest size of such a value. It is far more than a position of the most disks takes. There
/// is a limit because a parsed list takes many times the memory of its text.
const MOST_BYTES: usize = 4 << 20;

/// A record's value for a puzzle option or a group. It is never null, and has at most 4 MiB.
#[derive(Clone, Copy)]
pub struct RecordValue<'a>(&'a RawValue);

impl<'a> RecordValue<'a> {
    /// Checks the size of `json`, and returns `None` if it is null. An error names the value by its
    /// `key`.
    pub fn new(json: &'a RawValue, key: &str) -> Result<Option<Self>> {
        ensure!(
            json.get().len() <= MOST_BYTES,
            "cannot read \"{}\": its value has over 4 MiB, as only an answer may",
            excerpt(key, 0)
        );
        Ok((!json::is_null(json)).then_some(Self(json)))
    }

    /// A string's own text, or the JSON text of anything else.
    pub fn text(self) -> String {
        json::text(self.0).into()
    }

    /// The value as a spreadsheet's cell, which tells a number from a text.
    pub fn cell(self) -> Cell {
        if json::is_string(self.0) { Cell::text(&self.text()) } else { Cell::json(self.text()) }
    }

    /// The value as the flag of this `name` takes it.
    ///
    /// `["a", "b", "c"]` gives `a,b,c`, and `3.0` gives `3`. For `forbid`, `[["A", "C"]]` gives
    /// `A-C`.
    pub fn flag(self, name: &str) -> String {
        self.joined(if name == "forbid" { &[",", "-"] } else { &[","] })
    }

    /// The value as text, with the items of lists joined by the `joints`, from the outermost list
    /// in.
    ///
    /// A list that is nested deeper than there are joints stays JSON.
    fn joined(self, joints: &[&str]) -> String {
        if let Some((joint, inner_joints)) = joints.split_first()
            && let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(self.0.get())
        {
            let is_nested = items.iter().any(|item| item.get().starts_with('['));
            let is_too_deep = is_nested && inner_joints.is_empty();
            if !is_too_deep {
                let words = items.into_iter().map(|item| RecordValue(item).joined(inner_joints));
                return Vec::from_iter(words).join(joint);
            }
        }
        match self.0.get().strip_suffix(".0") {
            Some(whole_number) => whole_number.to_owned(),
            None => self.text(),
        }
    }
}
