//! Objects such as `{"disk": 1, "from_peg": "A", "to_peg": "C"}`: one to a line, or in an array
//! of any layout. Python's and JavaScript's ways to write them will do, and so will text around
//! them, which is why this is no JSON parser.

use super::columns::{self, Column};
use super::{Context, Evidence, Found, Notation};
use crate::check::Task;
use crate::check::doubt::Cause;
use crate::check::tokens::run;

/// Braces that nest deeper are not followed.
const MOST_DEPTH: usize = 32;
const MOST_VALUE_BYTES: usize = 512;

pub fn notations<'a>(context: &Context<'a, '_>) -> Vec<Box<dyn Notation + 'a>> {
    vec![Box::new(Objects { task: context.task, open: Vec::new(), key: None })]
}

struct Objects<'a> {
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
        let (mut rest, mut is_part) = (line, !self.open.is_empty());
        loop {
            rest = match self.open.is_empty() {
                true => &rest[rest.find('{').unwrap_or(rest.len())..],
                false => rest.trim_start(),
            };
            let Some(first) = rest.chars().next() else { break };
            let (at, length) = (line.len() - rest.len(), item_length(rest, first));
            let (item, after) = rest.split_at(length);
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
                    Some(value) => (self.key, rest) = (columns::column(item), value),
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

impl Objects<'_> {
    fn set(&mut self, key: Option<(Column, usize)>, item: &str) {
        let (Some((column, rank)), Some(object)) = (key, self.open.last_mut()) else { return };
        let slot = &mut object.values[column as usize];
        if item.len() <= MOST_VALUE_BYTES && slot.as_ref().is_none_or(|(old, _)| rank < *old) {
            *slot = Some((rank, serde_json::from_str(item).unwrap_or_else(|_| item.to_owned())));
        }
    }

    /// Returns whether the object was a move, or should have been.
    fn close(&mut self, at: usize, found: &mut dyn FnMut(Found)) -> bool {
        let Object { values, holds_moves } = self.open.pop().unwrap_or_default();
        let [disk, from, to, setup] = values.each_ref().map(|value| Some(&*value.as_ref()?.1));
        let is_setup = setup.is_some() && !matches!(values[Column::From as usize], Some((0, _)));
        let is_move = !holds_moves
            && !is_setup
            && [from, to].into_iter().flatten().any(|value| !columns::is_blank(value));
        if is_move {
            found(match to.and_then(|to| columns::written([disk, from], to, self.task)) {
                Some(written) => Found::Move(super::Written { at, ..written }),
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
    let (bytes, mut at) = (text.as_bytes(), 1);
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
        notations,
        &[
            (r#"[{"to": 2, "From": 0.0}, {'disk': 1, 'src': 'A', 'dst': 'C'}]"#, "02 1AC"),
            ("{\n from: A,\n \"after\": {\"A\": [], \"x\": \"}\"},\n to:\n \"\\u0043\"\n}", "AC"),
            (r#"{"source": "A", "target": "C", "moves": [{"disk": 1, "to": "B"}]}"#, "1>B"),
            (r#"{"disks": 3, "source": "A", "target": "C"} {"from": null, "to": null}"#, ""),
            (r#"{"disk": "x", "from": "A", "to": "C"} {"from": "A"}"#, "! !"),
        ],
    );
}
