//! Reads the rows under a CSV, TSV or Markdown header.
//!
//! `C;A;2` under `To;From;Disk` is disk 2, from A to C.

use super::chars::{is_word_char, run};
use super::labelled::{Part, move_of, part_named};
use super::peg_words::PegWords;
use super::sentences;
use super::written::{Flaw, Written};

const DELIMITERS: [char; 5] = ['|', '\t', ';', ',', ' '];
/// The most headings in a table with only spaces between its cells. More words, or longer cells
/// than the next limit allows, are prose.
const MOST_SPACED_HEADINGS: usize = 4;
const MOST_SPACED_CELL_CHARS: usize = 2;

pub struct WrittenTable {
    delimiter: char,
    parts: Vec<Option<Part>>,
}

pub struct WrittenRow {
    pub written: Option<Written>,
    /// Whether the row has as many cells as the header.
    pub is_aligned: bool,
    /// The number of lines that the row takes, since a quoted cell may hold line ends.
    pub lines: usize,
}

impl WrittenTable {
    /// Returns the table that `line` is the header of, if it is one.
    pub fn under(line: &str) -> Option<Self> {
        let table = DELIMITERS.into_iter().find_map(|delimiter| Self::by(delimiter, line))?;
        let before_remark = line.split_once('(').map_or(line, |(before, _)| before);
        (sentences::count(before_remark) == 0).then_some(table)
    }

    fn by(delimiter: char, header: &str) -> Option<Self> {
        if !header.contains(delimiter) || delimiter == ' ' && !is_a_few_words(header) {
            return None;
        }
        let (headings, _) = cells(header, delimiter);
        let parts = Vec::from_iter(headings.into_iter().map(part_named));
        let has_one = |part| parts.iter().filter(|&&named| named == Some(part)).count() == 1;
        (has_one(Part::From) && has_one(Part::To)).then_some(Self { delimiter, parts })
    }

    /// Reads the row that `text` starts with.
    pub fn row(&self, text: &str, pegs: &PegWords) -> WrittenRow {
        let (cells, length) = cells(text, self.delimiter);
        let is_aligned = cells.len() == self.parts.len();
        let may_be_move = if self.delimiter == ' ' {
            is_aligned && cells.iter().all(|cell| cell.chars().count() <= MOST_SPACED_CELL_CHARS)
        } else {
            cells.len() + 1 >= self.parts.len()
        };
        let mut written = may_be_move.then(|| move_of(&self.parts, &cells, pegs, length)).flatten();
        let lines = text[..length].split('\n');
        // Stray quotes must not take the next move for part of a cell.
        let is_a_row = |line: &str| line.split(self.delimiter).count() == self.parts.len();
        // Where a line end was lost, two rows share a cell. A position has delimiters of its own.
        let holds_two = cells.len() + 1 >= 2 * self.parts.len() && !text[..length].contains('[');
        if let Some(written) = &mut written {
            if holds_two {
                written.flaw = Some(Flaw::TwoRows);
            } else if lines.clone().skip(1).any(is_a_row) {
                written.flaw = Some(Flaw::Cell);
            }
        }
        WrittenRow { written, is_aligned, lines: lines.count() }
    }
}

fn is_a_few_words(line: &str) -> bool {
    line.split_whitespace().nth(MOST_SPACED_HEADINGS).is_none()
        && line.chars().all(|c| is_word_char(c) || c.is_whitespace())
}

/// Splits the row that `text` starts with into cells, and returns them with the row's length.
///
/// Unlike in strict CSV, a cell may have spaces before its quotes, and a quote that is never closed
/// takes no later row with it.
fn cells(text: &str, delimiter: char) -> (Vec<&str>, usize) {
    let mut cells = Vec::new();
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(' ');
        let quoted = quoted_length(rest);
        let length = quoted + run(&rest[quoted..], |c| c != delimiter && c != '\n');
        let (cell, after) = rest.split_at(length);
        let is_trailing_space = delimiter == ' ' && cell.is_empty();
        if !is_trailing_space {
            cells.push(cell.trim_matches('"'));
        }
        match after.strip_prefix(delimiter) {
            Some(more) => rest = more,
            None => return (cells, text.len() - after.len()),
        }
    }
}

/// The length of the quoted text that `cell` starts with, in which `""` is a quote.
fn quoted_length(cell: &str) -> usize {
    let mut rest = cell;
    while let Some(inside) = rest.strip_prefix('"') {
        let to_line_end = || &inside[run(inside, |c| c != '\n')..];
        rest = inside.split_once('"').map_or_else(to_line_end, |(_, after)| after);
    }
    cell.len() - rest.len()
}
