//! Two columns of a group that could be the pegs, and the template that they give.

use std::ops::Range;

use super::group::Group;
use super::words::{Cell, Kind};
use crate::check::Task;
use crate::check::tokens::number;
use crate::check::vocabulary::{Meaning, Role, meaning};
use crate::text::template::{Field, Piece, Template};

pub struct Pattern<'t> {
    lines: Vec<&'t [Cell<'t>]>,
    /// From left to right.
    columns: [usize; 2],
    names: Vec<&'t str>,
    /// Lines and names that do not fit. One may be the list's fault.
    pub misfits: usize,
}

impl<'t> Pattern<'t> {
    /// Those whose second peg is in `column`.
    pub fn all_ending_at(group: Group<'_, 't>, column: usize, task: &Task) -> Vec<Self> {
        let pegs = task.start.pegs().get();
        let Some(names) = group.names(column, pegs) else { return Vec::new() };
        let is_alike = |&other: &usize| group.kind(other) == group.kind(column);
        // Some peg is both a source and a destination.
        let recurs = |&other: &usize| group.texts(other).any(|text| names.contains(&text));
        let others = (0..column).filter(is_alike).filter(recurs);
        others.filter_map(|other| Self::new(group, [other, column], &names, pegs)).collect()
    }

    fn new(
        group: Group<'_, 't>,
        columns: [usize; 2],
        right_names: &[&'t str],
        pegs: usize,
    ) -> Option<Self> {
        let [left, right] = columns;
        let mut names = group.names(left, pegs)?;
        names.extend(right_names);
        names.sort_unstable();
        names.dedup();

        let lines = group.0.len();
        let pairs = || group.texts(left).zip(group.texts(right));
        let same_peg_twice = pairs().filter(|(one, other)| one == other).count();
        let misfits = same_peg_twice + names.len().saturating_sub(pegs);
        if names.len() < 3 || misfits > usize::from(lines > 2) {
            return None;
        }
        // Disks on a peg are always in order. More than three moves on three pegs never are.
        let orders = || pairs().map(|(one, other)| number(one).cmp(&number(other)));
        let is_sorted = orders().all(|order| order.is_lt()) || orders().all(|order| order.is_gt());
        let are_disks = is_sorted && pegs == 3 && lines > 3;
        // Where only some lines say "to", the others may say anything.
        let sometimes_says_to = |column| {
            let says_to = group.texts(column).any(|text| meaning(text) == Some(Meaning::To));
            says_to && group.constant(column).is_none()
        };
        let is_garbled = (left..right).any(sometimes_says_to);
        let is_the_spare = |column| group.follows(column, Meaning::Role(Role::Spare));
        if are_disks || is_garbled || is_the_spare(left) || is_the_spare(right) {
            return None;
        }
        Some(Self { lines: group.0.to_vec(), columns, names, misfits })
    }

    pub fn lines(&self) -> usize {
        self.lines.len()
    }

    pub fn names(&self) -> Vec<String> {
        self.names.iter().map(|&name| name.to_owned()).collect()
    }

    fn group(&self) -> Group<'_, 't> {
        Group(&self.lines)
    }

    pub fn template(&self, task: &Task) -> Template {
        let [left, right] = self.columns;
        let [from, to] = if self.is_backwards() { [right, left] } else { [left, right] };
        let disk = self.disk(task);
        let first = disk.map_or(left, |disk| disk.min(left));
        let last = disk.map_or(right, |disk| disk.max(right));
        let span = self.with_context(first..last + 1);

        let mut template = Template::default();
        for column in span.clone() {
            let is_spaced = self.lines.iter().all(|line| line[column].follows_space);
            if is_spaced && column > span.start {
                template.push(Piece::Text(" ".to_owned()));
            }
            let piece = if column == from {
                Piece::Field(Field::From)
            } else if column == to {
                Piece::Field(Field::To)
            } else if Some(column) == disk {
                Piece::Field(Field::Disk)
            } else if let Some(text) = self.group().constant(column) {
                Piece::Text(text.to_owned())
            } else {
                Piece::Field(Field::Step)
            };
            template.push(piece);
        }
        template
    }

    /// Whether words or an arrow say that the destination comes first.
    fn is_backwards(&self) -> bool {
        let group = self.group();
        let [left, right] = self.columns;
        let between = String::from_iter((left + 1..right).filter_map(|it| group.constant(it)));
        let has_an_arrow_back = ["<-", "<=", "←"].iter().any(|arrow| between.contains(arrow));
        let points_back = has_an_arrow_back && !between.contains('>');
        points_back || group.follows(left, Meaning::To) || group.follows(right, Meaning::From)
    }

    fn disk(&self, task: &Task) -> Option<usize> {
        let group = self.group();
        let [_, right] = self.columns;
        // After the pegs, a bracket opens a position.
        let opens_a_position = |column| column > right && group.kind(column) == Kind::Sign('[');
        let shared = (0..).take_while(|&column| group.shares(column) && !opens_a_position(column));
        let is_a_number =
            |&it: &usize| group.kind(it) == Kind::Number && !self.columns.contains(&it);
        let numbers = Vec::from_iter(shared.filter(is_a_number));

        let could_be_disks = |&&column: &&usize| {
            let too_large = group.texts(column).filter(|&text| number(text) > Some(task.disks()));
            let is_mostly_in_range = 2 * too_large.count() < self.lines.len();
            is_mostly_in_range && group.constant(column).is_none() && !group.counts(column)
        };
        let named = numbers.iter().find(|&&column| group.follows(column, Meaning::Disk));
        named.or_else(|| numbers.iter().find(could_be_disks)).copied()
    }

    /// `fields` and enough around them to know them by. More would miss a line that starts with
    /// another verb, or with a prompt.
    fn with_context(&self, mut fields: Range<usize>) -> Range<usize> {
        let group = self.group();
        while let Some(before) = fields.start.checked_sub(1) {
            let cell = self.lines[0][before];
            let is_word = cell.kind == Kind::Word;
            if is_word && group.constant(before).is_none() {
                break;
            }
            fields.start = before;
            // In a script without spaces, a word may be several tokens.
            let starts_a_word = cell.follows_space || cell.text.is_ascii();
            if is_word && starts_a_word {
                break;
            }
        }
        if matches!(group.constant(fields.end), Some(")" | "]" | "<")) {
            fields.end += 1;
        }
        fields
    }
}
