//! Notations in which a move is two or three fields: tuples, bare rows and JSON Lines.

use super::labels::{Labels, Value};
use super::links::DISK_WORDS;
use super::tokens::{Token, Tokens, is_one_of};
use crate::check::marks::{Notation, Written};

/// A line of JSON that is longer holds something else than a move.
const MOST_JSON_BYTES: usize = 1 << 16;

/// `from, to` or `disk, from, to`, as far as it has been read.
#[derive(Clone, Copy, Default)]
struct Row {
    fields: [Value; 3],
    length: usize,
}

impl Row {
    fn push(&mut self, value: Value) {
        if let Some(field) = self.fields.get_mut(self.length) {
            *field = value;
        }
        self.length += 1;
    }

    fn to_move(self, notation: Notation, at: usize) -> Option<Written> {
        let (disk, from, to) = match *self.fields.get(..self.length)? {
            [from, to] => (None, from, to),
            [disk, from, to] => (Some(disk.number?), from, to),
            _ => return None,
        };
        Written::new(notation, disk, [from.label?, to.label?], at)
    }
}

/// Reads tuples a token at a time, so that one may run over several lines.
#[derive(Default)]
pub struct Tuples {
    /// What the innermost open bracket holds.
    row: Option<Row>,
}

pub enum Fed {
    /// Part of a tuple, or what sets tuples apart.
    Structure,
    Move(Written),
    /// The end of brackets that hold words but no move.
    Garbled,
    Stray,
}

impl Tuples {
    pub fn is_open(&self) -> bool {
        self.row.is_some()
    }

    pub fn feed(&mut self, (at, token): (usize, Token), labels: Labels) -> Fed {
        match (token, &mut self.row) {
            (Token::Sign('[' | '(' | '{'), _) => match self.row.replace(Row::default()) {
                Some(outer) if outer.length > 0 => return Fed::Garbled,
                _ => {}
            },
            (Token::Sign(']' | ')' | '}'), Some(row)) => {
                let (written, is_empty) = (row.to_move(Notation::Tuple, at), row.length == 0);
                self.row = None;
                return written.map_or(if is_empty { Fed::Stray } else { Fed::Garbled }, Fed::Move);
            }
            (Token::Sign(']' | ')' | '}' | ',' | ';'), _) => {}
            (Token::Sign('.') | Token::Ellipsis, None | Some(Row { length: 0, .. })) => {}
            (Token::Word(word), Some(row)) => row.push(labels.value(word)),
            (_, Some(row)) => row.push(Value::default()),
            (_, None) => return Fed::Stray,
        }
        Fed::Structure
    }
}

/// A line of nothing but tuples. It is read twice, so that its moves need not be stored.
pub fn read_tuples(tokens: Tokens, mut found: impl FnMut(Written)) {
    let fed = || {
        let (mut tuples, labels) = (Tuples::default(), tokens.labels);
        let before_comment = tokens.clone().take_while(|&(_, token)| token != Token::Comment);
        before_comment.map(move |token| tuples.feed(token, labels))
    };
    if fed().all(|fed| matches!(fed, Fed::Structure | Fed::Move(_))) {
        for fed in fed() {
            if let Fed::Move(written) = fed {
                found(written);
            }
        }
    }
}

/// The words of a line that has at most three, and nothing else but separators.
fn fields(tokens: Tokens<'_>) -> Option<Vec<&str>> {
    let mut words = Vec::new();
    for (_, token) in tokens {
        match token {
            Token::Sign(',' | ';') => {}
            Token::Word(word) if words.len() < 3 => words.push(word),
            _ => return None,
        }
    }
    Some(words)
}

pub enum Bare {
    Move(Written),
    /// An empty row, or the header that the rows are read by anyway.
    Blank,
    OtherHeader,
    Text,
}

pub fn read_bare(tokens: Tokens) -> Bare {
    let (labels, (at, text)) = (tokens.labels, tokens.rest());
    let Some(words) = fields(tokens) else {
        let cells = text.split([',', ';', '\t']).map(|cell| cell.trim().trim_matches('"'));
        let has_column = |name| cells.clone().any(|cell| cell.eq_ignore_ascii_case(name));
        return if has_column("to") && has_column("from") { Bare::OtherHeader } else { Bare::Text };
    };
    let mut row = Row::default();
    words.iter().for_each(|word| row.push(labels.value(word)));
    if let Some(written) = row.to_move(Notation::Bare, at) {
        return Bare::Move(written);
    }
    let column = |name| words.iter().position(|word| word.eq_ignore_ascii_case(name));
    match (words.len(), column("from"), column("to")) {
        (0, ..) | (2, Some(0), Some(1)) => Bare::Blank,
        (3, Some(1), Some(2)) if is_one_of(words[0], DISK_WORDS) => Bare::Blank,
        (_, Some(_), Some(_)) => Bare::OtherHeader,
        _ => Bare::Text,
    }
}

pub fn read_json(tokens: &Tokens) -> Option<Written> {
    let (labels, (at, text)) = (tokens.labels, tokens.rest());
    let text = text.trim().trim_start_matches('\u{feff}').trim_end_matches(',');
    if !text.starts_with('{') || text.len() > MOST_JSON_BYTES {
        return None;
    }
    let object: serde_json::Map<_, _> = serde_json::from_str(text).ok()?;
    let mut row = Row::default();
    for name in ["disk", "from", "to"] {
        match object.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)) {
            Some((_, serde_json::Value::String(word))) => row.push(labels.value(word.trim())),
            Some((_, other)) => row.push(labels.value(&other.to_string())),
            None if name == "disk" => {}
            None => return None,
        }
    }
    row.to_move(Notation::Json, at)
}
