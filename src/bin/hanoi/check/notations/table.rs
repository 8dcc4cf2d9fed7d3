//! Tables: CSV, TSV and Markdown under a header such as `step,src_peg,dst_peg` or
//! `| Disk | From | To |`. The columns may stand in any order, among any others.

use std::str;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::columns::{self, Column};
use super::{Context, Evidence, Found, Notation};
use crate::check::Task;
use crate::check::doubt::Cause;
use crate::check::tokens::number;
use crate::check::vocabulary::place;

const DELIMITERS: [u8; 5] = *b"|\t;, ";
/// Cells past these are not looked at.
const MOST_CELLS: usize = 256;
const MOST_ROW_BYTES: usize = 1 << 20;
const MOST_HEADER_BYTES: usize = 4096;

pub fn notations<'a>(context: &Context<'a, '_>) -> Vec<Box<dyn Notation + 'a>> {
    vec![Box::new(Tables { task: context.task, header: None, text: Vec::new() })]
}

struct Tables<'a> {
    task: &'a Task,
    header: Option<(Header, Reader)>,
    /// Room for a row's cells without their quotes.
    text: Vec<u8>,
}

struct Header {
    delimiter: u8,
    disk: Option<usize>,
    from: usize,
    to: usize,
    width: usize,
    /// What the column of sources is called, where that could also be a peg.
    role: Option<String>,
}

impl Notation for Tables<'_> {
    fn read(&mut self, line: &str, found: &mut dyn FnMut(Found)) {
        // Under `from,to`, the line `source,target` is a move.
        let is_row = |new: &Header| {
            let old = self.header.as_ref();
            new.role.is_some()
                && old.is_some_and(|(old, _)| old.role.is_none() && old.width == new.width)
        };
        match Header::of(line) {
            Some(Ok(header)) if !is_row(&header) => {
                let reader = ReaderBuilder::new().delimiter(header.delimiter).build();
                self.header = Some((header, reader));
                return found(Found::Header);
            }
            Some(Err(cause)) if self.header.is_none() => return found(Found::Broken(cause, 0)),
            _ => {}
        }
        let Some((header, reader)) = &mut self.header else { return };
        let cells = match header.delimiter {
            b' ' => line.split_whitespace().take(MOST_CELLS).collect(),
            _ => cells(line, reader, &mut self.text),
        };
        let cell = |index: usize| cells.get(index).copied().unwrap_or_default();
        let (disk, from, to) = (header.disk.map(cell), cell(header.from), cell(header.to));
        if header.role.as_ref().is_some_and(|role| role.eq_ignore_ascii_case(from.trim())) {
            // So the header was the first move.
            self.header = None;
        } else if let Some(written) = columns::written([disk, Some(from)], to, self.task)
            && (header.delimiter != b' ' || header.holds(&cells))
        {
            found(Found::Move(written));
        } else if cells.len() > 1 && !line.contains(char::is_alphanumeric) {
            found(Found::Empty);
        } else if header.holds(&cells) && !(columns::is_blank(from) && columns::is_blank(to)) {
            found(Found::Broken(Cause::Row, 0));
        }
    }

    fn evidence(&self) -> Evidence {
        Evidence::Labels
    }
}

impl Header {
    /// `None` if `line` is no header at all.
    fn of(line: &str) -> Option<Result<Self, Cause>> {
        let may_be =
            |line: &str| line.len() <= MOST_HEADER_BYTES && !line.contains([':', '=', '{']);
        let mut delimiters = DELIMITERS.into_iter().filter(|&mark| line.as_bytes().contains(&mark));
        may_be(line).then(|| delimiters.find_map(|mark| Self::delimited(line, mark)))?
    }

    fn delimited(line: &str, delimiter: u8) -> Option<Result<Self, Cause>> {
        let names: Vec<&str> = match delimiter {
            b' ' => line.split_whitespace().collect(),
            _ => trimmed(line).split(char::from(delimiter)).map(str::trim).collect(),
        };
        let is_call = |name: &&str| name.contains('(') != name.contains(')');
        if names.iter().take(2).any(|name| number(name).is_some()) || names.iter().any(is_call) {
            return None;
        }
        let is_pair =
            |pair: &[&str]| ["fromto", "tofrom"].contains(&&*pair.concat().to_lowercase());
        if delimiter == b' ' && (names.len() > 5 || !names.windows(2).any(is_pair)) {
            return None;
        }
        let columns = Vec::from_iter(names.iter().map(|name| columns::column(name)));
        let find = |wanted| {
            let fits = columns.iter().zip(0..).filter_map(|(&column, index)| {
                column.filter(|&(column, _)| column == wanted).map(|(_, rank)| (rank, index))
            });
            fits.min().map(|(_, index)| index)
        };
        let (disk, from, to): (Option<usize>, _, _) =
            match [Column::Disk, Column::From, Column::To].map(find) {
                [disk, Some(from), Some(to)] => (disk, from, to),
                [disk, from, to] => return disk.and(from.or(to)).map(|_| Err(Cause::Columns)),
            };
        let (width, role) = (names.len(), place(names[from]).map(|_| names[from].to_owned()));
        (role.is_none() || find(Column::Setup).is_none()).then_some(Ok(Self {
            delimiter,
            disk,
            from,
            to,
            width,
            role,
        }))
    }

    /// Whether `cells` are a row of this table, rather than a sentence with a comma in it.
    fn holds(&self, cells: &[&str]) -> bool {
        let are_short = || cells.iter().take(3).all(|cell| cell.split_whitespace().count() <= 2);
        match self.delimiter {
            b' ' => cells.len() == self.width,
            _ => cells.len() > 1 && are_short(),
        }
    }
}

/// Without the bar that a Markdown row may start with.
fn trimmed(line: &str) -> &str {
    line.trim_start_matches(' ').trim_start_matches('|')
}

fn cells<'t>(line: &str, reader: &mut Reader, text: &'t mut Vec<u8>) -> Vec<&'t str> {
    let (line, mut ends) = (trimmed(line).as_bytes(), [0; MOST_CELLS]);
    text.resize(line.len().min(MOST_ROW_BYTES) + 1, 0);
    reader.reset();
    let (result, _, written, mut count) = reader.read_record(line, text, &mut ends);
    if result == ReadRecordResult::InputEmpty {
        count += reader.read_record(&[], &mut text[written..], &mut ends[count..]).3;
    }
    let starts = [0].into_iter().chain(ends);
    let cell = |(start, end)| str::from_utf8(&text[start..end]).unwrap_or_default();
    starts.zip(ends).take(count).map(cell).collect()
}

#[test]
fn rows_are_read_by_their_header() {
    super::assert_read(
        notations,
        &[
            ("to,note,from,disk\nC,\"so, then\",A,1.0\n,,,\nB,,A,N/A", "1AC !"),
            ("| # | From peg | To peg |\n|--|--|--|\n| 0 | - | - |\n| 1 | **Peg 1** | 3 |", "13"),
            ("To From\nC A\nThat is all", "AC"),
            ("from;to\nsource;target\nsource;", "sourcetarget !"),
            ("source,target\nsource,spare\ntarget,spare", ""),
            ("step,source,spare,target\n1,2,,1", ""),
            ("disk,from\n1,A", "!"),
            ("print(n, source, target)\n1,A,C", ""),
        ],
    );
}
