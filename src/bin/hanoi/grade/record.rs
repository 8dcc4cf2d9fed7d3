//! One line of a results file: a JSON object with a puzzle and an answer.

use std::borrow::Cow;

use anyhow::{Context, Result, anyhow, ensure};
use indexmap::IndexMap;
use serde_json::value::RawValue;

use crate::text::quote::{excerpt, for_shell};

/// Its keys keep their order and its values their text, so that an id of any length comes back.
pub struct Record<'a>(IndexMap<String, &'a RawValue>);

impl<'a> Record<'a> {
    pub fn parse(line: &'a str) -> Result<Self> {
        let shown = |at: usize| {
            let start = (0..at.min(line.len())).rfind(|&at| line.is_char_boundary(at));
            excerpt(line, start.unwrap_or(0))
        };
        ensure!(line.trim_start().starts_with('{'), "'{}' is no JSON object", shown(0));
        serde_json::from_str(line).map(Self).map_err(|error| {
            let cause = without_place(&error);
            let column = error.column();
            anyhow!("'{}' is not valid JSON: {cause} at column {column}", shown(column))
        })
    }

    /// A string's own text, or the JSON text of anything else. `None` if it is absent or null.
    pub fn text(&self, key: &str) -> Result<Option<Cow<'a, str>>> {
        self.read(key, text)
    }

    fn read<T>(&self, key: &str, read: impl Fn(&'a RawValue) -> Result<T>) -> Result<Option<T>> {
        let value = self.0.get(key).copied().filter(|value| value.get() != "null");
        value.map(read).transpose().with_context(|| format!("cannot read \"{key}\""))
    }

    pub fn answer(&self) -> Result<Cow<'a, str>> {
        ensure!(self.0.contains_key("answer"), self.lacks("answer"));
        Ok(self.text("answer")?.unwrap_or_default())
    }

    /// The value as a flag takes it: `["a", "b", "c"]` is `a,b,c`, `3.0` is `3`, and the moves to
    /// forbid may be pairs.
    pub fn flag(&self, key: &str) -> Result<Option<String>> {
        self.read(key, |value| flag(value, if key == "forbid" { &[",", "-"] } else { &[","] }))
    }

    pub fn lacks(&self, key: &str) -> String {
        let keys = excerpt(&Vec::from_iter(self.0.keys().map(String::as_str)).join(", "), 0);
        format!(
            "there is no value for \"{key}\" (the keys are: {keys}); \
             give one, as with `jq -c '.{key} = .OTHER'`"
        )
    }

    pub fn json_without_answer(mut self) -> String {
        self.0.shift_remove("answer");
        serde_json::to_string(&self.0).expect("it was read as JSON")
    }
}

fn text(value: &RawValue) -> Result<Cow<'_, str>> {
    if !value.get().starts_with('"') {
        return Ok(value.get().into());
    }
    serde_json::from_str::<String>(value.get())
        .map(Cow::from)
        .map_err(|e| anyhow!(without_place(&e)))
}

/// Lists are joined by the `joints`, from the outermost. One with no joint left stays JSON.
fn flag(value: &RawValue, joints: &[&str]) -> Result<String> {
    if let Some((joint, inner_joints)) = joints.split_first()
        && let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(value.get())
    {
        let is_nested = items.iter().any(|item| item.get().starts_with('['));
        let is_too_deep = is_nested && inner_joints.is_empty();
        if !is_too_deep {
            let words = items.into_iter().map(|item| flag(item, inner_joints));
            return Ok(words.collect::<Result<Vec<_>>>()?.join(joint));
        }
    }
    if let Some(whole_number) = value.get().strip_suffix(".0") {
        return Ok(whole_number.to_owned());
    }
    text(value).map(String::from)
}

/// The parser counts lines of its own, which are not the file's.
fn without_place(error: &serde_json::Error) -> String {
    error.to_string().split(" at line ").next().unwrap_or_default().to_owned()
}

/// If a file's first line shows that it is JSON, but not one object to a line: what to do.
pub fn other_layout(first_line: &str, file: &str) -> Option<String> {
    let (what, filter) = match first_line.trim().split_at_checked(1)? {
        ("[", rest) if rest.is_empty() || rest.trim_start().starts_with('{') => {
            ("the file is one JSON array", "'.[]'")
        }
        ("{", "") => ("the file's objects run over several lines", "."),
        _ => return None,
    };
    let file = if file == "-" { String::new() } else { format!(" {}", for_shell(file)) };
    Some(format!("{what}; give one object a line, with `jq -c {filter}{file} | hanoi grade`"))
}
