//! Finds drafts among a message's fields. The message may be JSON or as Python prints it, and may
//! be cut off.

use std::borrow::Cow;
use std::ops::Range;

use memchr::memchr2;

use super::code::{QUOTES, outside_comments, string_length, up_to_closing};
use super::marks::has_draft_word;
use crate::check::read::chars::{after_prefix, is_word_char, last_word};

/// A kind of field that holds or marks a draft.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DraftField {
    /// A draft as a string: `"reasoning_content": "…"`.
    Text,
    /// A draft as a list or an object: `"reasoning": […]`.
    Nested,
    /// A field that marks some other field as a draft: `"thought": true` or `"type": "reasoning"`.
    Flag,
}

/// Returns each draft field in `text` with the place of its value, in order.
pub fn draft_fields(text: &str) -> impl Iterator<Item = (DraftField, Range<usize>)> {
    let mut start = 0;
    std::iter::from_fn(move || {
        loop {
            let sign = start + memchr2(b':', b'=', &text.as_bytes()[start..])?;
            let (field, value) = field_at(&text[start..sign], &text[sign + 1..]);
            let place = sign + 1 + value.start..sign + 1 + value.end;
            start = place.end;
            if let Some(field) = field {
                return Some((field, place));
            }
        }
    })
}

/// Returns the place of the first field's value that is or marks a draft. A string of one word is
/// no draft, as in `"finish_reason": "stop"`.
pub fn first_draft_in(text: &str) -> Option<Range<usize>> {
    let is_draft = |(field, value): &(DraftField, Range<usize>)| {
        *field != DraftField::Text || !text[value.clone()].chars().all(is_word_char)
    };
    draft_fields(text).find(is_draft).map(|(_, value)| value)
}

/// `text` without the values of the fields of this `kind`.
pub fn without(kind: DraftField, text: &str) -> Cow<'_, str> {
    let mut kept = String::new();
    let mut copied = 0;
    for (_, value) in draft_fields(text).filter(|(field, _)| *field == kind) {
        kept += &text[copied..value.start];
        copied = value.end;
    }
    if copied == 0 { text.into() } else { (kept + &text[copied..]).into() }
}

/// Whether the value of a field with this `key` is a draft, as that of `reasoning_content` is.
pub fn is_draft_key(key: &str) -> bool {
    has_draft_word(last_word(key))
}

/// Looks at the key `before` a `:` or `=`, and the value `after` it.
///
/// Returns the kind of draft field that they make, if any, and the part of `after` to pass over.
fn field_at(before: &str, after: &str) -> (Option<DraftField>, Range<usize>) {
    let key = before.trim_end_matches(' ');
    let unquoted = key.strip_suffix(QUOTES).unwrap_or(key);
    let name = last_word(unquoted);
    let is_key = unquoted.len() < key.len();
    let value = after.strip_prefix(['\n', '\t']).unwrap_or(after.trim_start_matches(' '));
    let start = after.len() - value.len();

    if !name.is_empty() && value.starts_with(QUOTES) {
        let text = start + 1..start + 1 + string_length(value);
        if is_key && name == "type" && value[1..].starts_with("reasoning") {
            return (Some(DraftField::Flag), text);
        }
        return (is_draft_key(name).then_some(DraftField::Text), text);
    }
    if !is_key || !is_draft_key(name) {
        return (None, 0..0);
    }
    let brackets = match value.chars().next() {
        Some('[') => ['[', ']'],
        Some('{') => ['{', '}'],
        _ if name == "thought" && after_prefix(value, "true").is_some() => {
            return (Some(DraftField::Flag), 0..0);
        }
        _ => return (None, 0..0),
    };
    let length = up_to_closing(outside_comments(value), brackets, 0).unwrap_or(value.len());
    (Some(DraftField::Nested), start..start + length)
}
