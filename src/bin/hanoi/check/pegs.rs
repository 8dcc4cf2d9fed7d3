//! Which peg a name means, as settled by a list's first move.

use hanoi::{Peg, PegCount, Position};

use super::Task;
use super::tokens::number;
use super::vocabulary::{Place, place};
use super::written::{Family, Written};
use crate::text::names::{Names, fold};

/// What a name of the right kind means if the board has no such peg.
const NOWHERE: Peg = Peg::new(u8::MAX);
const SIDES: [&str; 3] = ["left", "middle", "right"];

#[derive(Clone)]
pub enum Pegs {
    /// The names from `--pegs`.
    Given,
    Letters {
        are_small: bool,
    },
    Digits {
        first: u32,
    },
    /// Any other names, each given a peg when it first appears.
    Found {
        names: Vec<FoundName>,
        initials: Option<Initials>,
    },
}

#[derive(Clone)]
pub struct FoundName {
    name: String,
    peg: Peg,
    /// Whether the name itself says which peg it is.
    is_telling: bool,
}

#[derive(Clone, Copy)]
pub enum Initials {
    Sides,
    Roles,
}

impl Pegs {
    pub fn settle(first_move: &Written, task: &Task) -> Self {
        if task.given_names().is_some() {
            return Self::Given;
        }
        let starts_on_first = task.start.stack(Peg::A).len() as u32 == task.start.disks();
        let first = u32::from(first_move.pegs().all(|name| name != "0"));
        let letters = Self::Letters { are_small: first_move.to.starts_with(char::is_lowercase) };
        let usual = [Some(letters), starts_on_first.then_some(Self::Digits { first })];
        let fits = |pegs: &Self| first_move.pegs().all(|name| pegs.has(name, task));
        usual.into_iter().flatten().find(fits).unwrap_or_else(|| {
            let initials = match first_move.from {
                Some("L" | "l") => Some(Initials::Sides),
                Some("S" | "s") => Some(Initials::Roles),
                _ => None,
            };
            Self::Found { names: Vec::new(), initials }
        })
    }

    pub fn has(&self, name: &str, task: &Task) -> bool {
        self.find(name, task).is_some_and(|peg| peg.index() < task.start.pegs().get())
    }

    /// Like [`Pegs::has`], for a word in a sentence, where `a` is not `A`.
    pub fn is_mentioned_by(&self, word: &str, task: &Task) -> bool {
        match self {
            Self::Letters { are_small: false } if word == "a" => false,
            // The third peg may not have come up yet.
            Self::Found { names, .. } if names.len() < 3 && place(word).is_some() => true,
            _ => self.has(word, task),
        }
    }

    /// The peg, which the board may lack, or `None` for a name of another kind.
    fn find(&self, name: &str, task: &Task) -> Option<Peg> {
        let symbol = Family::of_symbol(name);
        match self {
            Self::Given => {
                task.names.find(name).or(Family::of(name, Some(&task.names)).and(Some(NOWHERE)))
            }
            Self::Letters { .. } if symbol == Some(Family::Letter) => {
                Some(task.names.find(name).unwrap_or(NOWHERE))
            }
            Self::Digits { first } if symbol == Some(Family::Digit) => Some(
                number(name)?.checked_sub(*first).map_or(NOWHERE, |index| Peg::new(index as u8)),
            ),
            Self::Found { names, .. } => {
                let is_same = |found: &&FoundName| match name.is_ascii() {
                    true => found.name.eq_ignore_ascii_case(name),
                    false => fold(&found.name) == fold(name),
                };
                names.iter().find(is_same).map(|found| found.peg)
            }
            _ => None,
        }
    }

    /// The same, giving a new name a peg while one is free. `is_start` says that the tower is there.
    pub fn peg(&mut self, name: &str, is_start: bool, task: &Task) -> Option<Peg> {
        let known = self.find(name, task);
        let (None, Self::Found { names, initials }) = (known, self) else { return known };
        let holder = |peg: Peg| names.iter().find(|found| found.peg == peg);
        let told =
            told(name, *initials, task).filter(|&peg| holder(peg).is_none_or(|h| h.is_telling));
        let start = task.start.tower_peg();
        let free = task.start.pegs().iter().filter(|&peg| holder(peg).is_none());
        let peg = told.or_else(|| {
            free.min_by_key(|&peg| ((Some(peg) == start) != is_start, Some(peg) == goal(task)))
        })?;
        names.push(FoundName { name: name.to_owned(), peg, is_telling: told.is_some() });
        Some(peg)
    }

    /// Whether the names say which peg is which.
    pub fn are_known(&self) -> bool {
        let Self::Found { names, .. } = self else { return true };
        let mut told = names.iter().filter(|found| found.is_telling).map(|found| found.peg);
        told.next().is_some_and(|first| told.any(|other| other != first))
            || !names.is_empty() && names.iter().all(|found| found.is_telling)
    }

    /// The pegs as the list calls them.
    pub fn names(&self, task: &Task) -> Names {
        Names::new(task.start.pegs(), |peg| match self {
            Self::Given | Self::Letters { .. } => task.names.of(peg).to_owned(),
            Self::Digits { first } => (peg.index() as u32 + first).to_string(),
            Self::Found { names, .. } => {
                let is_side = |found: &FoundName| {
                    let is_ordinal = ["first", "second", "third", "last"].contains(&&*found.name);
                    found.is_telling
                        && matches!(place(&found.name), Some(Place::Side(_)))
                        && !is_ordinal
                };
                match names.iter().find(|found| found.peg == peg) {
                    _ if names.iter().all(is_side) && peg.index() < 3 => {
                        SIDES[peg.index()].to_owned()
                    }
                    Some(found) => found.name.clone(),
                    None => format!("peg{}", peg.index() + 1),
                }
            }
        })
    }

    /// The names in an order under which a list that ends in `position` aims at the goal.
    pub fn likely_names(&self, position: &Position, task: &Task) -> Names {
        let names = self.names(task);
        let ends = position.tower_peg().filter(|_| *position != task.start).zip(goal(task));
        Names::new(names.pegs(), |peg| match ends {
            Some((end, goal)) if peg == goal => names.of(end).to_owned(),
            Some((end, goal)) if peg == end => names.of(goal).to_owned(),
            _ => names.of(peg).to_owned(),
        })
    }
}

fn goal(task: &Task) -> Option<Peg> {
    task.goals().last()?.tower_peg()
}

/// The one of three pegs that `name` says it is.
fn told(name: &str, initials: Option<Initials>, task: &Task) -> Option<Peg> {
    let pegs = Some(task.start.pegs()).filter(|&pegs| pegs == PegCount::THREE)?;
    let place = match (initials, name) {
        (Some(Initials::Sides), "L" | "l") => Place::Side(0),
        (Some(Initials::Sides), "M" | "m" | "C" | "c") => Place::Side(1),
        (Some(Initials::Sides), "R" | "r") => Place::Side(2),
        (Some(Initials::Roles), "S" | "s") => Place::Source,
        (Some(Initials::Roles), "D" | "d") => Place::Target,
        _ => place(name)?,
    };
    if let Place::Side(index) = place {
        return Some(Peg::new(index));
    }
    let (source, target) =
        task.start.tower_peg().zip(goal(task)).filter(|(from, to)| from != to)?;
    match place {
        Place::Source => Some(source),
        Place::Target => Some(target),
        _ => pegs.iter().find(|&peg| peg != source && peg != target),
    }
}
