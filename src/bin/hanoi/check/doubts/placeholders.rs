//! Finds a placeholder in a move's line, such as `{n}`, `%c` or "disk n".
//!
//! A program's source has them, and so has its output where a value was not filled in. Their
//! letters would be taken for disks and pegs.

use crate::check::lists::List;
use crate::check::outcome::Unreadable;
use crate::check::outcome::cause::Cause;
use crate::check::read::chars::is_word_char;
use crate::check::read::line::Line;
use crate::check::read::reading::Reading;
use crate::check::read::written::{Label, Written};

/// The number of disk N, where disks have letters.
const DISK_N: u32 = 14;

/// Doubts the first line of the `list` that has a placeholder, in a puzzle of so many `disks`.
pub fn in_list(list: List, reading: &Reading, disks: u32) -> Option<Unreadable> {
    let mut by_line = list.chunk_by(|one, next| one.line == next.line);
    by_line.find_map(|moves| in_line(reading.line_of(&moves[0]), moves, disks))
}

/// Doubts a `line` with these `moves` if it has a placeholder.
pub fn in_line(line: &Line, moves: &[Written], disks: u32) -> Option<Unreadable> {
    let names_no_disk = |it: &&Written| it.disk == Some(Label::Letter('n')) && disks < DISK_N;
    let mut signs = memchr::memchr2_iter(b'{', b'%', line.text.as_bytes());
    let offset = match signs.find(|&at| is_placeholder_at(line.text, at)) {
        Some(at) => at as u32,
        None => moves.iter().find(names_no_disk)?.end,
    };
    Some(Unreadable::at(Cause::Placeholder, line.quote(offset)))
}

/// Whether something like `{name}` or `%d` starts at this offset of `text`.
///
/// Braces that touch what precedes them are LaTeX or a set, as in `\text{a}` and `A={d1}`.
fn is_placeholder_at(text: &str, at: usize) -> bool {
    let (before, onwards) = text.split_at(at);
    if let Some(letters) = onwards.strip_prefix('%') {
        let after = letters.strip_prefix(['c', 'd', 's']);
        return after.is_some_and(|after| !after.starts_with(is_word_char));
    }
    let inside = &onwards[1..];
    let stands_alone = !before.ends_with(|c| is_word_char(c) || "\\}^=".contains(c));
    let is_a_name = inside.starts_with(|c: char| c.is_ascii_lowercase());
    stands_alone && is_a_name && inside.trim_start_matches(is_word_char).starts_with('}')
}
