//! A JSON object with a puzzle and an answer.

use std::borrow::Cow;
use std::fmt;

use anyhow::{Result, anyhow};
use indexmap::IndexMap;
use serde::Serialize;
use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::json;
use super::path::step_into;
use crate::text::quote::excerpt;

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

    /// A `path` is a key, or else keys and list indexes joined by dots.
    pub fn at(&self, path: &str) -> Option<&'a RawValue> {
        if let Some(value) = self.0.get(path) {
            return Some(value);
        }
        let mut steps = path.split('.');
        let top = self.0.get(steps.next()?)?;
        steps.try_fold(*top, step_into)
    }

    pub fn listed_keys(&self) -> String {
        let keys = Vec::from_iter(self.0.keys().map(|key| excerpt(key, 0)));
        excerpt(&keys.join(", "), 0)
    }

    /// Only a `key` at the top level is left out.
    pub fn without(mut self, key: &str) -> Self {
        self.0.shift_remove(key);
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
