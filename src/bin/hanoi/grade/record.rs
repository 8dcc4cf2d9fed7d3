//! A JSON object with a puzzle and an answer.

use std::borrow::Cow;
use std::fmt;

use anyhow::{Result, anyhow, ensure};
use indexmap::IndexMap;
use serde::Serialize;
use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::json;
use crate::check::report::Cell;
use crate::text::quote::excerpt;

/// Far more than a position of the most disks takes. A list costs many times its text.
const MOST_VALUE_BYTES: usize = 4 << 20;
/// Each key costs far more memory than its text.
const MOST_KEYS: usize = 100_000;

/// Its keys keep their order and its values their text, so that an id of any length comes back.
#[derive(Serialize)]
pub struct Record<'a>(IndexMap<Cow<'a, str>, &'a RawValue>);

impl<'a> Record<'a> {
    /// `bytes` start on this `line` of their file.
    pub fn parse(bytes: &'a [u8], line: u64) -> Result<Self> {
        // Guessing would alter the record, and could make two groups one.
        let text = str::from_utf8(bytes).map_err(|error| {
            anyhow!("byte {} is not UTF-8; save the file as UTF-8", error.valid_up_to() + 1)
        })?;
        serde_json::from_str(text).map_err(|error| json::not_valid(text, line, &error))
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// A string's own text, or the JSON text of anything else. `None` if it is absent or null.
    pub fn text(&self, key: &str) -> Result<Option<Cow<'a, str>>> {
        Ok(self.short_value(key)?.map(json::text))
    }

    /// The same for a spreadsheet, which must tell a number from a text.
    pub fn cell(&self, key: &str) -> Result<Cell> {
        let Some(value) = self.short_value(key)? else { return Ok(Cell::default()) };
        let is_a_string = value.get().starts_with('"');
        let text = json::text(value);
        Ok(if is_a_string { Cell::text(&text) } else { Cell::json(text) })
    }

    pub fn answer(&self) -> Result<Cow<'a, str>> {
        ensure!(self.has("answer"), self.lacks("answer"));
        Ok(self.value("answer").map(json::text).unwrap_or_default())
    }

    /// The value as a flag takes it: `["a", "b", "c"]` is `a,b,c`, `3.0` is `3`, and the moves to
    /// forbid may be pairs.
    pub fn flag(&self, key: &str) -> Result<Option<String>> {
        let joints: &[&str] = if key == "forbid" { &[",", "-"] } else { &[","] };
        Ok(self.short_value(key)?.map(|value| flag(value, joints)))
    }

    fn value(&self, key: &str) -> Option<&'a RawValue> {
        self.0.get(key).copied().filter(|value| value.get() != "null")
    }

    fn short_value(&self, key: &str) -> Result<Option<&'a RawValue>> {
        let value = self.value(key);
        let is_short = value.is_none_or(|value| value.get().len() <= MOST_VALUE_BYTES);
        ensure!(is_short, "cannot read \"{key}\": its value has over 4 MiB, as only an answer may");
        Ok(value)
    }

    pub fn lacks(&self, key: &str) -> String {
        format!(
            "there is no value for \"{key}\" (the keys are: {}); \
             give one, as with `jq -c '.{key} = .OTHER'`",
            self.listed_keys()
        )
    }

    pub fn listed_keys(&self) -> String {
        let keys = Vec::from_iter(self.0.keys().map(|key| excerpt(key, 0)));
        excerpt(&keys.join(", "), 0)
    }

    pub fn without_answer(mut self) -> Self {
        self.0.shift_remove("answer");
        self
    }
}

impl<'a> Deserialize<'a> for Record<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(IndexMap::new()))
    }
}

impl<'a> Visitor<'a> for Record<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut entries: M) -> Result<Self, M::Error> {
        for _ in 0..=MOST_KEYS {
            let Some((key, value)) = entries.next_entry()? else { return Ok(self) };
            self.0.insert(json::text(key), value);
        }
        Err(de::Error::custom("the record has over 100,000 keys; put them under one"))
    }
}

/// Lists are joined by the `joints`, from the outermost. One with no joint left stays JSON.
fn flag(value: &RawValue, joints: &[&str]) -> String {
    if let Some((joint, inner_joints)) = joints.split_first()
        && let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(value.get())
    {
        let is_nested = items.iter().any(|item| item.get().starts_with('['));
        let is_too_deep = is_nested && inner_joints.is_empty();
        if !is_too_deep {
            let words = items.into_iter().map(|item| flag(item, inner_joints));
            return Vec::from_iter(words).join(joint);
        }
    }
    if let Some(whole_number) = value.get().strip_suffix(".0") {
        return whole_number.to_owned();
    }
    json::text(value).into()
}
