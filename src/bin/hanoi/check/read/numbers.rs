//! Works out whether the unnamed numbers beside moves are steps, disks or neither.
//!
//! In `3. 1 A C`, among lines like it, the 3 is the step and the 1 is the disk.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::written::{Label, Written};

/// What the numbers mean in moves that are written alike. It has a column for each of a move's last
/// numbers.
pub struct Numbering {
    columns: Vec<NumberColumn>,
}

/// What is known of the numbers that stand in one place in each move.
struct NumberColumn {
    counts_up: bool,
    is_constant: bool,
    could_be_disks: bool,
}

impl Numbering {
    /// Examines the numbers of `moves`. Each must have some, and all or none must have a label for
    /// their disk.
    pub fn of(moves: &[&Written], disks: u32) -> Self {
        let width = commonest_width(moves);
        let rows = Vec::from_iter(moves.iter().filter_map(|written| last_numbers(written, width)));
        let column_at = |at: usize| {
            let column = Vec::from_iter(rows.iter().map(|numbers| numbers[at]));
            let small_enough = column.iter().filter(|&&number| number <= disks.into()).count();
            NumberColumn {
                counts_up: counts_up(&column),
                is_constant: column.len() > 1 && column.iter().all(|&it| it == column[0]),
                could_be_disks: column.len() > 1 && 2 * small_enough > column.len(),
            }
        };
        Self { columns: (0..width).map(column_at).collect() }
    }

    /// Sets the step and the disk of a move from its numbers.
    ///
    /// A number that mostly counts up is the step, and so is a first number that is not needed for
    /// the disk. Otherwise the last number is the disk, if most in its column could be one.
    pub fn apply(&self, written: &mut Written) {
        let Some(numbers) = last_numbers(written, self.columns.len()) else { return };
        let is_named = written.named_disk().is_some();
        let mut step = None;
        let mut disk = written.disk;
        for (at, (column, &number)) in self.columns.iter().zip(numbers).enumerate() {
            let is_no_disk = is_named || written.disk.is_some() && !column.could_be_disks;
            let is_spare_first = at == 0 && is_no_disk && !column.is_constant;
            if column.counts_up || is_spare_first {
                step = step.or(Some(number));
            } else if at + 1 == numbers.len() && column.could_be_disks && !is_named {
                disk = Some(Label::number(number));
            }
        }
        written.step = step;
        written.disk = disk;
    }
}

fn last_numbers(written: &Written, width: usize) -> Option<&[u64]> {
    let first = written.numbers.len().checked_sub(width)?;
    Some(&written.numbers[first..])
}

/// How many numbers most of the `moves` have. On a tie, the count that comes first wins.
fn commonest_width(moves: &[&Written]) -> usize {
    let mut counts: IndexMap<usize, usize> = IndexMap::new();
    for written in moves {
        *counts.entry(written.numbers.len()).or_default() += 1;
    }
    let commonest = counts.into_iter().min_by_key(|&(_, count)| Reverse(count));
    commonest.map_or(0, |(width, _)| width)
}

fn counts_up(column: &[u64]) -> bool {
    let rises = column.windows(2).filter(|pair| pair[1].checked_sub(pair[0]) == Some(1)).count();
    let changes = column.windows(2).filter(|pair| pair[0] != pair[1]).count();
    2 * rises >= column.len() || column.is_sorted() && changes > 1
}
