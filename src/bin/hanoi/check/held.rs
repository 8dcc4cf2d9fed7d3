//! Decides whether a text is short enough to be held whole, so that any of its lists can be chosen.

use super::answer::cleaning::with_plain_line_ends;
use super::answer::wrapping::with_lines_joined;
use super::outcome::Unreadable;
use super::stream::MOST_PIECE_BYTES;

/// The most bytes of a text that is held.
///
/// A held text takes up to 100 MB. It must also be within [`MOST_HELD_LINES`], have no line that is
/// read in pieces, and have no more moves than a `Reading` takes.
pub const MOST_HELD_BYTES: usize = 4 << 20;
const MOST_HELD_LINES: usize = 200_000;

/// Returns `text` with `\n` for each line end, and with its wrapped lines joined.
///
/// Fails with [`Unreadable::TooLong`] if it cannot be held.
pub fn hold(text: &str) -> Result<String, Unreadable> {
    if text.len() > MOST_HELD_BYTES {
        return Err(Unreadable::TooLong);
    }
    let text = with_plain_line_ends(text);
    let text = with_lines_joined(&text);
    if exceeds_line_limits(&text) {
        return Err(Unreadable::TooLong);
    }
    Ok(text.into_owned())
}

/// Whether `text` has too many lines to be held, or one that is too long.
fn exceeds_line_limits(text: &str) -> bool {
    // A line takes at least a byte, so a text of so few bytes cannot have too many lines.
    if text.len() <= MOST_HELD_LINES {
        return false;
    }
    let has_long_line = text.lines().any(|line| line.len() > MOST_PIECE_BYTES);
    has_long_line || text.lines().count() > MOST_HELD_LINES
}
