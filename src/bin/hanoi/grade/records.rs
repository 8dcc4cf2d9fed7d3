//! Cuts a file into its JSON objects: one to a line, indented, back to back, or in an array.
//!
//! Only one object is held at a time. Text that is no object is an error, and the objects after it
//! are still read.

use std::fmt;
use std::io::{self, Read};

use anyhow::{Result, anyhow};
use memchr::memchr2_iter;

use super::extent::{self, Parsed, first_non_space, indent_after, is_line_end};
use super::python::AsJson;
use super::record::Record;
use crate::io::Buffer;
use crate::text::quote::excerpt;

pub struct Records<R> {
    buffer: Buffer<AsJson<R>>,
    /// Where the latest entry starts.
    place: Place,
    /// The number of the line that is ahead. `indent` is how far that line is indented.
    line: u64,
    indent: usize,
    /// The line on which the open array began, if there is one.
    array: Option<u64>,
    used_bytes: u64,
    /// The offset up to which a failed parse has read. Objects before it are guessed and not
    /// parsed, since parsing again from each line would take quadratic time.
    doubted_bytes: u64,
}

/// Where an entry starts in its file.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: u64,
    /// How many entries come before this one on its line.
    earlier: u64,
}

/// One item of a file, with where it starts. It is a record, or else an error that says why the
/// text there is no record.
pub struct Entry<'a> {
    pub place: Place,
    pub record: Result<Record<'a>>,
}

impl<R: Read> Records<R> {
    pub fn new(input: R) -> Self {
        Self {
            buffer: Buffer::new(AsJson::new(input), "a record"),
            place: Place { line: 0, earlier: 0 },
            line: 1,
            indent: 0,
            array: None,
            used_bytes: 0,
            doubted_bytes: 0,
        }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn used_bytes(&self) -> u64 {
        self.used_bytes
    }

    pub fn next(&mut self) -> io::Result<Option<Entry<'_>>> {
        let Some(first) = self.pass_punctuation()? else {
            return Ok(self.array.take().map(unclosed_array));
        };
        let earlier = if self.place.line == self.line { self.place.earlier + 1 } else { 0 };
        let place = Place { line: self.line, earlier };
        self.place = place;
        let record = if first == b'{' {
            let length = self.length_of_object()?;
            Record::parse(self.take(length), place.line)
        } else {
            let length = self.length_of_junk()?;
            let junk = String::from_utf8_lossy(shown_part(self.take(length)));
            Err(anyhow!("'{}' is no JSON object", excerpt(&junk, 0)))
        };
        Ok(Some(Entry { place, record }))
    }

    /// Skips the spaces, commas and brackets between two records, and returns the next byte.
    fn pass_punctuation(&mut self) -> io::Result<Option<u8>> {
        while let Some(spaces) = self.buffer.find(0, first_non_space)? {
            let is_at_start = self.used_bytes == 0;
            let indent = indent_after(self.take(spaces)).or(is_at_start.then_some(spaces));
            self.indent = indent.unwrap_or(self.indent);
            let byte = self.buffer.ahead()[0];
            let length = match byte {
                b',' => 1,
                b'[' if self.array.is_none() && self.opens_records()? => {
                    self.array = Some(self.line);
                    1
                }
                b']' if self.array.is_some() => {
                    self.array = None;
                    1
                }
                _ if byte.is_ascii() => 0,
                _ => self.length_of_blank()?,
            };
            if length == 0 {
                return Ok(Some(byte));
            }
            self.take(length);
        }
        Ok(None)
    }

    /// Whether the `[` that is ahead is followed by an object, or by nothing.
    fn opens_records(&mut self) -> io::Result<bool> {
        let next = self.buffer.find(1, first_non_space)?;
        Ok(next.is_some_and(|offset| matches!(self.buffer.ahead()[offset], b'{' | b']')))
    }

    /// The length of the non-ASCII space or byte order mark that is ahead, or 0 if there is none.
    ///
    /// Pasted text may have wide spaces, and files that were joined keep their byte order marks.
    fn length_of_blank(&mut self) -> io::Result<usize> {
        const LONGEST_BLANK: usize = 3;
        self.buffer.peek(LONGEST_BLANK - 1)?;
        let bytes = Vec::from_iter(self.buffer.ahead().iter().copied().take(LONGEST_BLANK));
        let first = String::from_utf8_lossy(&bytes).chars().next();
        let blank = first.filter(|&first| first.is_whitespace() || first == '\u{feff}');
        Ok(blank.map_or(0, char::len_utf8))
    }

    fn length_of_object(&mut self) -> io::Result<usize> {
        if self.used_bytes >= self.doubted_bytes {
            match extent::parse(&mut self.buffer)? {
                Parsed::Whole(length) => return Ok(length),
                Parsed::BeforeFault(length) => self.doubted_bytes = self.used_bytes + length as u64,
            }
        }
        extent::guess(&mut self.buffer, self.indent)
    }

    fn length_of_junk(&mut self) -> io::Result<usize> {
        let is_in_array = self.array.is_some();
        let ends_it = |&byte: &u8| is_line_end(byte) || is_in_array && matches!(byte, b'{' | b']');
        let end = self.buffer.find(0, |bytes| bytes.iter().position(ends_it))?;
        Ok(end.unwrap_or(self.buffer.ahead().len()))
    }

    /// Uses up `length` bytes and counts their lines. They must not end between a CR and its LF.
    fn take(&mut self, length: usize) -> &[u8] {
        let bytes = self.buffer.take(length);
        let line_ends = memchr2_iter(b'\n', b'\r', bytes);
        self.line += line_ends.filter(|&at| !bytes[at..].starts_with(b"\r\n")).count() as u64;
        self.used_bytes += length as u64;
        bytes
    }
}

/// The start of `bytes`, which is more than a message quotes. This spares copying a long stretch.
fn shown_part(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(1024)]
}

fn unclosed_array<'a>(line: u64) -> Entry<'a> {
    let record = Err(anyhow!("the array never ends, so records may be missing; close it with ]"));
    Entry { place: Place { line, earlier: 0 }, record }
}

/// Writes `line 3`, or `line 1, record 17`.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if self.earlier > 0 {
            write!(f, ", record {}", self.earlier + 1)?;
        }
        Ok(())
    }
}

#[test]
fn records_are_found_wherever_a_read_stops() {
    let text = " {\"a\":\"\\\\\"}{\"b\":\"\\\"}\"}\r\n{\"c\":\"cut\\\n\u{feff}[{\n\"d\":{}\n}, 5, {}]\r[{}";
    let expected = [
        r#"line 1 {"a":"\\"}"#,
        r#"line 1, record 2 {"b":"\"}"}"#,
        "line 2 bad",
        r#"line 3 {"d":{}}"#,
        "line 5 bad",
        "line 5, record 2 {}",
        "line 6 {}",
        "line 6 bad",
    ];
    for cut in 0..text.len() {
        let (first, second) = text.as_bytes().split_at(cut);
        let mut records = Records::new(first.chain(second));
        let mut found = Vec::new();
        while let Some(Entry { place, record }) = records.next().unwrap() {
            let mut json = Vec::new();
            match record {
                Ok(record) => super::json::write_line(&mut json, &record).unwrap(),
                Err(_) => json.extend(b"bad"),
            }
            found.push(format!("{place} {}", str::from_utf8(&json).unwrap().trim_end()));
        }
        assert_eq!(found, expected, "cut at {cut}");
    }
}
