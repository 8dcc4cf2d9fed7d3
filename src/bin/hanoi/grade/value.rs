//! A value in a record, as a puzzle's option or a group's label.

use anyhow::{Result, ensure};
use serde_json::value::RawValue;

use super::json;
use crate::check::report::Cell;
use crate::text::quote::excerpt;

/// Far more than a position of the most disks takes. A list costs many times its text.
const MOST_BYTES: usize = 4 << 20;

/// It is short enough to copy, and not null.
#[derive(Clone, Copy)]
pub struct RecordValue<'a>(&'a RawValue);

impl<'a> RecordValue<'a> {
    /// `None` for null. A message calls it by its `key`.
    pub fn new(json: &'a RawValue, key: &str) -> Result<Option<Self>> {
        ensure!(
            json.get().len() <= MOST_BYTES,
            "cannot read \"{}\": its value has over 4 MiB, as only an answer may",
            excerpt(key, 0)
        );
        Ok((json.get() != "null").then_some(Self(json)))
    }

    /// A string's own text, or the JSON text of anything else.
    pub fn text(self) -> String {
        json::text(self.0).into()
    }

    /// The same for a spreadsheet, which must tell a number from a text.
    pub fn cell(self) -> Cell {
        let is_a_string = self.0.get().starts_with('"');
        if is_a_string { Cell::text(&self.text()) } else { Cell::json(self.text()) }
    }

    /// As the flag of this `name` takes it: `["a", "b", "c"]` is `a,b,c`, `3.0` is `3`, and the
    /// moves to forbid may be pairs.
    pub fn flag(self, name: &str) -> String {
        self.joined(if name == "forbid" { &[",", "-"] } else { &[","] })
    }

    /// Lists are joined by the `joints`, from the outermost. One with no joint left stays JSON.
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
