//! Makes the task that a record sets, with the parsers that read the flags.

use anyhow::{Result, anyhow, bail};
use foldhash::HashMap;

use super::keys::{DISKS, KeyPaths};
use super::record::Record;
use crate::puzzle::{Options, Task};
use crate::text::number;
use crate::text::quote::excerpt;

/// The most disks in all the tasks that are kept. Under a rule, a task takes up to about 200 bytes
/// for each disk, so this is about 20 MB.
const MOST_KEPT_DISKS: usize = 100_000;
/// The number of disks that even the smallest task counts as.
const LEAST_DISKS: usize = 400;

/// What a record says about its puzzle.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Question {
    disks: u32,
    /// The record's value for each of [`Options::NAMES`], if it has one.
    values: Vec<Option<String>>,
}

impl Question {
    fn of(record: &Record, keys: &KeyPaths, default_disks: Option<u32>) -> Result<Self> {
        let disks = match keys.flag(DISKS, record)? {
            Some(text) => number::disks(&text).map_err(|cause| invalid(DISKS, &text, &cause))?,
            None => default_disks.ok_or_else(|| keys.no_disks(record))?,
        };
        let values = Options::NAMES.iter().map(|name| keys.flag(name, record));
        Ok(Self { disks, values: values.collect::<Result<_>>()? })
    }

    /// The memory that this question and its task take when kept, counted in disks. A byte of text
    /// counts as one disk.
    fn weight(&self) -> usize {
        let bytes: usize = self.values.iter().flatten().map(String::len).sum();
        LEAST_DISKS.max(self.disks as usize + bytes)
    }
}

pub struct Tasks {
    /// The number of disks for records that give none.
    default_disks: Option<u32>,
    flags: Options,
    any_peg: bool,
    /// The tasks made so far. Many records set the same puzzle, which may take long to solve.
    kept: HashMap<Question, Task>,
    kept_weight: usize,
}

impl Tasks {
    pub fn new(default_disks: Option<u32>, flags: Options, any_peg: bool) -> Self {
        Self { default_disks, flags, any_peg, kept: HashMap::default(), kept_weight: 0 }
    }

    pub fn of(&mut self, record: &Record, keys: &KeyPaths) -> Result<&Task> {
        let question = Question::of(record, keys, self.default_disks)?;
        if !self.kept.contains_key(&question) {
            let task = self.make(&question)?;
            if self.kept_weight > MOST_KEPT_DISKS {
                self.kept.clear();
                self.kept_weight = 0;
            }
            self.kept_weight += question.weight();
            self.kept.insert(question.clone(), task);
        }
        Ok(&self.kept[&question])
    }

    fn make(&self, question: &Question) -> Result<Task> {
        let mut options = self.flags.clone();
        let mut any_peg = self.any_peg;
        for (name, value) in Options::NAMES.into_iter().zip(&question.values) {
            if let Some(value) = value {
                options.set(name, value).map_err(|cause| invalid(name, value, &cause))?;
                any_peg &= name != "to";
            }
        }
        let task = options.task(question.disks, any_peg);
        if let Err(error) = &task
            && let Some(numbers) = options.numbers_that_fit(question.disks)
        {
            bail!("{error:#}; for pegs with numbers, add \"pegs\": [{numbers}]");
        }
        task
    }
}

fn invalid(key: &str, value: &str, cause: &str) -> anyhow::Error {
    anyhow!("invalid value '{}' for \"{key}\": {cause}", excerpt(value, 0))
}
