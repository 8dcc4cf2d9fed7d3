//! What the unnamed numbers beside moves are: steps, disks or neither.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::written::{Label, Written};

/// The meaning of the last `width` numbers in moves that are written alike.
pub struct Numbering {
    width: usize,
    /// The step's place among them.
    step: Option<usize>,
    ends_with_disk: bool,
}

impl Numbering {
    /// A column that mostly counts up is the step. Else the last is the disk, if it mostly could be.
    /// `moves` all have numbers, and all or none of them have a label for their disk.
    pub fn of(moves: &[&Written], disks: u32) -> Self {
        let has_labels = moves[0].disk.is_some();
        let width = commonest_width(moves);
        let column = |place: usize| {
            let rows = moves.iter().filter_map(|written| last_numbers(written, width));
            Vec::from_iter(rows.map(|numbers| numbers[place]))
        };
        let is_step = |&place: &usize| {
            let numbers = column(place);
            let varies = numbers.len() == 1 || numbers.iter().any(|&it| it != numbers[0]);
            counts_up(&numbers) || has_labels && place == 0 && varies
        };
        let step = (0..width).find(is_step);

        let last = column(width - 1);
        let small_enough = last.iter().filter(|&&number| number <= disks.into()).count();
        let could_be_disks = last.len() > 1 && 2 * small_enough > last.len();
        Self { width, step, ends_with_disk: !has_labels && could_be_disks && !counts_up(&last) }
    }

    pub fn apply(&self, written: &mut Written) {
        let Some(numbers) = last_numbers(written, self.width) else { return };
        let step = self.step.map(|place| numbers[place]);
        if self.ends_with_disk {
            written.disk = Some(Label::number(numbers[self.width - 1]));
        }
        written.step = step;
    }
}

fn last_numbers(written: &Written, width: usize) -> Option<&[u64]> {
    let first = written.numbers.len().checked_sub(width)?;
    Some(&written.numbers[first..])
}

/// On a tie, the first.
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
