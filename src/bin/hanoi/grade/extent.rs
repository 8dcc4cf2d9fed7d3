//! Finds where a JSON object ends, even one that is broken, so that it takes no other with it.

use std::io::{self, Read};

use memchr::{memchr, memchr3};
use serde_json::value::RawValue;

use crate::io::Buffer;

/// Broken lines that each open one more object are given up at this depth, which keeps the time
/// linear.
const MOST_DOUBTFUL_DEPTH: usize = 128;

pub struct Extent {
    pub bytes: usize,
    pub keys: usize,
}

/// For the object that is ahead in `buffer`, on a line with this `indent`.
///
/// It ends where its brackets close. If it is not valid up to there, it ends before the first
/// later line that could start a record: one that is indented no further, and closes nothing.
pub fn of_object(buffer: &mut Buffer<impl Read>, indent: usize) -> io::Result<Extent> {
    let mut whole = Extent { bytes: 0, keys: 0 };
    let mut if_broken: Option<Extent> = None;
    let mut depth = 0;
    let mut previous = b',';
    while let Some(offset) = buffer.find(whole.bytes, first_non_space)? {
        let byte = buffer.ahead()[offset];
        let space = &buffer.ahead()[whole.bytes..offset];
        let is_outdented = indent_after(space).is_some_and(|columns| columns <= indent);
        if is_outdented && !matches!(byte, b'}' | b']') {
            if_broken.get_or_insert(Extent { ..whole });
        }
        let starts_another = byte == b'{' && !matches!(previous, b':' | b'[' | b',');
        if starts_another || if_broken.is_some() && depth > MOST_DOUBTFUL_DEPTH {
            break;
        }
        whole.bytes = offset + 1;
        match byte {
            b'"' => whole.bytes = end_of_string(buffer, whole.bytes)?,
            b'{' | b'[' => depth += 1,
            b'}' | b']' => depth -= 1,
            b':' if depth == 1 => whole.keys += 1,
            _ => {}
        }
        if depth == 0 {
            break;
        }
        previous = byte;
    }
    let is_valid = || serde_json::from_slice::<&RawValue>(&buffer.ahead()[..whole.bytes]).is_ok();
    Ok(if_broken.filter(|_| !is_valid()).unwrap_or(whole))
}

/// No JSON string holds a line end, so one that is not closed stops there.
fn end_of_string(buffer: &mut Buffer<impl Read>, mut offset: usize) -> io::Result<usize> {
    while let Some(special) = buffer.find(offset, first_special)? {
        match buffer.ahead()[special] {
            b'"' => return Ok(special + 1),
            b'\\' => {
                let escapes_a_special = matches!(buffer.peek(special + 1)?, Some(b'"' | b'\\'));
                offset = special + 1 + usize::from(escapes_a_special);
            }
            _ => return Ok(special),
        }
    }
    Ok(buffer.ahead().len())
}

/// The first quote, backslash or line end.
fn first_special(bytes: &[u8]) -> Option<usize> {
    let other = memchr3(b'"', b'\\', b'\n', bytes);
    let before = &bytes[..other.unwrap_or(bytes.len())];
    memchr(b'\r', before).or(other)
}

pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub fn first_non_space(bytes: &[u8]) -> Option<usize> {
    bytes.iter().position(|byte| !byte.is_ascii_whitespace())
}

/// If a new line starts in this `space`, how far it is indented.
pub fn indent_after(space: &[u8]) -> Option<usize> {
    space.iter().rev().position(|&byte| is_line_end(byte))
}
