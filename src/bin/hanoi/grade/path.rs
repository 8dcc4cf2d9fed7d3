//! Steps into a JSON value by a key or a list's index, and holds nothing that it passes.

use std::fmt;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::json;

pub fn step_into<'a>(value: &'a RawValue, step: &str) -> Option<&'a RawValue> {
    if !value.get().starts_with(['{', '[']) {
        return None;
    }
    let mut parser = serde_json::Deserializer::from_str(value.get());
    parser.deserialize_any(Step(step)).expect("it was read as JSON")
}

struct Step<'s>(&'s str);

impl<'a> Visitor<'a> for Step<'_> {
    type Value = Option<&'a RawValue>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object or a list")
    }

    /// Of a key that is repeated, the last value counts, as at a record's top level.
    fn visit_map<M: MapAccess<'a>>(self, mut entries: M) -> Result<Self::Value, M::Error> {
        let mut found = None;
        while let Some((key, value)) = entries.next_entry()? {
            if json::text(key) == self.0 {
                found = Some(value);
            }
        }
        Ok(found)
    }

    fn visit_seq<S: SeqAccess<'a>>(self, mut items: S) -> Result<Self::Value, S::Error> {
        let wanted: Option<usize> = self.0.parse().ok();
        let mut found = None;
        let mut index = 0;
        while let Some(item) = items.next_element()? {
            if wanted == Some(index) {
                found = Some(item);
            }
            index += 1;
        }
        Ok(found)
    }
}
