//! The keys that results are grouped by.

use anyhow::Result;

use super::Record;
use crate::check::report::Cell;
use crate::text::quote::excerpt;

/// A record's value for each key, where it has one.
pub type Labels = Box<[Option<String>]>;

pub struct By {
    pub keys: Vec<String>,
    /// Those that no record has had so far.
    unmet: Vec<String>,
    /// Those of the first record, as a message lists them.
    first_keys: Option<String>,
}

impl By {
    pub fn new(keys: Vec<String>) -> Self {
        Self { unmet: keys.clone(), keys, first_keys: None }
    }

    pub fn meet(&mut self, record: &Record) {
        self.unmet.retain(|key| !record.has(key));
        self.first_keys.get_or_insert_with(|| record.listed_keys());
    }

    pub fn labels(&self, record: &Record) -> Result<Labels> {
        let label = |key: &String| Ok(record.text(key)?.map(String::from));
        self.keys.iter().map(label).collect()
    }

    pub fn cells(&self, record: &Record) -> Result<Vec<Cell>> {
        self.keys.iter().map(|key| record.cell(key)).collect()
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
