//! The kinds of characters that the notations tell apart.

use unicode_normalization::char::is_combining_mark;

/// The digit 0 in ASCII, full width, Arabic, Persian, Devanagari, Bengali and Thai.
const ZEROS: [char; 7] = ['0', '０', '\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}', '\u{e50}'];

/// Whether `c` is a letter or a digit. An accent that stands apart from its letter counts as one.
#[inline]
pub fn is_alphanumeric(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphanumeric();
    }
    c.is_alphanumeric() && !is_combining_mark(c) || ('\u{300}'..='\u{36f}').contains(&c)
}

#[inline]
pub fn is_word_char(c: char) -> bool {
    is_alphanumeric(c) || c == '_'
}

#[inline]
pub fn is_digit(c: char) -> bool {
    if c.is_ascii() { c.is_ascii_digit() } else { digit_value(c).is_some() }
}

/// Whether `c` is any part of a word but a digit. That includes `²`.
#[inline]
pub fn is_letter(c: char) -> bool {
    is_alphanumeric(c) && !is_digit(c)
}

#[inline]
pub fn is_alphabetic(c: char) -> bool {
    is_alphanumeric(c) && !c.is_numeric()
}

/// Whether `c` is Chinese, Japanese or Korean. Such text may touch a peg's letter with no space
/// between.
#[inline]
pub fn is_unspaced(c: char) -> bool {
    ('\u{2e80}'..='\u{d7ff}').contains(&c)
}

#[inline]
pub fn is_spaced_letter(c: char) -> bool {
    if c.is_ascii() { c.is_ascii_alphabetic() } else { is_letter(c) && !is_unspaced(c) }
}

pub fn has_text(line: &str) -> bool {
    line.contains(is_alphanumeric)
}

/// Parses a word of digits. A number that is too large becomes `u64::MAX`.
pub fn number(word: &str) -> Option<u64> {
    let mut value = None;
    for c in word.chars() {
        let tens = value.unwrap_or(0u64).saturating_mul(10);
        value = Some(tens.saturating_add(digit_value(c)?.into()));
    }
    value
}

fn digit_value(c: char) -> Option<u32> {
    let above = |zero: &char| u32::from(c).checked_sub(u32::from(*zero));
    ZEROS.iter().filter_map(above).find(|&value| value < 10)
}

/// How many bytes at the start of `text` belong to characters that pass `test`.
#[inline]
pub fn run(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|c| !test(c)).unwrap_or(text.len())
}

/// The word that `text` ends with, which may be empty.
pub fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(is_word_char).len()..]
}

/// The whole characters among the first `bytes` of `text`.
pub fn at_most(text: &str, bytes: usize) -> &str {
    let end = (0..=bytes.min(text.len())).rfind(|&at| text.is_char_boundary(at));
    &text[..end.unwrap_or(0)]
}

/// Returns `text` without its `prefix`, which is ASCII and may stand in any case.
pub fn after_prefix<'t>(text: &'t str, prefix: &str) -> Option<&'t str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}
