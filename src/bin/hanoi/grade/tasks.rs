//! The puzzle that a record sets, read by the flags' own parsers.

use anyhow::{Context, Result, anyhow, bail};
use foldhash::HashMap;

use super::Record;
use crate::args::number;
use crate::args::puzzle::PuzzleArgs;
use crate::check::Task;
use crate::text::quote::excerpt;

/// Under a rule, a task takes up to about 200 bytes for each disk. So this is about 20 MB.
const MOST_KEPT_DISKS: usize = 100_000;
/// What the smallest task is counted as.
const LEAST_DISKS: usize = 400;

/// What a record says about its puzzle.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Options {
    disks: u32,
    /// One for each of [`PuzzleArgs::NAMES`].
    values: Vec<Option<String>>,
}

impl Options {
    fn of(record: &Record) -> Result<Self> {
        let disks = record.flag("disks")?.with_context(|| record.lacks("disks"))?;
        let disks = number::disks(&disks).map_err(|cause| invalid("disks", &disks, &cause))?;
        let values = PuzzleArgs::NAMES.iter().map(|name| record.flag(name));
        Ok(Self { disks, values: values.collect::<Result<_>>()? })
    }

    /// What it costs to keep them with their task, in disks. A byte of text counts as one.
    fn weight(&self) -> usize {
        let bytes: usize = self.values.iter().flatten().map(String::len).sum();
        LEAST_DISKS.max(self.disks as usize + bytes)
    }
}

pub struct Tasks {
    flags: PuzzleArgs,
    any_peg: bool,
    /// Many records set the same puzzle, which may take long to solve.
    kept: HashMap<Options, Task>,
    kept_weight: usize,
}

impl Tasks {
    pub fn new(flags: PuzzleArgs, any_peg: bool) -> Self {
        Self { flags, any_peg, kept: HashMap::default(), kept_weight: 0 }
    }

    pub fn of(&mut self, record: &Record) -> Result<&Task> {
        let options = Options::of(record)?;
        if !self.kept.contains_key(&options) {
            let task = self.make(&options)?;
            if self.kept_weight > MOST_KEPT_DISKS {
                self.kept.clear();
                self.kept_weight = 0;
            }
            self.kept_weight += options.weight();
            self.kept.insert(options.clone(), task);
        }
        Ok(&self.kept[&options])
    }

    fn make(&self, options: &Options) -> Result<Task> {
        let mut args = self.flags.clone();
        let mut any_peg = self.any_peg;
        for (name, value) in PuzzleArgs::NAMES.into_iter().zip(&options.values) {
            if let Some(value) = value {
                args.set(name, value).map_err(|cause| invalid(name, value, &cause))?;
                any_peg &= name != "to";
            }
        }
        let task = args.task(options.disks, any_peg);
        if let Err(error) = &task
            && let Some(numbers) = args.numbers_that_fit(options.disks)
        {
            bail!("{error:#}; for pegs with numbers, add \"pegs\": [{numbers}]");
        }
        task
    }
}

fn invalid(key: &str, value: &str, cause: &str) -> anyhow::Error {
    anyhow!("invalid value '{}' for \"{key}\": {cause}", excerpt(value, 0))
}
