//! Works out which peg each name in a list means.

use hanoi::{Peg, PegCount, Rule};
use indexmap::IndexSet;

use crate::check::read::words::{Role, Sense, sense};
use crate::check::read::written::{Name, Written};
use crate::puzzle::Task;
use crate::text::names::Names;

/// The different peg names in a list, in the order in which they first come.
pub type NamesUsed = IndexSet<Name, foldhash::fast::RandomState>;

/// A family of peg names, such as letters or sides, which says what peg each name is.
#[derive(Clone)]
pub enum Pegs {
    /// The task's own names, in full or by their initials.
    Given,
    /// Letters or digits that count up from this one, such as `a`, `b`, `c`.
    Counting(char),
    /// Words for a side, such as "left". These three letters, such as `lmr`, stand for the sides
    /// too.
    Sides(&'static str),
    /// Words for a role, such as "source". If the spare peg has a letter, `S` and `D` are the start
    /// and the goal.
    Roles { start: Peg, spare: Peg, goal: Peg, spare_letter: Option<Name> },
    /// Any names, in the order in which they come. The first is the start.
    AsTheyCome { start: Peg, names: NamesUsed },
}

impl Pegs {
    /// Finds the first family that holds all of a list's `names`.
    ///
    /// Failing that, a family that holds the `first` move will do, and a later letter or digit
    /// outside it is a wrong peg. Returns `None` if the names leave the goal unknown.
    pub fn of(names: &NamesUsed, first: &Written, task: &Task) -> Option<Self> {
        let plain = plain_families(first, task);
        let mut families = plain.iter().cloned().chain(worded_families(names, task));
        if let Some(family) = families.find(|family| family.holds(names, task)) {
            return Some(family);
        }
        let may_be_any = task.given_names().is_none() && first.source.is_some();
        if may_be_any && let Some(family) = Self::as_they_come(names, task) {
            return Some(family);
        }
        let are_of_one_kind = names.iter().all(|name| are_alike(name, &names[0]));
        plain.into_iter().find(|family| are_of_one_kind && family.holds(first.pegs(), task))
    }

    /// Gives pegs to unknown `names`: the start to the first name, and the other pegs to the rest
    /// in turn.
    ///
    /// Returns `None` if there are more names than pegs, or if it matters which of the other pegs a
    /// name gets. Only with `--any-peg` under the classic rule does that not matter.
    pub fn as_they_come(names: &NamesUsed, task: &Task) -> Option<Self> {
        let start = task.start_peg()?;
        let are_alike = task.is_any_peg() && task.rule() == Rule::CLASSIC;
        let fit = names.len() <= task.start.pegs().get();
        (are_alike && fit).then(|| Self::AsTheyCome { start, names: names.clone() })
    }

    /// Whether the family is given names, letters or digits, so that a further letter or digit is a
    /// wrong peg.
    pub fn is_plain(&self) -> bool {
        matches!(self, Self::Given | Self::Counting(_))
    }

    fn holds<'n>(&self, names: impl IntoIterator<Item = &'n Name>, task: &Task) -> bool {
        names.into_iter().all(|name| self.peg(name, task).is_some())
    }

    pub fn peg(&self, name: &Name, task: &Task) -> Option<Peg> {
        let board = task.start.pegs();
        let index = match self {
            Self::Given => return task.names.find_or_initial(name),
            Self::Counting(first) => (name.symbol()? as usize).checked_sub(*first as usize)?,
            Self::Sides(letters) => match sense(name) {
                Some(Sense::Side(place)) => place.into(),
                _ => letters.find(name.symbol()?)?,
            },
            Self::Roles { start, spare, goal, spare_letter } => {
                match role_of(name, spare_letter.as_ref())? {
                    Role::Start => start.index(),
                    Role::Spare => spare.index(),
                    Role::Goal => goal.index(),
                }
            }
            Self::AsTheyCome { start, names } => {
                (start.index() + names.get_index_of(name)?) % board.get()
            }
        };
        board.iter().nth(index)
    }

    /// The pegs' names for a report. They are the list's own, as far as the list names the pegs.
    pub fn names(&self, used: &NamesUsed, task: &Task) -> Names {
        Names::new(task.start.pegs(), |peg| match self {
            Self::Given => task.names.of(peg).to_owned(),
            Self::Counting(first) => nth_symbol(*first, peg).to_ascii_uppercase().to_string(),
            _ => {
                let name = used.iter().find(|name| self.peg(name, task) == Some(peg));
                name.map_or_else(|| format!("#{}", peg.index() + 1), Name::shown)
            }
        })
    }
}

/// Whether both names are single letters, or both are single digits.
pub fn are_alike(one: &Name, other: &Name) -> bool {
    one.symbol().is_some() && other.symbol().is_some() && one.is_number() == other.is_number()
}

pub fn nth_symbol(first: char, peg: Peg) -> char {
    (first..).nth(peg.index()).expect("there are at most nine pegs")
}

fn plain_families(first: &Written, task: &Task) -> Vec<Pegs> {
    if task.given_names().is_some() {
        return vec![Pegs::Given];
    }
    let mut families = vec![Pegs::Counting('a')];
    // Only a start on the first peg shows whether digits count from 0 or from 1.
    if task.start_peg() == Some(Peg::A) {
        let has_zero = first.pegs().any(|name| name.symbol() == Some('0'));
        families.push(Pegs::Counting(if has_zero { '0' } else { '1' }));
    }
    families
}

fn worded_families(names: &NamesUsed, task: &Task) -> Vec<Pegs> {
    if task.given_names().is_some() || task.start.pegs() != PegCount::THREE {
        return Vec::new();
    }
    let mut families = Vec::from(["lmr", "lcr", "abc"].map(Pegs::Sides));
    families.extend(roles(names, task));
    families
}

/// Makes the family of role words. Only a tower that goes to another peg gives each peg a role.
fn roles(names: &NamesUsed, task: &Task) -> Option<Pegs> {
    let start = task.start_peg()?;
    let goal = task.goal_peg().filter(|&goal| goal != start)?;
    let spare = PegCount::THREE.iter().find(|&peg| peg != start && peg != goal)?;
    let has = |letter| names.iter().any(|name| name.symbol() == Some(letter));
    let is_another_letter =
        |name: &&Name| name.is_word() && name.symbol().is_some_and(|c| c != 's' && c != 'd');
    let spare_letter = names.iter().find(is_another_letter).filter(|_| has('s') && has('d'));
    Some(Pegs::Roles { start, spare, goal, spare_letter: spare_letter.cloned() })
}

fn role_of(name: &Name, spare_letter: Option<&Name>) -> Option<Role> {
    if let Some(Sense::Role(role)) = sense(name) {
        return Some(role);
    }
    let spare_letter = spare_letter?;
    match name.symbol()? {
        's' => Some(Role::Start),
        'd' => Some(Role::Goal),
        _ => (name == spare_letter).then_some(Role::Spare),
    }
}
