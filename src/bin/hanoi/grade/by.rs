//! The paths that results are grouped by.

use anyhow::Result;

use super::record::Record;
use super::value::RecordValue;
use crate::check::report::Cell;
use crate::text::quote::excerpt;

/// This path gives the file's name, unless the record has such a key.
const FILE: &str = "file";

/// A record's value at each path, where it has one.
pub type Labels = Box<[Option<String>]>;

pub struct By {
    pub paths: Vec<String>,
    /// Those that no record has had so far.
    unmet: Vec<String>,
    /// The keys of the first record, as a message lists them.
    first_keys: Option<String>,
}

impl By {
    pub fn new(paths: Vec<String>) -> Self {
        let unmet = paths.iter().filter(|&path| path != FILE).cloned().collect();
        Self { paths, unmet, first_keys: None }
    }

    pub fn meet(&mut self, record: &Record) {
        self.unmet.retain(|path| record.at(path).is_none());
        self.first_keys.get_or_insert_with(|| record.listed_keys());
    }

    pub fn labels(&self, record: &Record, file: &str) -> Result<Labels> {
        let label = |path: &String| match record.at(path) {
            Some(json) => Ok(RecordValue::new(json, path)?.map(RecordValue::text)),
            None => Ok((path == FILE).then(|| file.to_owned())),
        };
        self.paths.iter().map(label).collect()
    }

    pub fn cells(&self, record: &Record, file: &str) -> Result<Vec<Cell>> {
        let cell = |path: &String| match record.at(path) {
            Some(json) => {
                Ok(RecordValue::new(json, path)?.map(RecordValue::cell).unwrap_or_default())
            }
            None if path == FILE => Ok(Cell::text(file)),
            None => Ok(Cell::default()),
        };
        self.paths.iter().map(cell).collect()
    }

    /// One for each key that no record has, which is most likely a slip.
    pub fn warnings(&self) -> Vec<String> {
        let Some(first_keys) = &self.first_keys else { return Vec::new() };
        let warning = |key: &String| {
            let key = excerpt(key, 0);
            format!("no record has the key \"{key}\" for --by; the first has: {first_keys}")
        };
        self.unmet.iter().map(warning).collect()
    }
}
