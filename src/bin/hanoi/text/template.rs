//! Templates such as `{from} -> {to}`, by which moves are printed and read.

use std::str::FromStr;

use hanoi::Move;

use super::names::Names;
use super::quote::excerpt;

const MOST_BYTES: usize = 1024;
const USUAL_LINE_BYTES: usize = 100;
const FIELDS: [(&str, Field); 6] = [
    ("{disk}", Field::Disk),
    ("{from}", Field::From),
    ("{to}", Field::To),
    ("{step}", Field::Step),
    ("{before}", Field::Before),
    ("{after}", Field::After),
];
const ESCAPES: [(&str, char); 5] =
    [("{{", '{'), ("}}", '}'), (r"\n", '\n'), (r"\t", '\t'), (r"\\", '\\')];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Text(String),
    Field(Field),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Disk,
    From,
    To,
    Step,
    Before,
    After,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Template(Vec<Piece>);

impl Template {
    /// Returns the line for the move `step`.
    ///
    /// `traced` gives the text of the fields that a move alone does not tell: its number and the
    /// positions.
    pub fn fill<'t>(&self, step: Move, names: &Names, traced: impl Fn(Field) -> &'t str) -> String {
        let mut line = String::with_capacity(USUAL_LINE_BYTES);
        for piece in &self.0 {
            match piece {
                Piece::Text(text) => line += text,
                Piece::Field(Field::Disk) => line += &step.disk().to_string(),
                Piece::Field(Field::From) => line += names.of(step.from()),
                Piece::Field(Field::To) => line += names.of(step.to()),
                Piece::Field(field) => line += traced(*field),
            }
        }
        line
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    pub fn has(&self, field: Field) -> bool {
        self.0.contains(&Piece::Field(field))
    }

    /// Whether the template's own text has this `sign`.
    pub fn has_sign(&self, sign: char) -> bool {
        self.0.iter().any(|piece| matches!(piece, Piece::Text(text) if text.contains(sign)))
    }

    pub fn has_position(&self) -> bool {
        self.has(Field::Before) || self.has(Field::After)
    }

    /// The template's `{step}`, `{before}` and `{after}` fields, in order. A move alone does not
    /// tell these.
    pub fn traced_fields(&self) -> Vec<Field> {
        let traced = |piece: &Piece| match *piece {
            Piece::Field(field @ (Field::Step | Field::Before | Field::After)) => Some(field),
            _ => None,
        };
        self.0.iter().filter_map(traced).collect()
    }

    /// Returns the reason why moves cannot be read by this template, or `None` if they can.
    pub fn why_not_readable(&self) -> Option<&'static str> {
        let is_field = |piece: &Piece| matches!(piece, Piece::Field(_));
        if !self.has(Field::From) || !self.has(Field::To) {
            Some("to be read, a template needs both {from} and {to}")
        } else if self.has_sign('\n') {
            Some(r"to be read, a template is one line; give only the one with the move, without \n")
        } else if self.0.windows(2).any(|pair| pair.iter().all(is_field)) {
            Some("to be read, a template needs some text between any two fields")
        } else {
            None
        }
    }

    /// Returns the template without the spaces at its end.
    pub fn trim_end(&self) -> Self {
        let mut trimmed = self.clone();
        if let Some(Piece::Text(text)) = trimmed.0.last_mut() {
            text.truncate(text.trim_end().len());
        }
        trimmed
    }

    fn push(&mut self, piece: Piece) {
        match (self.0.last_mut(), piece) {
            (Some(Piece::Text(text)), Piece::Text(more)) => *text += &more,
            (_, piece) => self.0.push(piece),
        }
    }
}

impl FromStr for Template {
    type Err = String;

    fn from_str(mut rest: &str) -> Result<Self, String> {
        if rest.len() > MOST_BYTES {
            return Err(format!("it has {} bytes; a template has at most 1,024", rest.len()));
        }
        let mut template = Self::default();
        while let Some(first) = rest.chars().next() {
            let (piece, length) = first_piece(rest, first)?;
            template.push(piece);
            rest = &rest[length..];
        }
        Ok(template)
    }
}

/// Parses the escape, field or character that `text` starts with, and returns it with its length.
fn first_piece(text: &str, first: char) -> Result<(Piece, usize), String> {
    if let Some(&(escape, meant)) = ESCAPES.iter().find(|(escape, _)| text.starts_with(escape)) {
        return Ok((Piece::Text(meant.into()), escape.len()));
    }
    if let Some(&(name, field)) = FIELDS.iter().find(|(name, _)| text.starts_with(name)) {
        return Ok((Piece::Field(field), name.len()));
    }
    match first {
        '{' | '}' => {
            let field = excerpt(text.split_inclusive('}').next().unwrap_or(text), 0);
            let fields = FIELDS.map(|(name, _)| name).join(", ");
            Err(format!("'{field}' is no field; use one of {fields}, and {{{{ or }}}} for a brace"))
        }
        '\\' => {
            let escape = excerpt(&String::from_iter(text.chars().take(2)), 0);
            Err(format!(
                r"'{escape}' is no escape; use \t for a tab, \n for a line end or \\ for a backslash"
            ))
        }
        '\n' | '\r' => Err(r"it has a line break; write \n for one".to_owned()),
        _ => Ok((Piece::Text(first.into()), first.len_utf8())),
    }
}
