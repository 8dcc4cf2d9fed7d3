//! Finds the end of a string, a list or an object in a program's code.

pub const QUOTES: [char; 2] = ['"', '\''];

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
            if QUOTES.contains(&c) {
                let closing = at + 1 + string_length(&code[at..]);
                // An apostrophe that is not closed on its line opens no string.
                string_end = if code[closing..].starts_with(c) { closing + 1 } else { at };
            }
        }
        !is_comment
    })
}

/// The length of the string after the quote that `string` starts with. It ends at the closing quote
/// or at a line end.
pub fn string_length(string: &str) -> usize {
    let quote = string.as_bytes()[0];
    let mut is_escaped = false;
    let is_inside = |&byte: &u8| {
        let ends = byte == b'\n' || byte == quote && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        !ends
    };
    string.bytes().skip(1).take_while(is_inside).count()
}

/// Returns the offset just after the bracket in `chars` that leaves none open. `depth` brackets are
/// open before `chars` begins.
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
