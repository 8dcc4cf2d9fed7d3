//! Finds the end of a list or an object in a program's code.

use crate::check::read::chars::run;

/// The characters of `code` with their offsets, without comments. A comment runs from `#` or `//`
/// to the end of its line, but none starts inside a string such as `"A to B #1"`.
pub fn outside_comments(code: &str) -> impl Iterator<Item = (usize, char)> {
    let mut string_end = 0;
    let mut is_comment = false;
    code.char_indices().filter(move |&(at, c)| {
        if c == '\n' {
            is_comment = false;
        } else if !is_comment && at >= string_end {
            is_comment = c == '#' || code[at..].starts_with("//");
            string_end = at + string_length(&code[at..]).unwrap_or(0);
        }
        !is_comment
    })
}

/// The length of the string that `text` starts with, if its quote is closed on the same line.
fn string_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix(['"', '\''])?;
    let quote = char::from(text.as_bytes()[0]);
    let length = run(inside, |c| c != quote && c != '\n');
    inside[length..].starts_with(quote).then_some(length + 2)
}

/// The offset just after the bracket in `chars` that leaves none open, where `depth` were open.
pub fn up_to_closing(
    chars: impl Iterator<Item = (usize, char)>,
    [opening, closing]: [char; 2],
    mut depth: usize,
) -> Option<usize> {
    for (offset, c) in chars {
        depth += usize::from(c == opening);
        depth -= usize::from(c == closing);
        if depth == 0 {
            return Some(offset + 1);
        }
    }
    None
}
