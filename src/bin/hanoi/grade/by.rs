//! The paths that results are grouped by.

use anyhow::Result;
use serde_json::value::to_raw_value;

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
        Ok(self.values(record, file, |value| value.text())?.into())
    }

    pub fn cells(&self, record: &Record, file: &str) -> Result<Vec<Cell>> {
        let cells = self.values(record, file, |value| value.cell())?;
        Ok(cells.into_iter().map(Option::unwrap_or_default).collect())
    }

    /// What `convert` makes of the value at each path, where there is one.
    fn values<T>(
        &self,
        record: &Record,
        file: &str,
        convert: fn(RecordValue) -> T,
    ) -> Result<Vec<Option<T>>> {
        let value_at = |path: &String| {
            let file = (path == FILE).then(|| to_raw_value(file).expect("it is a string"));
            let json = record.at(path).or(file.as_deref());
            let Some(json) = json else { return Ok(None) };
            Ok(RecordValue::new(json, path)?.map(convert))
        };
        self.paths.iter().map(value_at).collect()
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
