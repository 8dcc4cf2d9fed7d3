//! Tables: CSV, TSV and Markdown under a header such as `step,src_peg,dst_peg` or
//! `| Disk | From | To |`. The columns may stand in any order, among any others.

use memchr::{memchr, memchr3};

use super::cells::Splitter;
use super::columns::{self, Column};
use super::{Evidence, Found, Notation};
use crate::check::Task;
use crate::check::tokens::number;
use crate::check::unreadable::Cause;
use crate::check::vocabulary::role;
use crate::check::written::Written;

const DELIMITERS: [u8; 5] = *b"|\t;, ";
const MOST_HEADER_BYTES: usize = 4096;
/// More words than this, with only spaces between them, are a sentence.
const MOST_SPACED_COLUMNS: usize = 5;
/// A quoted cell that runs on for longer has lost its closing quote.
const MOST_ROW_LINES: usize = 16;

pub struct Tables<'a> {
    task: &'a Task,
    header: Option<Header>,
    has_had_a_move: bool,
    /// The lines so far of a row that has a line end in a quoted cell.
    open_row: Vec<String>,
    splitter: Splitter,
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
        if !self.open_row.is_empty() {
            let row = format!("{}\n{line}", self.open_row.join("\n"));
            return self.read_row(&row, line, found);
        }
        match Header::of(line, &mut self.splitter) {
            Some(Ok(header)) if !self.is_a_move(&header) => {
                self.header = Some(header);
                self.has_had_a_move = false;
                found(Found::Frame);
            }
            Some(Err(cause)) if self.header.is_none() => found(Found::Broken(cause, 0)),
            _ => self.read_row(line, line, found),
        }
    }

    fn evidence(&self) -> Evidence {
        Evidence::Labels
    }
}

impl<'a> Tables<'a> {
    pub fn new(task: &'a Task) -> Self {
        let splitter = Splitter::default();
        Self { task, header: None, has_had_a_move: false, open_row: Vec::new(), splitter }
    }

    /// Under `from,to`, the line `source,target` is a move.
    fn is_a_move(&self, new: &Header) -> bool {
        let fits_under = |old: &Header| old.role.is_none() && old.width == new.width;
        new.role.is_some() && self.header.as_ref().is_some_and(fits_under)
    }

    /// `row` ends with the latest `line`.
    fn read_row(&mut self, row: &str, line: &str, found: &mut dyn FnMut(Found)) {
        let Some(header) = &self.header else { return };
        let (cells, ends_in_a_quote) = self.splitter.split(row, header.delimiter);
        if ends_in_a_quote && cells.len() > 1 && self.open_row.len() < MOST_ROW_LINES {
            self.open_row.push(line.to_owned());
            return found(Found::Part);
        }
        self.open_row.clear();

        let cell = |index: usize| cells.get(index).copied().unwrap_or_default();
        let from = cell(header.from);
        let to = cell(header.to);
        let is_a_row = header.holds(&cells);
        if header.role.as_ref().is_some_and(|role| role.eq_ignore_ascii_case(from.trim())) {
            // So the header was the first move.
            self.header = None;
        } else if let Some(written) =
            columns::written(header.disk.map(cell), Some(from), to, self.task)
            && (is_a_row || header.delimiter != b' ')
        {
            found(Found::Move(Written { is_introduced: !self.has_had_a_move, ..written }));
            self.has_had_a_move = true;
        } else if cells.len() > 1 && !row.contains(char::is_alphanumeric) {
            found(Found::Frame);
        } else if is_a_row && !(columns::is_blank(from) && columns::is_blank(to)) {
            found(Found::Broken(Cause::Row, 0));
        }
    }
}

impl Header {
    /// `None` if `line` is no header at all.
    fn of(line: &str, splitter: &mut Splitter) -> Option<Result<Self, Cause>> {
        let is_code_or_prose = memchr3(b':', b'=', b'{', line.as_bytes()).is_some();
        if is_code_or_prose || line.len() > MOST_HEADER_BYTES {
            return None;
        }
        let is_in_line = |&mark: &u8| memchr(mark, line.as_bytes()).is_some();
        let mut delimiters = DELIMITERS.into_iter().filter(is_in_line);
        delimiters.find_map(|delimiter| {
            if delimiter == b' ' && !is_spaced_header(line) {
                return None;
            }
            let (names, _) = splitter.split(line, delimiter);
            Self::with_names(&names, delimiter)
        })
    }

    fn with_names(names: &[&str], delimiter: u8) -> Option<Result<Self, Cause>> {
        let is_half_a_call = |name: &&str| name.contains('(') != name.contains(')');
        let starts_like_a_row = names.iter().take(2).any(|name| number(name.trim()).is_some());
        if starts_like_a_row || names.iter().any(is_half_a_call) {
            return None;
        }
        let columns = Vec::from_iter(names.iter().map(|name| columns::column(name)));
        let find = |wanted: Column| {
            let ranked = |(index, column): (usize, &Option<(Column, usize)>)| match *column {
                Some((column, rank)) if column == wanted => Some((rank, index)),
                _ => None,
            };
            let (_, index) = columns.iter().enumerate().filter_map(ranked).min()?;
            Some(index)
        };
        let [disk, from, to] = [Column::Disk, Column::From, Column::To].map(find);
        let Some((from, to)) = from.zip(to) else {
            let lacks_one_peg = disk.is_some() && from.or(to).is_some();
            return lacks_one_peg.then_some(Err(Cause::Columns));
        };
        let source = names[from].trim();
        let role = role(source).map(|_| source.to_owned());
        // `source,spare,target` heads what the pegs hold.
        if role.is_some() && find(Column::Setup).is_some() {
            return None;
        }
        Some(Ok(Self { delimiter, disk, from, to, width: names.len(), role }))
    }

    /// Whether `cells` are a row of this table, rather than a sentence with a comma in it.
    fn holds(&self, cells: &[&str]) -> bool {
        if self.delimiter == b' ' {
            return cells.len() == self.width;
        }
        let are_short = cells.iter().take(3).all(|cell| cell.split_whitespace().count() <= 2);
        cells.len() > 1 && are_short
    }
}

/// `Disk From To`
fn is_spaced_header(line: &str) -> bool {
    let words = || line.split_whitespace();
    let is_pair = |(one, next): (&str, &str)| {
        let are =
            |first, second| one.eq_ignore_ascii_case(first) && next.eq_ignore_ascii_case(second);
        are("from", "to") || are("to", "from")
    };
    words().nth(MOST_SPACED_COLUMNS).is_none() && words().zip(words().skip(1)).any(is_pair)
}

#[test]
fn rows_are_read_by_their_header() {
    super::assert_read(
        |task| Box::new(Tables::new(task)),
        &[
            ("to,note,from,disk\nC,\"so, then\",A,1.0\n,,,\nB,,A,N/A", "1AC !"),
            ("| # | From peg | To peg |\n|--|--|--|\n| 0 | - | - |\n| 1 | **Peg 1** | 3 |", "13"),
            ("To From\nC A\nThat is all", "AC"),
            ("from;to\nsource;target\nsource;", "sourcetarget !"),
            ("source,target\nsource,spare\ntarget,spare", ""),
            ("step,source,spare,target\n1,2,,1", ""),
            ("disk,from\n1,A", "!"),
            ("\"a, b\",from,to,disk\n\"x\ny\",1,3,Disk A\nz,1,2,B (medium)", "(A)13 212"),
            ("print(n, source, target)\n1,A,C", ""),
        ],
    );
}
