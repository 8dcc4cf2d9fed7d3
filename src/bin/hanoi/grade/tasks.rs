//! The puzzle that a record sets, read by the flags' own parsers.

use anyhow::{Context, Result, anyhow};
use foldhash::HashMap;

use super::Record;
use crate::args::number;
use crate::args::puzzle::PuzzleArgs;
use crate::check::Task;
use crate::text::quote::excerpt;

const MOST_KEPT: usize = 256;

/// A record's disks, and its value for each of [`PuzzleArgs::NAMES`].
type PuzzleKey = (u32, Vec<Option<String>>);

pub struct Tasks {
    flags: PuzzleArgs,
    any_peg: bool,
    /// Many records set the same puzzle, which may take long to solve.
    kept: HashMap<PuzzleKey, Task>,
}

impl Tasks {
    pub fn new(flags: PuzzleArgs, any_peg: bool) -> Self {
        Self { flags, any_peg, kept: HashMap::default() }
    }

    pub fn of(&mut self, record: &Record) -> Result<&Task> {
        let disks = record.flag("disks")?.with_context(|| record.lacks("disks"))?;
        let disks = number::disks(&disks).map_err(|cause| invalid("disks", &disks, &cause))?;
        let values = PuzzleArgs::NAMES.iter().map(|name| record.flag(name));
        let options = (disks, values.collect::<Result<_>>()?);
        if !self.kept.contains_key(&options) {
            if self.kept.len() == MOST_KEPT {
                self.kept.clear();
            }
            self.kept.insert(options.clone(), self.make(&options)?);
        }
        Ok(&self.kept[&options])
    }

    fn make(&self, (disks, values): &PuzzleKey) -> Result<Task> {
        let mut args = self.flags.clone();
        let mut any_peg = self.any_peg;
        for (name, value) in PuzzleArgs::NAMES.into_iter().zip(values) {
            if let Some(value) = value {
                args.set(name, value).map_err(|cause| invalid(name, value, &cause))?;
                any_peg &= name != "to";
            }
        }
        args.task(*disks, any_peg)
    }
}

fn invalid(key: &str, value: &str, cause: &str) -> anyhow::Error {
    anyhow!("invalid value '{}' for \"{key}\": {cause}", excerpt(value, 0))
}
