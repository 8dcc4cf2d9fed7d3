//! What a table's columns and a JSON object's keys are called, and what their cells hold.

use crate::check::Task;
use crate::check::tokens::{Tokens, number};
use crate::check::vocabulary::{Meaning, meaning};
use crate::check::written::{DiskName, Family, Written};
use crate::text::names::is_name;

/// A longer name is a sentence, and a longer cell a remark.
const MOST_NAME_LETTERS: usize = 32;
const MOST_CELL_BYTES: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Disk,
    From,
    To,
    /// Shows that `source` and `target` describe the puzzle or what the pegs hold, and no move.
    Setup,
}

/// Where several fit, the earlier is meant.
const NAMES: [(Column, &[&str]); 4] = [
    (Column::Disk, &["disk", "disc", "ring", "plate"]),
    (Column::From, &["from", "frm", "src", "source", "origin", "start"]),
    (Column::To, &["to", "dst", "dest", "destination", "target", "end"]),
    (Column::Setup, &["aux", "auxiliary", "spare", "helper", "disks"]),
];
const FILLERS: [&str; 19] = [
    "peg", "rod", "pole", "post", "tower", "stack", "pillar", "position", "pos", "id", "idx",
    "index", "number", "num", "no", "name", "size", "moved", "move",
];

/// The column that `name` means, and its rank among that column's names.
pub fn column(name: &str) -> Option<(Column, usize)> {
    let mut letters = [0; MOST_NAME_LETTERS];
    let mut length = 0;
    for c in name.chars().take_while(|&c| c != '(').filter(|c| c.is_alphanumeric()) {
        *letters.get_mut(length)? = u8::try_from(c).ok()?.to_ascii_lowercase();
        length += 1;
    }
    column_after_fillers(&letters[..length])
}

fn column_after_fillers(name: &[u8]) -> Option<(Column, usize)> {
    let fits = |key: &&str| name.strip_prefix(key.as_bytes()).is_some_and(is_filler);
    let here = NAMES.iter().find_map(|&(column, keys)| Some((column, keys.iter().position(fits)?)));
    here.or_else(|| after_a_filler(name).find_map(column_after_fillers))
}

fn is_filler(text: &[u8]) -> bool {
    text.is_empty() || after_a_filler(text).any(is_filler)
}

fn after_a_filler(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    FILLERS.iter().filter_map(|word| text.strip_prefix(word.as_bytes()))
}

/// The move in a row's cells. Either the disk or its peg may be left out.
pub fn written(disk: Option<&str>, from: Option<&str>, to: &str, task: &Task) -> Option<Written> {
    let disk = match disk {
        Some(cell) => Some(disk_in(cell, task)?),
        None => None,
    };
    let to = peg_in(to, task)?;
    match from {
        Some(cell) => Some(Written::new(disk, [peg_in(cell, task)?, to], Family::Any, 0)),
        None if disk.is_none() => None,
        None => Some(Written { from: None, ..Written::new(disk, [to, to], Family::Any, 0) }),
    }
}

/// `1`, `1.0`, `Disk 1`, `small` or `A`.
fn disk_in(cell: &str, task: &Task) -> Option<DiskName> {
    // A spreadsheet's errors, such as `#DIV/0!`, end in that mark.
    if cell.trim_start().starts_with('-') || cell.trim_end().ends_with('!') {
        return None;
    }
    let words = || Tokens::new(cell, None).words().filter(|it| meaning(it) != Some(Meaning::Disk));
    let mut numbers = words().filter_map(number);
    if let Some(disk) = numbers.next() {
        return numbers.next().is_none().then_some(DiskName::Number(disk));
    }
    let size = |word| match meaning(word)? {
        Meaning::Size(size) => size.disk(task.disks()).map(DiskName::Size),
        _ => None,
    };
    let mut words = words();
    match [(); 3].map(|()| words.next()) {
        [Some(one), None, _] => size(one).or(DiskName::letter(one)),
        [Some(one), Some(other), None] => size(one).or(DiskName::letter(one).and(size(other))),
        _ => None,
    }
}

/// `A`, `Peg 1`, `T1`, `A (source)` or any one name.
fn peg_in<'t>(cell: &'t str, task: &'t Task) -> Option<&'t str> {
    if cell.len() > MOST_CELL_BYTES || cell.trim_start().starts_with('-') {
        return None;
    }
    let given = task.given_names();
    let may_be_a_name = |word: &&str| {
        let is_generic =
            matches!(meaning(word), Some(Meaning::Peg | Meaning::Pile | Meaning::Filler));
        !is_generic || Family::of(word, given).is_some()
    };
    let mut words = Tokens::new(cell, given).words().filter(may_be_a_name);
    match [(); 3].map(|()| words.next()) {
        [Some(name), None, _] => Some(name).filter(|name| is_name(name)),
        [Some(one), Some(other), None] => match [one, other].map(|word| Family::of(word, given)) {
            [Some(Family::Letter | Family::Word), Some(Family::Digit)] => Some(other),
            [Some(Family::Word), Some(Family::Letter)] | [None, Some(Family::Any)] => Some(other),
            [Some(_), Some(Family::Word)] | [Some(Family::Any), None] => Some(one),
            _ => None,
        },
        _ => None,
    }
}

/// Whether a cell says that there is nothing, as in the row for the start.
pub fn is_blank(cell: &str) -> bool {
    let is_nothing = |word: &&str| cell.trim().eq_ignore_ascii_case(word);
    !cell.contains(char::is_alphanumeric)
        || ["none", "null", "n/a", "na", "nan"].iter().any(is_nothing)
}

#[test]
fn columns_go_by_many_names() {
    let named = |name| column(name).map(|(column, _)| column);
    assert_eq!(["From Peg", "fromRod", "src_peg_id"].map(named), [Some(Column::From); 3]);
    assert_eq!(["\"TO\"", "to_tower", "Destination (peg)"].map(named), [Some(Column::To); 3]);
    assert_eq!(["Disk #", "disk_moved"].map(named), [Some(Column::Disk); 2]);
    assert_eq!(["total", "tower", "from_state", "step"].map(named), [None; 4]);
}
