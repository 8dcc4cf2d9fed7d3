//! The options that describe a puzzle, and the checks that make one of them.

use anyhow::{Context, Result, anyhow, bail, ensure};
use hanoi::{Disk, Peg, PegCount, Position, Puzzle, Solution};

use super::number;
use crate::check::Task;
use crate::text::names::Names;
use crate::text::quote::excerpt;

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// How many pegs, 3 to 9, lettered from A; or their names, such as left,middle,right
    ///
    /// More than three pegs are solved for whole towers only, by Frame–Stewart, which is proved
    /// shortest for four pegs and is the best known above. A name is 1 to 32 letters or digits
    /// of any script, and matches in any case.
    #[arg(long, value_name = "COUNT|NAMES", value_parser = pegs, allow_negative_numbers = true)]
    pegs: Option<Pegs>,
    /// The start: a peg's name, or a position such as '[[3,2],[1],[]]' [default: the first peg]
    ///
    /// A name means the whole tower on that peg. A position has one JSON list for each peg,
    /// bottom to top, and disk 1 is the smallest.
    #[arg(long, value_name = "WHERE")]
    from: Option<String>,
    /// The goal, written like the start [default: the last peg]
    #[arg(long, value_name = "WHERE")]
    to: Option<String>,
}

#[derive(Clone)]
enum Pegs {
    Count(PegCount),
    Named(Names),
}

fn pegs(text: &str) -> Result<Pegs, String> {
    if text.contains(',') {
        return text.parse().map(Pegs::Named);
    }
    let count =
        number::within(text, 3..=9).map_err(|fault| fault + ", or names with commas between")?;
    Ok(Pegs::Count(PegCount::new(count as usize).expect("3 to 9")))
}

/// A start or a goal. A whole tower stays a peg, so that a billion disks take no memory.
enum Place {
    Tower(Peg),
    Scattered(Position),
}

pub struct Setup {
    pub names: Names,
    disks: u32,
    from: Place,
    to: Place,
}

impl PuzzleArgs {
    pub fn setup(&self, disks: u32) -> Result<Setup> {
        let setup = self.read(disks)?;
        let (names, last) = (&setup.names, setup.names.pegs().last());
        ensure!(
            self.to.is_some() || !matches!(setup.from, Place::Tower(peg) if peg == last),
            "--from puts the tower on '{}', which is also the default goal; \
             give a goal, such as --to {}",
            names.of(last),
            names.of(Peg::A)
        );
        Ok(setup)
    }

    /// What `check` asks of a solution.
    pub fn task(&self, disks: u32, any_peg: bool) -> Result<Task> {
        let setup = if any_peg { self.read(disks) } else { self.setup(disks) }?;
        let goals = match (any_peg, &setup.from) {
            (false, _) => vec![setup.position(&setup.to)],
            (true, &Place::Tower(start)) => {
                let others = setup.names.pegs().iter().filter(|&peg| peg != start);
                others.map(|peg| setup.position(&Place::Tower(peg))).collect()
            }
            (true, _) => bail!("--any-peg needs a whole tower as the start; give --from a peg"),
        };
        let names_are_given = matches!(self.pegs, Some(Pegs::Named(_)));
        Ok(Task::new(setup.position(&setup.from), goals, setup.names, names_are_given))
    }

    fn read(&self, disks: u32) -> Result<Setup> {
        let names = match &self.pegs {
            None => Names::letters(PegCount::THREE),
            Some(Pegs::Count(count)) => Names::letters(*count),
            Some(Pegs::Named(names)) => names.clone(),
        };
        let read = |option, text: &Option<String>, default| match text {
            None => Ok(Place::Tower(default)),
            Some(text) => place(text.trim(), disks, &names)
                .with_context(|| format!("invalid value '{}' for '{option}'", excerpt(text, 0))),
        };
        let from = read("--from", &self.from, Peg::A)?;
        let to = read("--to", &self.to, names.pegs().last())?;
        Ok(Setup { names, disks, from, to })
    }
}

fn place(text: &str, disks: u32, names: &Names) -> Result<Place> {
    const EXAMPLE: &str = "[[3,2],[1],[]]";
    if !text.starts_with('[') {
        return names.find(text).map(Place::Tower).with_context(|| {
            let all = names.all().join(", ");
            format!("there is no such peg; use one of {all}, or a position such as {EXAMPLE}")
        });
    }
    let stacks: Vec<Vec<u32>> = serde_json::from_str(text).map_err(|error| {
        let cause = excerpt(&error.to_string(), 0);
        anyhow!("{cause}; write one list of disk numbers for each peg, such as {EXAMPLE}")
    })?;
    let (lists, pegs) = (stacks.len(), names.pegs().get());
    ensure!(
        lists == pegs,
        "the board has {pegs} pegs, not {lists}; give one list for each, or set --pegs"
    );
    let stacks = stacks.into_iter().map(|stack| stack.into_iter().map(Disk::new).collect());
    let position = Position::new(disks, stacks.collect()).map_err(|error| {
        anyhow!("{error}; list each disk from 1 to DISKS once, largest first on each peg")
    })?;
    Ok(match position.tower_peg() {
        Some(peg) => Place::Tower(peg),
        None if disks == 0 => Place::Tower(Peg::A),
        None => Place::Scattered(position),
    })
}

impl Setup {
    /// Between whole towers, whether they are on different pegs.
    pub fn moves_a_tower(&self) -> Option<bool> {
        match (&self.from, &self.to) {
            (Place::Tower(from), Place::Tower(to)) => Some(from != to),
            _ => None,
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.position(&self.from), self.position(&self.to)).expect("one board")
    }

    pub fn solution(&self) -> Result<Solution> {
        self.puzzle().solve().map_err(unsolvable)
    }

    fn position(&self, place: &Place) -> Position {
        match place {
            Place::Tower(peg) => {
                Position::tower(self.disks, self.names.pegs(), *peg).expect("a named peg")
            }
            Place::Scattered(position) => position.clone(),
        }
    }
}

pub fn unsolvable(error: hanoi::Error) -> anyhow::Error {
    anyhow!("{error}; give --from and --to a peg each, or use three pegs")
}
