//! Objects such as `{"disk": 1, "from_peg": "A", "to_peg": "C"}`: one to a line, or in an array
//! of any layout. Python's and JavaScript's ways to write them will do, and so will text around
//! them, which is why this is no JSON parser.

use super::columns::{self, Column};
use super::{Evidence, Found, Notation};
use crate::check::Task;
use crate::check::tokens::run;
use crate::check::unreadable::Cause;
use crate::check::written::Written;

/// Braces that nest deeper are not followed.
const MOST_DEPTH: usize = 32;
const MOST_VALUE_BYTES: usize = 512;

pub struct Objects<'a> {
    task: &'a Task,
    open: Vec<Object>,
    /// The key whose value comes next.
    key: Option<(Column, usize)>,
}

#[derive(Default)]
struct Object {
    /// For each column, the rank of its key and its value.
    values: [Option<(usize, String)>; 4],
    /// Then its own `from` and `to` describe the puzzle.
    holds_moves: bool,
}

impl Notation for Objects<'_> {
    fn read(&mut self, line: &str, found: &mut dyn FnMut(Found)) {
        let mut rest = line;
        let mut is_part = !self.open.is_empty();
        loop {
            rest = if self.open.is_empty() {
                &rest[rest.find('{').unwrap_or(rest.len())..]
            } else {
                rest.trim_start()
            };
            let Some(first) = rest.chars().next() else { break };
            let at = line.len() - rest.len();
            let (item, after) = rest.split_at(item_length(rest, first));
            let key = self.key.take();
            rest = after;
            match first {
                '{' => {
                    if self.open.len() == MOST_DEPTH {
                        self.open.clear();
                    }
                    self.open.push(Object::default());
                    is_part = true;
                }
                '}' => is_part &= !self.close(at, found),
                _ => match after.trim_start().strip_prefix(':') {
                    Some(value) => {
                        self.key = columns::column(item);
                        rest = value;
                    }
                    None => self.set(key, item),
                },
            }
        }
        if is_part {
            found(Found::Part);
        }
    }

    fn evidence(&self) -> Evidence {
        Evidence::Labels
    }
}

impl<'a> Objects<'a> {
    pub fn new(task: &'a Task) -> Self {
        Self { task, open: Vec::new(), key: None }
    }

    fn set(&mut self, key: Option<(Column, usize)>, item: &str) {
        let Some((column, rank)) = key else { return };
        let Some(object) = self.open.last_mut() else { return };
        let slot = &mut object.values[column as usize];
        let is_the_best_key = slot.as_ref().is_none_or(|(old_rank, _)| rank < *old_rank);
        if is_the_best_key && item.len() <= MOST_VALUE_BYTES {
            let value = serde_json::from_str(item).unwrap_or_else(|_| item.to_owned());
            *slot = Some((rank, value));
        }
    }

    /// Returns whether the object was a move, or should have been.
    fn close(&mut self, at: usize, found: &mut dyn FnMut(Found)) -> bool {
        let Object { values, holds_moves } = self.open.pop().unwrap_or_default();
        let says_from = matches!(values[Column::From as usize], Some((0, _)));
        let [disk, from, to, setup] =
            values.each_ref().map(|slot| slot.as_ref().map(|(_, value)| value.as_str()));
        let is_setup = setup.is_some() && !says_from;
        let has_a_peg = [from, to].into_iter().flatten().any(|value| !columns::is_blank(value));
        let is_move = has_a_peg && !is_setup && !holds_moves;
        if is_move {
            found(match to.and_then(|to| columns::written(disk, from, to, self.task)) {
                Some(written) => Found::Move(Written { at, ..written }),
                None => Found::Broken(Cause::Row, at),
            });
        }
        if let Some(outer) = self.open.last_mut() {
            outer.holds_moves |= is_move || holds_moves;
        }
        is_move
    }
}

/// The length of the string, the bare word or the sign that `text` starts with.
fn item_length(text: &str, first: char) -> usize {
    match first {
        '"' | '\'' => string_length(text),
        _ => run(text, |c| c.is_alphanumeric() || "_.-".contains(c)).max(first.len_utf8()),
    }
}

/// The length of the string that `text` starts with, quotes and all. It ends with the line.
pub fn string_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut at = 1;
    while let Some(&byte) = bytes.get(at) {
        at += if byte == b'\\' { 2 } else { 1 };
        if byte == bytes[0] {
            return at;
        }
    }
    text.len()
}

#[test]
fn objects_are_read_by_their_keys() {
    super::assert_read(
        |task| Box::new(Objects::new(task)),
        &[
            (r#"[{"to": 2, "From": 0.0}, {'disk': 1, 'src': 'A', 'dst': 'C'}]"#, "02 1AC"),
            ("{\n from: A,\n \"after\": {\"A\": [], \"x\": \"}\"},\n to:\n \"\\u0043\"\n}", "AC"),
            (r#"{"source": "A", "target": "C", "moves": [{"disk": 1, "to": "B"}]}"#, "1>B"),
            (r#"{"disks": 3, "source": "A", "target": "C"} {"from": null, "to": null}"#, ""),
            (r#"{"disk": "x", "from": "A", "to": "C"} {"from": "A"}"#, "! !"),
        ],
    );
}
