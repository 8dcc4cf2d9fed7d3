//! A start or a goal, in each way that it may be written.

use anyhow::{Context, Result, anyhow, ensure};
use hanoi::{Disk, Error, Peg, Position};

use crate::text::names::Names;
use crate::text::quote::excerpt;
use crate::text::words::counted;

const EXAMPLE: &str = "[[3,2],[1],[]]";

/// A start or a goal. A whole tower is held as just its peg, so that a billion disks take no
/// memory.
pub enum Layout {
    Tower(Peg),
    Scattered(Position),
}

impl Layout {
    pub fn parse(text: &str, disks: u32, names: &Names) -> Result<Self> {
        if let Some(peg) = names.find(text) {
            return Ok(Self::Tower(peg));
        }
        let stacks = if text.starts_with('[') {
            lists(text, names)?
        } else {
            peg_of_each_disk(text, disks, names)?
        };
        let position = Position::new(disks, stacks).map_err(not_legal)?;
        Ok(match position.tower_peg() {
            Some(peg) => Self::Tower(peg),
            None if disks == 0 => Self::Tower(Peg::A),
            None => Self::Scattered(position),
        })
    }
}

/// Parses one list of disks for each peg, such as `[[3,2],[1],[]]`.
fn lists(text: &str, names: &Names) -> Result<Vec<Vec<Disk>>> {
    let pegs = names.pegs();
    let wrong_pegs = |lists| {
        anyhow!(
            "the board has {} pegs, not {lists}; give one list for each, or set --pegs",
            pegs.get()
        )
    };
    let given: Position = text.parse().map_err(|error| match error {
        Error::NotAPosition => anyhow!("{error}; write it like {EXAMPLE}"),
        Error::PegCount(lists) => wrong_pegs(lists),
        _ => not_legal(error),
    })?;
    ensure!(given.pegs() == pegs, wrong_pegs(given.pegs().get()));
    Ok(pegs.iter().map(|peg| given.stack(peg).to_vec()).collect())
}

/// Parses the peg of each disk, such as `B,A,A`, `B A A` or `BAA`, into a stack for each peg.
fn peg_of_each_disk(text: &str, disks: u32, names: &Names) -> Result<Vec<Vec<Disk>>> {
    let words = peg_words(text, names);
    let mut stacks = vec![Vec::new(); names.pegs().get()];
    for (smaller, word) in words.iter().enumerate().rev() {
        let peg = names.find(word).with_context(|| no_such_peg(word, text, names))?;
        stacks[peg.index()].push(Disk::new(smaller as u32 + 1));
    }
    ensure!(
        words.len() == disks as usize,
        "it gives the pegs of {}; give one for each of DISKS, disk 1 first",
        counted(words.len(), "disk")
    );
    Ok(stacks)
}

fn peg_words<'t>(text: &'t str, names: &Names) -> Vec<&'t str> {
    let are_letters = names.all().iter().all(|name| name.chars().count() == 1);
    if text.contains(',') {
        text.split(',').map(str::trim).collect()
    } else if text.contains(char::is_whitespace) {
        text.split_whitespace().collect()
    } else if are_letters && !text.is_empty() {
        text.split_inclusive(|_| true).collect()
    } else {
        vec![text]
    }
}

fn no_such_peg(word: &str, text: &str, names: &Names) -> String {
    let is_one_word = text.chars().all(char::is_alphanumeric);
    let which = if is_one_word { String::new() } else { format!(" as '{}'", excerpt(word, 0)) };
    let all = names.all().join(", ");
    format!("there is no such peg{which}; use one of {all}, or a position such as {EXAMPLE}")
}

fn not_legal(error: Error) -> anyhow::Error {
    anyhow!("{error}; list each disk from 1 to DISKS once, largest first on each peg")
}
