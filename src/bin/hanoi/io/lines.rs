//! Splits an input into lines of UTF-8, whatever its line ends.

use std::io::{self, Read};
use std::str;

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::memchr2;

use super::buffer::Buffer;

/// The size of the decoder's own buffer, from which the text is copied into a [`Buffer`].
///
/// From 128 KiB on, glibc would start both buffers at the same offset in a page. AMD's processors
/// then take about ten times as long for the copy.
const DECODER_BYTES: usize = 64 << 10;

/// Returns `input` without its byte order mark. If that mark says UTF-16, the text is turned into
/// UTF-8.
pub fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// Decodes `input` as [`decoded`] does, and replaces whatever is not valid UTF-8 by U+FFFD.
pub fn decoded_lossily(input: impl Read) -> impl Read {
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(Some(UTF_8)).bom_override(true);
    builder.build_with_buffer(input, vec![0; DECODER_BYTES]).expect("the buffer holds a character")
}

pub struct Lines<R> {
    buffer: Buffer<R>,
    /// Whether the last line ended in a CR, so that an LF may still belong to it.
    after_return: bool,
    has_ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { buffer: Buffer::new(input, "a line"), after_return: false, has_ended: false }
    }

    pub fn next(&mut self) -> io::Result<Option<&str>> {
        if self.has_ended {
            return Ok(None);
        }
        if self.after_return {
            self.buffer.peek(0)?;
            self.pass_line_feed();
        }
        let Some(length) = self.buffer.find(0, |bytes| memchr2(b'\n', b'\r', bytes))? else {
            self.has_ended = true;
            let length = self.buffer.ahead().len();
            return as_text(self.buffer.take(length)).map(Some);
        };
        let (line, end) = self.buffer.take(length + 1).split_at(length);
        self.after_return = end == b"\r";
        as_text(line).map(Some)
    }

    /// The bytes that have been read past the last line. They may stop in the middle of a line.
    pub fn ahead(&mut self) -> &[u8] {
        self.pass_line_feed();
        self.buffer.ahead()
    }

    /// Leaves out the first `bytes` of [`Lines::ahead`], which are whole lines.
    pub fn skip(&mut self, bytes: usize) {
        self.buffer.take(bytes);
    }

    fn pass_line_feed(&mut self) {
        if self.after_return
            && let Some(&next) = self.buffer.ahead().first()
        {
            self.buffer.take(usize::from(next == b'\n'));
            self.after_return = false;
        }
    }
}

fn as_text(bytes: &[u8]) -> io::Result<&str> {
    str::from_utf8(bytes).map_err(io::Error::other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_are_found_wherever_a_read_stops() {
        let text = b"one\r\ntwo\r\nsix\r\rten\n\nfour\rone\na\nb\r\ntwo\nsix";
        let expected = ["one", "two", "six", "", "ten", "", "four", "one", "a", "b", "two", "six"];
        for cut in 0..text.len() {
            let mut lines = Lines::new(text[..cut].chain(&text[cut..]));
            let mut found = Vec::new();
            while let Some(line) = lines.next().unwrap() {
                found.push(line.as_bytes().to_vec());
                if lines.ahead().starts_with(b"two\r\n") {
                    lines.skip(5);
                    found.push(b"two".to_vec());
                }
            }
            assert_eq!(found, expected.map(str::as_bytes), "cut at {cut}");
        }
    }
}
