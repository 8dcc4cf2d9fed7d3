//! A JSON object with a puzzle and an answer.

use std::fmt;

use anyhow::{Result, anyhow};
use serde::Serialize;
use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::json;
use super::node::{Entries, Node};
use super::path::{DeadEnd, Drafts, follow};

/// The most keys at a record's top level. Each key costs far more memory than its text.
const MOST_KEYS: usize = 100_000;

/// A record, as its top-level keys and their values.
///
/// The keys keep their order and the values keep their text, so that `--json` gives back even an id
/// of any length.
#[derive(Serialize)]
pub struct Record<'a>(Entries<'a>);

impl<'a> Record<'a> {
    /// Parses a record from its `bytes`, which start on this `line` of their file.
    pub fn parse(bytes: &'a [u8], line: u64) -> Result<Self> {
        // Guessing the encoding would alter the record, and could make two groups one.
        let text = str::from_utf8(bytes).map_err(|error| {
            anyhow!("byte {} is not UTF-8; save the file as UTF-8", error.valid_up_to() + 1)
        })?;
        serde_json::from_str(text).map_err(|error| json::not_valid(text, line, &error))
    }

    /// Finds the value at `path`, such as `reply.choices.0.text`.
    pub fn at<'r>(&'r self, path: &'r str) -> Result<&'a RawValue, DeadEnd<'r, 'a>> {
        follow(Node::Record(&self.0), path, Drafts::Entered)
    }

    /// Finds the value at `path`, unless the value is a draft or stands in one.
    pub fn answer_at<'r>(&'r self, path: &'r str) -> Result<&'a RawValue, DeadEnd<'r, 'a>> {
        follow(Node::Record(&self.0), path, Drafts::Refused)
    }

    /// Returns the record without this top-level `key`.
    pub fn without(mut self, key: &str) -> Self {
        self.0.shift_remove(key);
        self
    }
}

impl<'a> Deserialize<'a> for Record<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Entries::new()))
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
