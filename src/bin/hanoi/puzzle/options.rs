//! The options that describe a puzzle, and the checks that turn them into one.

use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use hanoi::{Peg, PegCount};

use super::layout::Layout;
use super::rule::{RuleName, rule};
use super::setup::Setup;
use super::task::Task;
use crate::text::names::Names;
use crate::text::number;
use crate::text::quote::excerpt;

#[derive(Clone)]
pub struct Options {
    pub pegs: Option<CountOrNames>,
    pub from: Option<String>,
    pub to: Option<String>,
    pub rule: RuleName,
    /// The forbidden moves, such as `A-C,B-A`.
    pub forbid: String,
}

#[derive(Clone)]
pub enum CountOrNames {
    Count(PegCount),
    Names(Names),
}

impl FromStr for CountOrNames {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.contains(',') {
            return text.parse().map(Self::Names);
        }
        let count = number::within(text, 3..=9);
        let count = count.map_err(|fault| fault + ", or names with commas between")?;
        Ok(Self::Count(PegCount::new(count as usize).expect("3 to 9")))
    }
}

impl Options {
    /// The names of the options that [`Options::set`] takes.
    pub const NAMES: [&str; 5] = ["pegs", "from", "to", "rule", "forbid"];

    /// Overrides one option, as if it had been given on the command line.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), String> {
        match name {
            "pegs" => self.pegs = Some(text.parse()?),
            "from" => self.from = Some(text.to_owned()),
            "to" => self.to = Some(text.to_owned()),
            "rule" => self.rule = text.parse()?,
            "forbid" => self.forbid = text.to_owned(),
            _ => return Err("there is no such option".to_owned()),
        }
        Ok(())
    }

    pub fn setup(&self, disks: u32) -> Result<Setup> {
        let setup = self.read(disks)?;
        let names = &setup.names;
        let last = names.pegs().last();
        let starts_on_last = matches!(setup.from, Layout::Tower(peg) if peg == last);
        ensure!(
            self.to.is_some() || !starts_on_last,
            "--from puts the tower on '{}', which is also the default goal; \
             give a goal, such as --to {}",
            names.of(last),
            names.of(Peg::A)
        );
        Ok(setup)
    }

    /// Makes the task that a solution is refereed against. With `any_peg`, a tower on any peg but
    /// the start is a goal.
    pub fn task(&self, disks: u32, any_peg: bool) -> Result<Task> {
        if !any_peg {
            let setup = self.setup(disks)?;
            let may_take_any_peg = self.to.is_none() && matches!(setup.from, Layout::Tower(_));
            let mut task = Task::new(vec![setup.puzzle()], setup.naming())?;
            task.may_take_any_peg = may_take_any_peg;
            return Ok(task);
        }
        let setup = self.read(disks)?;
        let Layout::Tower(start) = setup.from else {
            bail!("--any-peg needs a whole tower as the start; give --from a peg");
        };
        let goals = setup.names.pegs().iter().filter(|&peg| peg != start);
        let puzzles = goals.map(|peg| setup.puzzle_to(&Layout::Tower(peg))).collect();
        Task::new(puzzles, setup.naming())
    }

    /// Returns peg names such as `0,1,2` that would make these options valid.
    ///
    /// It is `None` unless the options fail only because they call lettered pegs by numbers.
    pub fn numbers_that_fit(&self, disks: u32) -> Option<String> {
        let count = match self.pegs {
            None => PegCount::THREE,
            Some(CountOrNames::Count(count)) => count,
            Some(CountOrNames::Names(_)) => return None,
        };
        if self.read(disks).is_ok() {
            return None;
        }
        let numbered = |first: usize| Names::new(count, |peg| (first + peg.index()).to_string());
        let fits = |names: &Names| {
            let pegs = Some(CountOrNames::Names(names.clone()));
            Self { pegs, ..self.clone() }.read(disks).is_ok()
        };
        let names = [1, 0].into_iter().map(numbered).find(fits)?;
        Some(names.all().join(","))
    }

    fn read(&self, disks: u32) -> Result<Setup> {
        let names = match &self.pegs {
            None => Names::letters(PegCount::THREE),
            Some(CountOrNames::Count(count)) => Names::letters(*count),
            Some(CountOrNames::Names(names)) => names.clone(),
        };
        let read = |option, text: &Option<String>, default| match text {
            None => Ok(Layout::Tower(default)),
            Some(text) => Layout::parse(text.trim(), disks, &names)
                .with_context(|| format!("invalid value '{}' for '{option}'", excerpt(text, 0))),
        };
        let from = read("--from", &self.from, Peg::A)?;
        let to = read("--to", &self.to, names.pegs().last())?;
        let names_are_given = matches!(self.pegs, Some(CountOrNames::Names(_)));
        let rule = rule(self.rule, &self.forbid, &names)?;
        let names_are_in_use = !self.forbid.is_empty();
        Ok(Setup { names, names_are_given, names_are_in_use, disks, from, to, rule })
    }
}
