//! What a table's columns and a JSON object's keys are called, and what their cells hold.

use crate::check::Task;
use crate::check::tokens::{Tokens, number};
use crate::check::vocabulary::{Meaning, meaning};
use crate::check::written::{DiskName, Family, Written};
use crate::text::names::is_name;

/// A longer name is a sentence, and a longer cell a remark.
const MOST_BYTES: usize = 160;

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
    let name = name.split('(').next().filter(|name| name.len() <= MOST_BYTES)?;
    let mut name = String::from_iter(name.chars().filter(|c| c.is_alphanumeric()));
    name.make_ascii_lowercase();
    let fits = |key: &&str| {
        name.split_once(key).is_some_and(|(before, after)| is_filler(before) && is_filler(after))
    };
    NAMES.iter().find_map(|&(column, keys)| Some((column, keys.iter().position(fits)?)))
}

fn is_filler(text: &str) -> bool {
    text.is_empty() || FILLERS.iter().any(|word| text.strip_prefix(word).is_some_and(is_filler))
}

/// The move in a row's cells. Either the disk or its peg may be left out.
pub fn written<'t>(
    [disk, from]: [Option<&'t str>; 2],
    to: &'t str,
    task: &'t Task,
) -> Option<Written<'t>> {
    let disk = match disk {
        Some(cell) => Some(disk_in(cell, task)?),
        None => None,
    };
    let to = peg_in(to, task)?;
    let written = Written::new(disk, [to, to], Family::Any, 0);
    match from {
        Some(cell) => Some(Written { from: Some(peg_in(cell, task)?), ..written }),
        None => disk.map(|_| Written { from: None, ..written }),
    }
}

/// `1`, `1.0`, `Disk 1` or `small`.
fn disk_in(cell: &str, task: &Task) -> Option<DiskName> {
    let words = || Tokens::new(cell, None).words();
    let mut numbers = words().filter_map(number);
    let size = |word| match meaning(word)? {
        Meaning::Size(size) => size.disk(task.start.disks()),
        _ => None,
    };
    match (numbers.next(), numbers.next()) {
        // A spreadsheet's errors, such as `#DIV/0!`, end in that mark.
        _ if cell.trim_start().starts_with('-') || cell.trim_end().ends_with('!') => None,
        (Some(disk), None) => Some(DiskName::Number(disk)),
        (None, _) if words().count() <= 2 => words().next().and_then(size).map(DiskName::Size),
        _ => None,
    }
}

/// `A`, `Peg 1`, `T1`, `A (source)` or any one name.
fn peg_in<'t>(cell: &'t str, task: &'t Task) -> Option<&'t str> {
    if cell.len() > MOST_BYTES || cell.trim_start().starts_with('-') {
        return None;
    }
    let given = task.given_names();
    let mut words = Tokens::new(cell, given).words().filter(|word| {
        !matches!(meaning(word), Some(Meaning::Peg | Meaning::Pile | Meaning::Filler))
            || Family::of(word, given).is_some()
    });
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
    let words = ["none", "null", "n/a", "na", "nan"];
    !cell.contains(char::is_alphanumeric)
        || words.iter().any(|w| cell.trim().eq_ignore_ascii_case(w))
}

#[test]
fn columns_go_by_many_names() {
    let named = |name| column(name).map(|(column, _)| column);
    assert_eq!(["From Peg", "fromRod", "src_peg_id"].map(named), [Some(Column::From); 3]);
    assert_eq!(["\"TO\"", "to_tower", "Destination (peg)"].map(named), [Some(Column::To); 3]);
    assert_eq!(["Disk #", "disk_moved"].map(named), [Some(Column::Disk); 2]);
    assert_eq!(["total", "tower", "from_state", "step"].map(named), [None; 4]);
}
