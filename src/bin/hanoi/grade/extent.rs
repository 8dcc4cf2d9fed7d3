//! Finds where a record ends.
//!
//! `serde_json` finds the end of a valid record. The end of a broken one is guessed, so that the
//! records after it are not lost.

use std::io::{self, Read};

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use crate::io::Buffer;

/// The result of parsing the record that is ahead, with the number of bytes that the parser took.
pub enum Parsed {
    Whole(usize),
    BeforeFault(usize),
}

pub fn parse(buffer: &mut Buffer<impl Read>) -> io::Result<Parsed> {
    // Most records are at hand already, and a slice is parsed many times as fast as a reader.
    let mut at_hand = Deserializer::from_slice(buffer.ahead()).into_iter::<IgnoredAny>();
    if let Some(Ok(_)) = at_hand.next() {
        return Ok(Parsed::Whole(at_hand.byte_offset()));
    }
    let mut reader = buffer.preview();
    match Deserializer::from_reader(&mut reader).into_iter::<IgnoredAny>().next() {
        Some(Ok(_)) => Ok(Parsed::Whole(reader.length)),
        Some(Err(error)) if error.is_io() => Err(error.into()),
        _ => Ok(Parsed::BeforeFault(reader.length - 1)),
    }
}

/// Guesses the length of the broken object that is ahead, on a line with this `indent`.
///
/// The object ends where its braces close. It ends sooner before a line that could start a record,
/// which is one that is indented no further and closes nothing.
pub fn guess(buffer: &mut Buffer<impl Read>, indent: usize) -> io::Result<usize> {
    let mut length = 0;
    let mut depth = 0;
    let mut is_in_string = false;
    let mut is_escaped = false;
    while let Some(offset) = buffer.find(length, first_non_space)? {
        let byte = buffer.ahead()[offset];
        let new_indent = indent_after(&buffer.ahead()[length..offset]);
        if new_indent.is_some_and(|columns| columns <= indent) && !matches!(byte, b'}' | b']') {
            break;
        }
        length = offset + 1;
        match byte {
            b'"' if !is_escaped => is_in_string = !is_in_string,
            _ if is_in_string => {}
            b'{' => depth += 1,
            b'}' if depth == 1 => break,
            b'}' => depth -= 1,
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    Ok(length)
}

pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub fn first_non_space(bytes: &[u8]) -> Option<usize> {
    bytes.iter().position(|byte| !byte.is_ascii_whitespace())
}

/// The indentation of the last line that starts in this `space`, or `None` if it has no line end.
pub fn indent_after(space: &[u8]) -> Option<usize> {
    space.iter().rev().position(|&byte| is_line_end(byte))
}
