//! Where a record has its answer and its puzzle: under those names, or where `--key` says.

use std::borrow::Cow;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};

use super::json;
use super::record::Record;
use super::value::RecordValue;
use crate::puzzle::Options;
use crate::text::quote::excerpt;

/// `NAME=PATH`.
#[derive(Clone)]
pub struct KeyPath {
    name: String,
    path: String,
}

impl FromStr for KeyPath {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names = [&["answer", "disks"][..], &Options::NAMES].concat();
        let (name, path) = text.split_once('=').unwrap_or((text, ""));
        if !names.contains(&name) {
            let shown = excerpt(name, 0);
            return Err(format!("there is no key '{shown}'; use one of {}", names.join(", ")));
        }
        if path.is_empty() {
            return Err(format!("it has no path; write it like {name}=result.{name}"));
        }
        Ok(Self { name: name.to_owned(), path: path.to_owned() })
    }
}

/// Of several for one name, the last counts.
pub struct KeyPaths(pub Vec<KeyPath>);

impl KeyPaths {
    pub fn path<'s>(&'s self, name: &'s str) -> &'s str {
        self.given_path(name).unwrap_or(name)
    }

    fn given_path(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|key| key.name == name).map(|key| key.path.as_str())
    }

    /// Null is blank.
    pub fn answer<'a>(&self, record: &Record<'a>) -> Result<Cow<'a, str>> {
        let value = record.at(self.path("answer")).with_context(|| self.lacks("answer", record))?;
        Ok(if value.get() == "null" { Cow::default() } else { json::text(value) })
    }

    /// The value as the flag of this `name` takes it. `None` if it is null or absent, but a path
    /// that was given must be there: a slip in it would silently set another puzzle.
    pub fn flag(&self, name: &str, record: &Record) -> Result<Option<String>> {
        let Some(json) = record.at(self.path(name)) else {
            ensure!(self.given_path(name).is_none(), self.lacks(name, record));
            return Ok(None);
        };
        Ok(RecordValue::new(json, name)?.map(|value| value.flag(name)))
    }

    pub fn lacks(&self, name: &str, record: &Record) -> String {
        let place = self.given_path(name).map(|path| format!(" at {}", excerpt(path, 0)));
        format!(
            "there is no value for \"{name}\"{} (the keys are: {}); \
             say where it is with --key {name}=PATH",
            place.unwrap_or_default(),
            record.listed_keys()
        )
    }
}
