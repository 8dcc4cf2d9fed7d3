//! Lines of one shape, seen as a table with a column for each token.

use super::words::{Cell, Kind, is_caseless};
use crate::check::tokens::number;
use crate::check::vocabulary::{Meaning, meaning};
use crate::text::names::is_name;

/// Lines whose first tokens are of the same kinds, in the order of the text.
#[derive(Clone, Copy)]
pub struct Group<'g, 't>(pub &'g [&'t [Cell<'t>]]);

impl<'t> Group<'_, 't> {
    /// Splits `lines` by the kind of their tokens in `column` and in each later one, and visits
    /// each group that is large enough with the last column that its lines share.
    pub fn explore(
        lines: &mut [&'t [Cell<'t>]],
        column: usize,
        fewest_lines: usize,
        visit: &mut impl FnMut(Group<'_, 't>, usize),
    ) {
        let kind = |line: &[Cell]| line.get(column).map(|cell| cell.kind);
        lines.sort_by_key(|line| kind(line));
        for alike in lines.chunk_by_mut(|one, other| kind(one) == kind(other)) {
            if alike.len() >= fewest_lines && kind(alike[0]).is_some() {
                visit(Group(alike), column);
                Self::explore(alike, column + 1, fewest_lines, visit);
            }
        }
    }

    pub fn kind(self, column: usize) -> Kind {
        self.0[0][column].kind
    }

    /// Whether every line has a token of one kind there.
    pub fn shares(self, column: usize) -> bool {
        let kind = |line: &[Cell]| line.get(column).map(|cell| cell.kind);
        kind(self.0[0]).is_some() && self.0.iter().all(|line| kind(line) == kind(self.0[0]))
    }

    pub fn texts(self, column: usize) -> impl Iterator<Item = &'t str> {
        self.0.iter().map(move |line| line[column].text)
    }

    /// The token that every line has in `column`.
    pub fn constant(self, column: usize) -> Option<&'t str> {
        let last = self.0.last()?.get(column)?.text;
        let is_same = |line: &&[Cell]| line.get(column).is_some_and(|cell| cell.text == last);
        self.0.iter().all(is_same).then_some(last)
    }

    /// Whether the word before `column` has this meaning in English. "To the peg" is "to".
    pub fn follows(self, column: usize, wanted: Meaning) -> bool {
        let words = (0..column).rev().filter(|&at| !matches!(self.kind(at), Kind::Sign(_)));
        let mut meanings = words.map(|at| self.constant(at).and_then(meaning));
        let says_something = |it: &Option<Meaning>| {
            !matches!(it, Some(Meaning::Peg | Meaning::Pile | Meaning::Filler))
        };
        meanings.find(says_something) == Some(Some(wanted))
    }

    /// Whether the numbers in `column` mostly count up, or down.
    pub fn counts(self, column: usize) -> bool {
        let numbers = Vec::from_iter(self.texts(column).filter_map(number).map(i64::from));
        let steps_by = |step| numbers.windows(2).filter(|pair| pair[1] - pair[0] == step).count();
        let steps = steps_by(1).max(steps_by(-1));
        numbers.len() > 2 && 3 * steps >= 2 * (numbers.len() - 1)
    }

    /// The different names in `column`, if they could be some of so many `pegs`.
    pub fn names(self, column: usize, pegs: usize) -> Option<Vec<&'t str>> {
        if matches!(self.kind(column), Kind::Sign(_)) || self.constant(column).is_some() {
            return None;
        }
        let mut names = Vec::new();
        for name in self.texts(column) {
            if names.contains(&name) {
                continue;
            }
            // One name too many may be the list's fault.
            if names.len() > pegs || !is_name(name) {
                return None;
            }
            names.push(name);
        }
        (!self.counts(column) && !self.is_part_of_a_word(column)).then_some(names)
    }

    /// Whether letters that vary touch those in `column`, so that only together they are a name.
    fn is_part_of_a_word(self, column: usize) -> bool {
        let touch = |pair: &[Cell]| {
            !pair[1].follows_space && pair.iter().all(|cell| cell.text.starts_with(is_caseless))
        };
        let neighbours = [column.checked_sub(1), Some(column + 1)];
        neighbours.into_iter().flatten().any(|other| {
            let both = column.min(other)..=column.max(other);
            let touches = self.0.iter().any(|line| line.get(both.clone()).is_some_and(touch));
            touches && self.constant(other).is_none()
        })
    }
}
