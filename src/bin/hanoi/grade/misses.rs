//! Counts the records that have nothing at a path. A slip in the path affects them all, so they get
//! one message together.

use indexmap::IndexMap;

use super::keys::{ANSWER, Missing};
use super::records::Place;
use crate::text::quote::escaped;
use crate::text::words::counted;

/// The records that lacked a value, by the value's name.
#[derive(Default)]
pub struct Misses(IndexMap<&'static str, Count>);

struct Count {
    records: u64,
    /// Where the first of the records stands, and where its path ended.
    about_first: String,
}

impl Misses {
    /// Counts the record at this `place` of the `file`, in which a value is `missing`.
    pub fn add(&mut self, missing: &Missing, file: &str, place: Place) {
        let first = || {
            let about_first = format!("{}, {place}: {missing}", escaped(file));
            Count { records: 0, about_first }
        };
        self.0.entry(missing.name).or_insert_with(first).records += 1;
    }

    /// One message for each value that was missed.
    pub fn messages(&self) -> Vec<String> {
        let message = |(&name, count): (&&str, &Count)| {
            let records = counted(count.records, "such record");
            let fate = if name == ANSWER { "counted as unreadable" } else { "left out" };
            format!("{}; in all, {records} {fate}", count.about_first)
        };
        self.0.iter().map(message).collect()
    }
}
