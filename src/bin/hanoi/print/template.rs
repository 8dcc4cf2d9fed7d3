//! The shape of one move's line, for printing and for reading.

use std::fmt;
use std::str::FromStr;

use crate::text::quote::excerpt;

const MOST_BYTES: usize = 1024;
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
    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    pub fn count(&self, field: Field) -> usize {
        self.0.iter().filter(|&piece| *piece == Piece::Field(field)).count()
    }

    pub fn position_fields(&self) -> usize {
        self.count(Field::Before) + self.count(Field::After)
    }

    /// Whether a line tells more than its move, so that no two lines are the same.
    pub fn is_traced(&self) -> bool {
        self.count(Field::Step) + self.position_fields() > 0
    }

    pub fn push(&mut self, piece: Piece) {
        match (self.0.last_mut(), piece) {
            (Some(Piece::Text(text)), Piece::Text(more)) => *text += &more,
            (_, piece) => self.0.push(piece),
        }
    }
}

/// Writes it as `--template` takes it.
impl fmt::Display for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| match piece {
            Piece::Text(text) => {
                text.chars().try_for_each(|c| match ESCAPES.iter().find(|escape| escape.1 == c) {
                    Some((escape, _)) => f.write_str(escape),
                    None => c.fmt(f),
                })
            }
            Piece::Field(field) => {
                f.write_str(FIELDS.iter().find(|f| f.1 == *field).map_or("", |f| f.0))
            }
        })
    }
}

impl FromStr for Template {
    type Err = String;

    fn from_str(mut rest: &str) -> Result<Self, String> {
        if rest.len() > MOST_BYTES {
            return Err(format!("it has {} bytes; a template has at most 1,024", rest.len()));
        }
        let mut template = Self(Vec::new());
        while let Some(next) = rest.chars().next() {
            let taken = if let Some(&(escape, c)) = ESCAPES.iter().find(|e| rest.starts_with(e.0)) {
                template.push(Piece::Text(c.into()));
                escape.len()
            } else if let Some((name, field)) = FIELDS.into_iter().find(|f| rest.starts_with(f.0)) {
                template.push(Piece::Field(field));
                name.len()
            } else if let Some(fault) = fault_at(rest) {
                return Err(fault);
            } else {
                template.push(Piece::Text(next.into()));
                next.len_utf8()
            };
            rest = &rest[taken..];
        }
        Ok(template)
    }
}

/// What is wrong, if anything, with the start of `rest`, which is no field and no escape.
fn fault_at(rest: &str) -> Option<String> {
    Some(match rest.chars().next()? {
        '{' | '}' => format!(
            "'{}' is no field; use one of {}, and {{{{ or }}}} for a brace",
            excerpt(rest.split_inclusive('}').next()?, 0),
            FIELDS.map(|(name, _)| name).join(", ")
        ),
        '\\' => format!(
            r"'{}' is no escape; use \t for a tab, \n for a line end or \\ for a backslash",
            excerpt(&String::from_iter(rest.chars().take(2)), 0)
        ),
        '\n' | '\r' => r"it has a line break; write \n for one".to_owned(),
        _ => return None,
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Text,
    Csv,
    Jsonl,
}

impl Format {
    /// `is_traced` adds each move's number and the position after it.
    pub fn header(self, is_traced: bool) -> Option<&'static str> {
        (self == Self::Csv).then_some(if is_traced {
            "step,disk,from,to,after"
        } else {
            "disk,from,to"
        })
    }

    pub fn template(self, is_traced: bool) -> Template {
        let text = match (self, is_traced) {
            (Self::Text, false) => "Move disk {disk} from {from} to {to}",
            (Self::Text, true) => "{step}. Move disk {disk} from {from} to {to}: {after}",
            (Self::Csv, false) => "{disk},{from},{to}",
            (Self::Csv, true) => r#"{step},{disk},{from},{to},"{after}""#,
            (Self::Jsonl, false) => r#"{{"disk":{disk},"from":"{from}","to":"{to}"}}"#,
            (Self::Jsonl, true) => {
                r#"{{"step":{step},"disk":{disk},"from":"{from}","to":"{to}","after":{after}}}"#
            }
        };
        text.parse().expect("the built-in templates are valid")
    }
}
