//! The built-in formats for moves: text, CSV and JSON Lines.

use super::template::Template;

const MOVE: &str = "Move disk {disk} from {from} to {to}";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Text,
    Csv,
    Jsonl,
}

impl Format {
    /// The line before the moves, if the format has one. `is_traced` adds columns for each move's
    /// number and the position after it.
    pub fn header(self, is_traced: bool) -> Option<&'static str> {
        match self {
            Self::Csv if is_traced => Some("step,disk,from,to,after"),
            Self::Csv => Some("disk,from,to"),
            Self::Text | Self::Jsonl => None,
        }
    }

    pub fn template(self, is_traced: bool) -> Template {
        let text = match self {
            Self::Text if is_traced => &format!("{{step}}. {MOVE}: {{after}}"),
            Self::Text => MOVE,
            Self::Csv if is_traced => r#"{step},{disk},{from},{to},"{after}""#,
            Self::Csv => "{disk},{from},{to}",
            Self::Jsonl if is_traced => {
                r#"{{"step":{step},"disk":{disk},"from":"{from}","to":"{to}","after":{after}}}"#
            }
            Self::Jsonl => r#"{{"disk":{disk},"from":"{from}","to":"{to}"}}"#,
        };
        text.parse().expect("the built-in templates are valid")
    }
}
