//! Finds a record's answer and its puzzle's options: under their names, or where `--key` says.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, anyhow};

use super::path::DeadEnd;
use super::record::Record;
use super::reply;
use super::value::RecordValue;
use crate::check::Style;
use crate::puzzle::{Options, Task};
use crate::text::quote::excerpt;

/// The name of a record's answer.
pub const ANSWER: &str = "answer";
/// The name of a record's number of disks.
pub const DISKS: &str = "disks";

/// A value of `--key`, which is written `NAME=PATH`.
#[derive(Clone)]
pub struct KeyPath {
    name: String,
    path: String,
}

impl FromStr for KeyPath {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names = [&[ANSWER, DISKS][..], &Options::NAMES].concat();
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

/// The error for a record that has nothing at a value's path.
#[derive(Debug)]
pub struct Missing {
    /// The value's name, such as `answer`.
    pub name: &'static str,
    message: String,
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Missing {}

/// All the values of `--key`. Of several for one name, the last counts.
pub struct KeyPaths(pub Vec<KeyPath>);

impl KeyPaths {
    pub fn path<'s>(&'s self, name: &'s str) -> &'s str {
        self.given_path(name).unwrap_or(name)
    }

    fn given_path(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|key| key.name == name).map(|key| key.path.as_str())
    }

    /// The text of the record's answer, which is to be judged for this `task` in this `style`.
    pub fn answer<'a>(
        &self,
        record: &Record<'a>,
        task: &Task,
        style: &Style,
    ) -> Result<Cow<'a, str>, Missing> {
        let path = self.path(ANSWER);
        let missing = |dead_end| self.missing(ANSWER, &dead_end);
        let value = record.answer_at(path).map_err(missing)?;
        let text = reply::text_of(value, task, style);
        text.map_err(|obstacle| missing(DeadEnd::at(value, path, obstacle)))
    }

    /// The record's value for `name`, as its flag takes it, unless the value is null or absent.
    ///
    /// A path that was given must be there, or the error is [`Missing`]. A slip in the path would
    /// otherwise set another puzzle unnoticed.
    pub fn flag(&self, name: &'static str, record: &Record) -> Result<Option<String>> {
        match record.at(self.path(name)) {
            Ok(json) => Ok(RecordValue::new(json, name)?.map(|value| value.flag(name))),
            Err(_) if self.given_path(name).is_none() => Ok(None),
            Err(dead_end) => Err(self.missing(name, &dead_end).into()),
        }
    }

    /// The error for a record whose number of disks is null or absent.
    pub fn no_disks(&self, record: &Record) -> Error {
        let path = self.path(DISKS);
        let cause = match record.at(path) {
            Ok(_) => format!("\"{}\" is null", excerpt(path, 0)),
            Err(dead_end) => self.missing(DISKS, &dead_end).message,
        };
        anyhow!("{cause}; --disks N gives it for all such records")
    }

    fn missing(&self, name: &'static str, dead_end: &DeadEnd) -> Missing {
        let message = match self.given_path(name) {
            Some(path) => format!("there is no \"{name}\" at {}: {dead_end}", excerpt(path, 0)),
            None => format!("{dead_end}; say where it is with --key {name}=PATH"),
        };
        Missing { name, message }
    }
}
