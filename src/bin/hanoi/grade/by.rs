//! Groups results by the values at the paths of `--by`.

use anyhow::Result;
use serde_json::value::to_raw_value;

use super::record::Record;
use super::value::RecordValue;
use crate::check::report::Cell;
use crate::text::quote::excerpt;

/// The path that gives the file's name, unless the record has such a key.
const FILE: &str = "file";

/// A record's value at each path of `--by`, or `None` where it has none.
pub type Labels = Box<[Option<String>]>;

pub struct By {
    pub paths: Vec<String>,
    /// The paths at which no record has had a value so far. It is `None` before the first record.
    unmet: Option<Vec<UnmetPath>>,
}

struct UnmetPath {
    path: String,
    /// Where the path ended in the first record, in words.
    dead_end: String,
}

impl By {
    pub fn new(paths: Vec<String>) -> Self {
        Self { paths, unmet: None }
    }

    /// Notes which of the paths the `record` has, for the [`warnings`](Self::warnings).
    pub fn meet(&mut self, record: &Record) {
        if let Some(unmet) = &mut self.unmet {
            unmet.retain(|unmet| record.at(&unmet.path).is_err());
            return;
        }
        let if_unmet = |path: &String| {
            let dead_end = record.at(path).err()?.to_string();
            Some(UnmetPath { path: path.clone(), dead_end })
        };
        let paths = self.paths.iter().filter(|&path| path != FILE);
        self.unmet = Some(paths.filter_map(if_unmet).collect());
    }

    pub fn labels(&self, record: &Record, file: &str) -> Result<Labels> {
        Ok(self.values(record, file, |value| value.text())?.into())
    }

    pub fn cells(&self, record: &Record, file: &str) -> Result<Vec<Cell>> {
        let cells = self.values(record, file, |value| value.cell())?;
        Ok(cells.into_iter().map(Option::unwrap_or_default).collect())
    }

    /// Converts the record's value at each path, and gives `None` where it has none.
    fn values<T>(
        &self,
        record: &Record,
        file: &str,
        convert: fn(RecordValue) -> T,
    ) -> Result<Vec<Option<T>>> {
        let value_at = |path: &String| {
            let file = (path == FILE).then(|| to_raw_value(file).expect("it is a string"));
            let json = record.at(path).ok().or(file.as_deref());
            let Some(json) = json else { return Ok(None) };
            Ok(RecordValue::new(json, path)?.map(convert))
        };
        self.paths.iter().map(value_at).collect()
    }

    /// A warning for each path that no record has, which is most likely a slip.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.unmet.iter().flatten().map(|UnmetPath { path, dead_end }| {
            format!("no record has \"{}\" for --by; in the first, {dead_end}", excerpt(path, 0))
        })
    }
}
