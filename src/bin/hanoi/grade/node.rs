//! Looks into a JSON object or list, and holds nothing that it passes.

use std::borrow::Cow;
use std::fmt;

use indexmap::IndexMap;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::json;
use crate::text::quote::excerpt;
use crate::text::words::counted;

/// How much of a list of keys is gathered for a message. This is more than the message shows.
const MOST_LISTED_BYTES: usize = 1000;

/// A record's keys in their order, each with its value.
pub type Entries<'a> = IndexMap<Cow<'a, str>, &'a RawValue>;

/// A place that a path can lead through.
#[derive(Clone, Copy)]
pub enum Node<'r, 'a> {
    /// A whole record, whose keys have been parsed already.
    Record(&'r Entries<'a>),
    /// Any value inside a record.
    Value(&'a RawValue),
}

/// What a value is found by in the object or list that holds it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label<'k> {
    Key(&'k str),
    Index(usize),
}

/// Writes the label as a step of a path, for a message.
impl fmt::Display for Label<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => f.write_str(&excerpt(key, 0)),
            Self::Index(index) => index.fmt(f),
        }
    }
}

impl<'a> Node<'_, 'a> {
    /// Calls `visit` with each value in an object or a list, in order. Other nodes hold none.
    pub fn for_each_child(self, mut visit: impl FnMut(Label, &'a RawValue)) {
        match self {
            Self::Record(entries) => {
                for (key, value) in entries {
                    visit(Label::Key(key), value);
                }
            }
            Self::Value(value) if value.get().starts_with(['{', '[']) => {
                let mut parser = serde_json::Deserializer::from_str(value.get());
                parser.deserialize_any(ChildVisitor(visit)).expect("it was read as JSON");
            }
            Self::Value(_) => {}
        }
    }

    /// Calls `visit` with each item of a list, in order. Other nodes hold none.
    pub fn for_each_item(self, mut visit: impl FnMut(&'a RawValue)) {
        self.for_each_child(|label, child| {
            if let Label::Index(_) = label {
                visit(child);
            }
        });
    }

    /// An object's value for this `key`. Of a key that is repeated, the last value counts.
    pub fn field(self, key: &str) -> Option<&'a RawValue> {
        let mut found = None;
        self.for_each_child(|label, child| {
            if label == Label::Key(key) {
                found = Some(child);
            }
        });
        found
    }

    /// Says what the node holds, as in `its keys are: id, text` or `it is null`.
    pub fn contents(self) -> String {
        let mut keys = String::new();
        let mut items = 0;
        self.for_each_child(|label, _| match label {
            Label::Key(key) if keys.len() < MOST_LISTED_BYTES => {
                keys += &excerpt(key, 0);
                keys += ", ";
            }
            Label::Key(_) => {}
            Label::Index(_) => items += 1,
        });
        if let Some(keys) = keys.strip_suffix(", ") {
            return format!("its keys are: {}", excerpt(keys, 0));
        }
        match self {
            Self::Record(_) => "it is empty".to_owned(),
            Self::Value(_) if items > 0 => format!("it is a list of {}", counted(items, "item")),
            Self::Value(value) => format!("it is {}", excerpt(value.get(), 0)),
        }
    }
}

/// Hands each value that the parser meets in an object or a list to a function.
struct ChildVisitor<F>(F);

impl<'a, F: FnMut(Label, &'a RawValue)> Visitor<'a> for ChildVisitor<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object or a list")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut entries: M) -> Result<(), M::Error> {
        while let Some((key, value)) = entries.next_entry()? {
            self.0(Label::Key(&json::text(key)), value);
        }
        Ok(())
    }

    fn visit_seq<S: SeqAccess<'a>>(mut self, mut items: S) -> Result<(), S::Error> {
        let mut index = 0;
        while let Some(item) = items.next_element()? {
            self.0(Label::Index(index), item);
            index += 1;
        }
        Ok(())
    }
}
