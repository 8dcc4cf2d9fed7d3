//! Which peg a name means, as settled by a list's first move.

use hanoi::{Peg, PegCount, Position};

use super::Task;
use super::tokens::number;
use super::vocabulary::{Role, role};
use super::written::{Family, PegName, Written};
use crate::text::names::{Names, fold};

const SIDES: [&str; 3] = ["left", "middle", "right"];
const ORDINALS: [&str; 4] = ["first", "second", "third", "last"];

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
    Met {
        names: Vec<MetName>,
        initials: Option<Initials>,
    },
}

#[derive(Clone)]
pub struct MetName {
    name: PegName,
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
    /// What a name of the right kind means if the board has no such peg.
    pub const NOWHERE: Peg = Peg::new(u8::MAX);

    pub fn settle(first_move: &Written, task: &Task) -> Self {
        if task.given_names().is_some() {
            return Self::Given;
        }
        let fits = |pegs: &Self| first_move.pegs().all(|name| pegs.on_board(name, task).is_some());
        let are_small = first_move.pegs().all(|name| name.starts_with(char::is_lowercase));
        let letters = Self::Letters { are_small };
        if fits(&letters) {
            return letters;
        }
        let mentions_zero = first_move.pegs().any(|name| name == "0");
        let digits = Self::Digits { first: if mentions_zero { 0 } else { 1 } };
        let starts_on_first = task.start.stack(Peg::A).len() as u32 == task.disks();
        if starts_on_first && fits(&digits) {
            return digits;
        }
        let initials = match first_move.from.as_deref() {
            Some("L" | "l") => Some(Initials::Sides),
            Some("S" | "s") => Some(Initials::Roles),
            _ => None,
        };
        let mut pegs = Self::Met { names: Vec::new(), initials };
        if let Some(source) = &first_move.from {
            pegs.meet(source, true, task);
        }
        if let Some(destination) = first_move.to_peg() {
            pegs.peg(destination, task);
        }
        pegs
    }

    /// The peg, which the board may lack, or `None` for a name of another kind. A new name gets a
    /// peg while one is free.
    pub fn peg(&mut self, name: &str, task: &Task) -> Option<Peg> {
        self.find(name, task).or_else(|| self.meet(name, false, task))
    }

    pub fn on_board(&self, name: &str, task: &Task) -> Option<Peg> {
        self.find(name, task).filter(|&peg| peg <= task.start.pegs().last())
    }

    /// The peg that a word in a sentence names, where `a` is not `A`.
    pub fn mentioned_by(&self, word: &str, task: &Task) -> Option<Peg> {
        match self {
            Self::Letters { are_small: false } if word == "a" => None,
            // The third peg may not have come up yet.
            Self::Met { names, initials } if names.len() < 3 => {
                self.on_board(word, task).or_else(|| told(word, *initials, task))
            }
            _ => self.on_board(word, task),
        }
    }

    fn find(&self, name: &str, task: &Task) -> Option<Peg> {
        let symbol = Family::of_symbol(name);
        match self {
            Self::Given => {
                Family::of(name, Some(&task.names))?;
                Some(task.names.find_or_initial(name).unwrap_or(Self::NOWHERE))
            }
            Self::Letters { .. } if symbol == Some(Family::Letter) => {
                Some(task.names.find(name).unwrap_or(Self::NOWHERE))
            }
            Self::Digits { first } if symbol == Some(Family::Digit) => {
                let index = number(name)?.checked_sub(*first);
                Some(index.map_or(Self::NOWHERE, |index| Peg::new(index as u8)))
            }
            Self::Met { names, .. } => {
                names.iter().find(|met| is_same_name(&met.name, name)).map(|met| met.peg)
            }
            _ => None,
        }
    }

    /// `is_start` says that the tower is there.
    fn meet(&mut self, name: &str, is_start: bool, task: &Task) -> Option<Peg> {
        let Self::Met { names, initials } = self else { return None };
        let holder = |peg: Peg| names.iter().find(|met| met.peg == peg);
        let is_not_guessed = |&peg: &Peg| holder(peg).is_none_or(|met| met.is_telling);
        let told = told(name, *initials, task).filter(is_not_guessed);
        // Of the free pegs, the start suits the first source, and the goal is kept for last.
        let misfit = |&peg: &Peg| {
            let is_the_start = Some(peg) == task.start.tower_peg();
            (is_the_start != is_start, Some(peg) == task.goal_peg())
        };
        let free = task.start.pegs().iter().filter(|&peg| holder(peg).is_none());
        let peg = told.or(free.min_by_key(misfit))?;
        names.push(MetName { name: name.into(), peg, is_telling: told.is_some() });
        Some(peg)
    }

    /// Whether the names say which peg is which.
    pub fn are_known(&self) -> bool {
        let Self::Met { names, .. } = self else { return true };
        let mut told = names.iter().filter(|met| met.is_telling).map(|met| met.peg);
        let Some(first) = told.next() else { return false };
        told.any(|other| other != first) || names.iter().all(|met| met.is_telling)
    }

    /// The pegs as the list calls them.
    pub fn names(&self, task: &Task) -> Names {
        match self {
            Self::Given | Self::Letters { .. } => task.names.clone(),
            Self::Digits { first } => digits_from(*first, task),
            Self::Met { names, .. } if names.iter().all(MetName::is_a_side) => {
                Names::new(PegCount::THREE, |peg| SIDES[peg.index()].to_owned())
            }
            Self::Met { names, .. } => {
                Names::new(task.start.pegs(), |peg| match names.iter().find(|met| met.peg == peg) {
                    Some(met) => met.name.to_string(),
                    None => format!("peg{}", peg.index() + 1),
                })
            }
        }
    }

    /// The names in their likeliest order: digits and letters as they count, and others so that a
    /// list that ends in `position` aims at the goal.
    pub fn likely_names(&self, position: &Position, task: &Task) -> Names {
        if let Self::Met { names, .. } = self {
            let first_name = names.first().and_then(|met| met.name.parse().ok());
            let first_letter = first_name.filter(char::is_ascii_alphabetic);
            let letters = first_letter.and_then(|first| letters_from(first, task));
            let mut series =
                [digits_from(1, task), digits_from(0, task)].into_iter().chain(letters);
            let has_all = |series: &Names| names.iter().all(|met| series.find(&met.name).is_some());
            if let Some(series) = series.find(has_all) {
                return series;
            }
        }
        let names = self.names(task);
        let end = position.tower_peg().filter(|_| *position != task.start);
        let Some((end, goal)) = end.zip(task.goal_peg()) else { return names };
        Names::new(names.pegs(), |peg| {
            let swapped = if peg == goal {
                end
            } else if peg == end {
                goal
            } else {
                peg
            };
            names.of(swapped).to_owned()
        })
    }
}

impl MetName {
    fn is_a_side(&self) -> bool {
        let is_ordinal = ORDINALS.contains(&self.name.as_str());
        self.is_telling && matches!(role(&self.name), Some(Role::Side(_))) && !is_ordinal
    }
}

pub fn digits_from(first: u32, task: &Task) -> Names {
    Names::new(task.start.pegs(), |peg| (peg.index() as u32 + first).to_string())
}

/// `None` if the alphabet ends too soon.
fn letters_from(first: char, task: &Task) -> Option<Names> {
    let letter = |peg: Peg| char::from(first as u8 + peg.index() as u8);
    let pegs = task.start.pegs();
    let are_letters = pegs.iter().all(|peg| letter(peg).is_ascii_alphabetic());
    are_letters.then(|| Names::new(pegs, |peg| letter(peg).to_string()))
}

fn is_same_name(one: &str, other: &str) -> bool {
    if other.is_ascii() { one.eq_ignore_ascii_case(other) } else { fold(one) == fold(other) }
}

/// The one of three pegs that `name` says it is.
fn told(name: &str, initials: Option<Initials>, task: &Task) -> Option<Peg> {
    let pegs = task.start.pegs();
    if pegs != PegCount::THREE {
        return None;
    }
    let role = match (initials, name) {
        (Some(Initials::Sides), "L" | "l") => Role::Side(0),
        (Some(Initials::Sides), "M" | "m" | "C" | "c") => Role::Side(1),
        (Some(Initials::Sides), "R" | "r") => Role::Side(2),
        (Some(Initials::Roles), "S" | "s") => Role::Source,
        (Some(Initials::Roles), "D" | "d") => Role::Target,
        _ => role(name)?,
    };
    if let Role::Side(index) = role {
        return Some(Peg::new(index));
    }
    let source = task.start.tower_peg()?;
    let target = task.goal_peg().filter(|&goal| goal != source)?;
    match role {
        Role::Source => Some(source),
        Role::Target => Some(target),
        _ => pegs.iter().find(|&peg| peg != source && peg != target),
    }
}
