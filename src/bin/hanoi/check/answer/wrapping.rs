//! Joins the lines that a program wrapped with terminal codes.
//!
//! Such a program prints until a word does not fit. Then it moves the cursor back over that word,
//! erases it, and prints it again on the next line. A redirected file has the word twice.

use std::borrow::Cow;

use super::cleaning::without_colour;
use super::passage::Passage;
use crate::check::outcome::Unreadable;
use crate::check::outcome::cause::Cause;

/// The end of the code that moves the cursor back, and then the code that erases from there on.
const ERASURE: &str = "D\x1b[K";

/// Returns `text` with each wrapped line joined, and without its erased words.
///
/// The line ends move to just after the joined line, so that later lines keep their numbers.
pub fn with_lines_joined(text: &str) -> Cow<'_, str> {
    if !text.contains(ERASURE) {
        return text.into();
    }
    let mut joined = String::new();
    let mut line_ends = 0;
    for line in text.split('\n') {
        line_ends += 1;
        if let Some(kept) = before_erased_word(line) {
            joined += &kept;
        } else {
            joined += line;
            joined += &"\n".repeat(line_ends);
            line_ends = 0;
        }
    }
    // Moved line ends must not hide that the text was cut off in its last line.
    joined.trim_end().to_owned().into()
}

/// Refuses a part of a long text if it has a wrapped line, since a long text's lines are read one
/// by one.
pub fn ensure_no_wrapped_line(passage: Passage) -> Result<(), Unreadable> {
    let mut start = 0;
    for line in passage.text.split('\n') {
        if before_erased_word(line).is_some() {
            return Err(Unreadable::at(Cause::WrappedLine, passage.quote(start)));
        }
        start += line.len() + 1;
    }
    Ok(())
}

/// If `line` ends by erasing its last word, returns what stays on it.
fn before_erased_word(line: &str) -> Option<String> {
    let (printed, columns) = line.strip_suffix(ERASURE)?.rsplit_once("\x1b[")?;
    let erased: usize = columns.parse().ok()?;
    let shown = without_colour(printed);
    let kept = shown.chars().count().saturating_sub(erased);
    Some(shown.chars().take(kept).collect())
}
