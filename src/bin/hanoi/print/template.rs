//! The shape of one move's line, for printing and for reading.

use std::fmt;
use std::str::FromStr;

use crate::text::quote::excerpt;

const MOST_BYTES: usize = 1024;
const FIELDS: [(&str, Piece); 4] = [
    ("{disk}", Piece::Disk),
    ("{from}", Piece::From),
    ("{to}", Piece::To),
    ("{step}", Piece::Step),
];
const ESCAPES: [(&str, char); 4] = [("{{", '{'), ("}}", '}'), (r"\t", '\t'), (r"\\", '\\')];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Text(String),
    Disk,
    From,
    To,
    Step,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Template(Vec<Piece>);

impl Template {
    pub fn pieces(&self) -> &[Piece] {
        &self.0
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
            field => f.write_str(FIELDS.iter().find(|f| f.1 == *field).map_or("", |f| f.0)),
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
                template.push(field);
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
            "'{}' is no field; use {{disk}}, {{from}} or {{to}}, and {{{{ or }}}} for a brace",
            excerpt(rest.split_inclusive('}').next()?, 0)
        ),
        '\\' => format!(
            r"'{}' is no escape; use \t for a tab or \\ for a backslash",
            excerpt(&String::from_iter(rest.chars().take(2)), 0)
        ),
        '\n' | '\r' => "it has a line break; a template is one line".to_owned(),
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
    pub fn header(self) -> Option<&'static str> {
        (self == Self::Csv).then_some("disk,from,to")
    }

    pub fn template(self) -> Template {
        let text = match self {
            Self::Text => "Move disk {disk} from {from} to {to}",
            Self::Csv => "{disk},{from},{to}",
            Self::Jsonl => r#"{{"disk":{disk},"from":"{from}","to":"{to}"}}"#,
        };
        text.parse().expect("the built-in templates are valid")
    }
}
