//! Takes out of a text what only its layout put there. Every line keeps its number.

use std::borrow::Cow;

use anstream::adapter::strip_str;

use crate::check::read::chars::{is_word_char, run};
use crate::text::template::Template;

/// The character that starts a terminal's code.
const ESCAPE: char = '\x1b';
/// The most characters, indentation included, between the brackets of a tuple that is joined into
/// one line. A longer one stays spread over its lines.
const MOST_TUPLE_CHARS: usize = 80;
const MOST_CUT_TUPLE_CHARS: usize = 20;

pub fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    let is_other_end = |c| {
        matches!(c, '\r' | '\x0b' | '\x0c' | '\x1c'..='\x1e' | '\u{85}' | '\u{2028}' | '\u{2029}')
    };
    if !text.contains(is_other_end) {
        return text.into();
    }
    text.replace("\r\n", "\n").replace(is_other_end, "\n").into()
}

/// Returns `text` without a terminal's codes, such as those for colour and the cursor.
///
/// Each line is stripped alone, so that a code that never ends cannot swallow the later lines.
pub fn without_terminal_codes(text: &str) -> Cow<'_, str> {
    if !text.contains(ESCAPE) {
        return text.into();
    }
    let strip = |line: &str| {
        if line.contains(ESCAPE) { strip_str(line).to_string() } else { line.to_owned() }
    };
    Vec::from_iter(text.split('\n').map(strip)).join("\n").into()
}

/// Returns `text` without terminal codes, unless the `template` has codes of its own to match.
pub fn for_template<'t>(text: &'t str, template: &Template) -> Cow<'t, str> {
    if template.has_sign(ESCAPE) { text.into() } else { without_terminal_codes(text) }
}

/// Joins each tuple that is spread over several lines, such as `[1,\n0,\n2]`, into one line.
///
/// Its line ends move to just after it, so that later lines keep their numbers.
pub fn with_tuples_unwrapped(text: &str) -> Cow<'_, str> {
    let mut unwrapped = String::new();
    let mut copied = 0;
    for (start, _) in text.match_indices('[') {
        let Some(tuple) = tuple_at(&text[start..]).filter(|tuple| tuple.contains('\n')) else {
            continue;
        };
        unwrapped += &text[copied..start];
        unwrapped += &tuple.replace('\n', " ");
        unwrapped.extend(tuple.matches('\n'));
        copied = start + tuple.len();
    }
    if copied == 0 { text.into() } else { (unwrapped + &text[copied..]).into() }
}

/// If `text` starts with a tuple such as `[1, 0, 2]`, returns that with any comma after it.
fn tuple_at(text: &str) -> Option<&str> {
    let (inside, rest) = text[1..].split_at(run(&text[1..], belongs_in_tuple));
    let rest = rest.strip_prefix(']')?;
    let rest = rest.strip_prefix(',').unwrap_or(rest);
    (inside.chars().count() <= MOST_TUPLE_CHARS).then_some(&text[..text.len() - rest.len()])
}

/// If `text` ends inside a tuple, as `[1, 0, 2], [2, 0` does, returns it up to the end of the tuple
/// before. A token limit cuts a text off like this.
pub fn before_cut_tuple(text: &str) -> Option<&str> {
    let opened = text.trim_end_matches(belongs_in_tuple);
    let whole_tuples = opened.strip_suffix(['[', '('])?.trim_end().strip_suffix(',')?;
    let is_short = text[opened.len()..].chars().count() <= MOST_CUT_TUPLE_CHARS;
    (is_short && whole_tuples.ends_with([']', ')'])).then_some(whole_tuples)
}

fn belongs_in_tuple(c: char) -> bool {
    is_word_char(c) || c.is_whitespace() || matches!(c, ',' | '"' | '\'')
}
