//! Joins the lines that a program wrapped with terminal codes.
//!
//! Such a program prints until a word does not fit. Then it moves the cursor back over that word,
//! erases it, and prints it again on the next line. A redirected file has the word twice.
//! After a space or a wide character there is no word to take back, so it only erases.

use std::borrow::Cow;

use super::cleaning::without_terminal_codes;
use super::passage::Passage;
use crate::check::outcome::Unreadable;
use crate::check::outcome::cause::Cause;
use crate::check::read::line::JOINED;

/// The code that erases from the cursor to the line's end.
const ERASURE: &str = "\x1b[K";
/// The code with which `grep --color` ends a match. It erases after it too, but wraps nothing.
const END_OF_MATCH: &str = "\x1b[m";

/// Returns `text` with each wrapped line joined, and without its erased words.
///
/// A [`JOINED`] follows it for each line that it took in.
pub fn with_lines_joined(text: &str) -> Cow<'_, str> {
    if !text.contains(ERASURE) {
        return text.into();
    }
    let mut joined = String::new();
    let mut wraps = 0;
    for line in text.split('\n') {
        if let Some(kept) = before_wrap(line) {
            joined += &kept;
            wraps += 1;
        } else {
            joined.extend([line, "\n"]);
            joined.extend([JOINED, "\n"].repeat(wraps));
            wraps = 0;
        }
    }
    // What was added must not hide that the text was cut off in its last line.
    joined.trim_end().to_owned().into()
}

/// Refuses a part of a long text if it has a wrapped line, since a long text's lines are read one
/// by one.
pub fn ensure_no_wrapped_line(passage: Passage) -> Result<(), Unreadable> {
    let mut start = 0;
    for line in passage.text.split('\n') {
        if before_wrap(line).is_some() {
            return Err(Unreadable::at(Cause::WrappedLine, passage.quote(start)));
        }
        start += line.len() + 1;
    }
    Ok(())
}

/// If `line` was wrapped, returns what stays on it.
fn before_wrap(line: &str) -> Option<String> {
    let printed = line.strip_suffix(ERASURE)?;
    let shown = without_terminal_codes(printed);
    if let Some(erased) = columns_moved_back(printed) {
        let kept = shown.chars().count().saturating_sub(erased);
        return Some(shown.chars().take(kept).collect());
    }
    let ends_between_words = shown.ends_with(|c: char| c == ' ' || !c.is_ascii());
    (ends_between_words && !printed.ends_with(END_OF_MATCH)).then(|| shown.into_owned())
}

/// If `printed` ends with the code that moves the cursor back, returns by how many columns.
fn columns_moved_back(printed: &str) -> Option<usize> {
    let (_, columns) = printed.strip_suffix('D')?.rsplit_once("\x1b[")?;
    columns.parse().ok()
}
