//! Splits an input into lines of UTF-8, whatever its line ends.

use std::io::{self, ErrorKind, Read};
use std::str;

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::memchr2;

const MOST_LINE_BYTES: usize = 256 << 20;
const READ_BYTES: usize = 128 << 10;

/// `input` without a byte order mark, and as UTF-8 if that mark said UTF-16.
pub fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// Bytes that are not UTF-8 become `?`, in place, so that a long line is never copied.
pub fn as_text(bytes: &mut [u8]) -> &str {
    let mut valid = 0;
    while let Err(error) = str::from_utf8(&bytes[valid..]) {
        valid += error.valid_up_to();
        bytes[valid] = b'?';
    }
    str::from_utf8(bytes).expect("it has been mended")
}

pub struct Lines<R> {
    input: R,
    /// What has been read but not handed out lies from `start` to `filled`.
    buffer: Vec<u8>,
    start: usize,
    filled: usize,
    /// Whether the last line ended in a CR, so that an LF may still belong to it.
    after_return: bool,
    has_ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            buffer: vec![0; READ_BYTES],
            start: 0,
            filled: 0,
            after_return: false,
            has_ended: false,
        }
    }

    pub fn next(&mut self) -> io::Result<Option<&str>> {
        Ok(self.next_bytes()?.map(as_text))
    }

    pub fn next_bytes(&mut self) -> io::Result<Option<&mut [u8]>> {
        let mut searched = 0;
        while !self.has_ended {
            self.pass_line_feed();
            let unsearched = &self.buffer[self.start + searched..self.filled];
            if let Some(more) = memchr2(b'\n', b'\r', unsearched) {
                let line = self.start..self.start + searched + more;
                self.start = line.end + 1;
                self.after_return = self.buffer[line.end] == b'\r';
                return Ok(Some(&mut self.buffer[line]));
            }
            searched += unsearched.len();
            if !self.read_more()? {
                self.has_ended = true;
                let line = std::mem::replace(&mut self.start, self.filled)..self.filled;
                return Ok(Some(&mut self.buffer[line]));
            }
        }
        Ok(None)
    }

    /// What has been read past the last line. It may stop anywhere.
    pub fn ahead(&mut self) -> &[u8] {
        self.pass_line_feed();
        &self.buffer[self.start..self.filled]
    }

    /// Leaves out the first `bytes` of [`Lines::ahead`], which are whole lines.
    pub fn skip(&mut self, bytes: usize) {
        self.start += bytes;
    }

    fn pass_line_feed(&mut self) {
        if self.after_return && self.start < self.filled {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_return = false;
        }
    }

    /// Returns whether there was any more.
    fn read_more(&mut self) -> io::Result<bool> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.filled, 0);
            self.filled -= self.start;
            self.start = 0;
        }
        if self.filled == self.buffer.len() {
            if self.filled > MOST_LINE_BYTES {
                return Err(io::Error::other("a line is longer than 256 MiB; break it up"));
            }
            let more = self.filled.min(MOST_LINE_BYTES + 1 - self.filled);
            self.buffer.try_reserve_exact(more)?;
            self.buffer.resize(self.filled + more, 0);
        }
        match self.input.read(&mut self.buffer[self.filled..]) {
            Ok(0) => return Ok(false),
            Ok(bytes) => self.filled += bytes,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(true)
    }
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
