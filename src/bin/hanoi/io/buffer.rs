//! The part of an input that has been read and not yet used. It grows to hold one line or record.

use std::io::{self, ErrorKind, Read};

const MOST_BYTES: usize = 256 << 20;
const READ_BYTES: usize = 128 << 10;

pub struct Buffer<R> {
    input: R,
    /// The piece of input that the buffer must hold whole, as a message names it, such as "a line".
    unit: &'static str,
    /// The storage. The bytes that are ahead, read but not used, lie from `start` to `filled`.
    bytes: Vec<u8>,
    start: usize,
    filled: usize,
}

impl<R: Read> Buffer<R> {
    pub fn new(input: R, unit: &'static str) -> Self {
        Self { input, unit, bytes: vec![0; READ_BYTES], start: 0, filled: 0 }
    }

    pub fn ahead(&self) -> &[u8] {
        &self.bytes[self.start..self.filled]
    }

    /// Uses up the first `length` bytes that are ahead.
    pub fn take(&mut self, length: usize) -> &[u8] {
        let taken = self.start..self.start + length;
        self.start = taken.end;
        &self.bytes[taken]
    }

    /// Returns the byte at this `offset` ahead, and reads more if need be. It is `None` past the
    /// input's end.
    pub fn peek(&mut self, offset: usize) -> io::Result<Option<u8>> {
        while offset >= self.ahead().len() {
            if !self.read_more()? {
                return Ok(None);
            }
        }
        Ok(Some(self.ahead()[offset]))
    }

    /// Returns the first offset, from `offset` on, at which `search` finds something.
    ///
    /// It is `None` if the input ends first. All the rest of the input is then ahead.
    #[inline]
    pub fn find(
        &mut self,
        mut offset: usize,
        search: impl Fn(&[u8]) -> Option<usize>,
    ) -> io::Result<Option<usize>> {
        while self.peek(offset)?.is_some() {
            if let Some(further) = search(&self.ahead()[offset..]) {
                return Ok(Some(offset + further));
            }
            offset = self.ahead().len();
        }
        Ok(None)
    }

    /// Returns a reader of the bytes ahead and the input after them, which uses none of them up.
    pub fn preview(&mut self) -> Preview<'_, R> {
        Preview { buffer: self, length: 0 }
    }

    /// Tries once to read more of the input, and returns `false` if it has ended. An interrupted
    /// read adds nothing, but returns `true`.
    fn read_more(&mut self) -> io::Result<bool> {
        if self.start > 0 {
            self.bytes.copy_within(self.start..self.filled, 0);
            self.filled -= self.start;
            self.start = 0;
        }
        if self.filled == self.bytes.len() {
            self.grow()?;
        }
        match self.input.read(&mut self.bytes[self.filled..]) {
            Ok(0) => return Ok(false),
            Ok(bytes) => self.filled += bytes,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(true)
    }

    fn grow(&mut self) -> io::Result<()> {
        if self.filled > MOST_BYTES {
            let message = format!("{} is longer than 256 MiB; break it up", self.unit);
            return Err(io::Error::other(message));
        }
        let more = self.filled.min(MOST_BYTES + 1 - self.filled);
        self.bytes.try_reserve_exact(more)?;
        self.bytes.resize(self.filled + more, 0);
        Ok(())
    }
}

/// A reader that looks ahead in a [`Buffer`].
pub struct Preview<'a, R> {
    buffer: &'a mut Buffer<R>,
    /// How many bytes have been read from this preview.
    pub length: usize,
}

impl<R: Read> Read for Preview<'_, R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.buffer.peek(self.length)?;
        let given = (&self.buffer.ahead()[self.length..]).read(bytes)?;
        self.length += given;
        Ok(given)
    }
}
