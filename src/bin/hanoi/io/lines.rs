//! Splits an input into lines of UTF-8, whatever its line ends.

use std::io::{self, ErrorKind, Read};
use std::str;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use memchr::memchr2;

const MOST_LINE_BYTES: usize = 256 << 20;
const READ_BYTES: usize = 128 << 10;
const BATCH_LINES: usize = 64;

pub struct Lines<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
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
            input: DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input),
            buffer: vec![0; READ_BYTES],
            start: 0,
            filled: 0,
            after_return: false,
            has_ended: false,
        }
    }

    /// Bytes that are not UTF-8 become `?`, in place, so that a long line is never copied.
    pub fn next(&mut self) -> io::Result<Option<&str>> {
        let Some(line) = self.next_bytes()? else { return Ok(None) };
        let mut valid = 0;
        while let Err(error) = str::from_utf8(&line[valid..]) {
            valid += error.valid_up_to();
            line[valid] = b'?';
        }
        Ok(str::from_utf8(line).ok())
    }

    pub fn next_bytes(&mut self) -> io::Result<Option<&mut [u8]>> {
        let mut searched = 0;
        while !self.has_ended {
            self.pass_line_feed();
            let unsearched = &self.buffer[self.start + searched..self.filled];
            if let Some(more) = memchr2(b'\n', b'\r', unsearched) {
                let line = self.start..self.start + searched + more;
                (self.start, self.after_return) = (line.end + 1, self.buffer[line.end] == b'\r');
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

    /// Passes lines that are already read, for as long as `look_up` knows them and `take` accepts
    /// what it finds, and counts them. Looking up a batch at a time lets the lookups overlap.
    ///
    /// It first guesses that a line is as long as the last, so `look_up` may be offered several
    /// lines as one, and must know only what is a line.
    #[inline(never)]
    pub fn take_while<T: Copy>(
        &mut self,
        mut look_up: impl FnMut(&[u8]) -> Option<T>,
        mut take: impl FnMut(T) -> bool,
    ) -> u64 {
        self.pass_line_feed();
        let (mut rest, mut length) = (&self.buffer[self.start..self.filled], 0);
        let (mut batch, mut taken) = (Vec::with_capacity(BATCH_LINES), 0);
        loop {
            batch.clear();
            while batch.len() < BATCH_LINES
                && let Some(after) = after_line(rest, &mut length)
                && let Some(found) = look_up(&rest[..length])
            {
                batch.push((found, self.filled - after.len()));
                rest = after;
            }
            let accepted = batch.iter().take_while(|&&(found, _)| take(found)).count();
            self.start = batch[..accepted].last().map_or(self.start, |&(_, end)| end);
            taken += accepted as u64;
            if accepted < BATCH_LINES {
                return taken;
            }
        }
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
            (self.start, self.filled) = (0, self.filled - self.start);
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

/// What follows the first line of `text`, if that has ended. Corrects a guess at its `length`.
/// A CR that may be half of a line end is no end here.
#[inline(always)]
fn after_line<'t>(text: &'t [u8], length: &mut usize) -> Option<&'t [u8]> {
    let after = |length: usize| match text.get(length..)? {
        [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] => Some(after),
        _ => None,
    };
    after(*length).or_else(|| {
        *length = memchr2(b'\n', b'\r', text)?;
        after(*length)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_are_found_wherever_a_read_stops() {
        let text = b"one\r\ntwo\r\nsix\r\rten\n\nfour\rone\na\nb\r\ntwo\nsix";
        let expected = ["one", "two", "six", "", "ten", "", "four", "one", "a", "b", "two", "six"];
        for cut in 0..text.len() {
            let (mut lines, mut found) = (Lines::new(text[..cut].chain(&text[cut..])), Vec::new());
            while let Some(line) = lines.next().unwrap() {
                found.push(line.as_bytes().to_vec());
                let look_up = |line: &[u8]| {
                    <[u8; 3]>::try_from(line)
                        .ok()
                        .filter(|line| line.iter().all(u8::is_ascii_lowercase))
                };
                lines.take_while(look_up, |line| {
                    found.extend((line != *b"six").then(|| line.to_vec()));
                    line != *b"six"
                });
            }
            assert_eq!(found, expected.map(str::as_bytes), "cut at {cut}");
        }
    }
}
