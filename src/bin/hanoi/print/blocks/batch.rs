//! Gathers pieces of text into batches, and gets every byte of them out in order.

use std::io::{self, ErrorKind, IoSlice};

use crate::io::Splice;

/// The size at which a batch of lent text is sent. It fills an enlarged pipe.
const BATCH_BYTES: usize = 1 << 20;
/// The most slices that one system call takes.
const BATCH_SLICES: usize = 1024;
/// The size that one batch of lent text must exceed before the batcher first tries splicing. So
/// much fits in a pipe as it is, and splicing would only add system calls.
const SMALL_OUTPUT_BYTES: usize = 64 << 10;
/// The size at which copied text is sent. So much stays in cache.
const COPY_BYTES: usize = 128 << 10;

/// A writer that gathers lent and copied text into batches.
///
/// At most one of `lent` and `copied` holds anything, which keeps the bytes in order.
pub struct Batcher<O> {
    output: O,
    /// Whether lent text is spliced into a pipe. It is `None` until the output proves long.
    splicing: Option<bool>,
    lent: Vec<IoSlice<'static>>,
    lent_bytes: usize,
    copied: Vec<u8>,
}

impl<O: Splice> Batcher<O> {
    pub fn new(output: O) -> Self {
        Self { output, splicing: None, lent: Vec::new(), lent_bytes: 0, copied: Vec::new() }
    }

    /// Queues bytes that will never change or be freed.
    pub fn lend(&mut self, bytes: &'static [u8]) -> io::Result<()> {
        self.flush_copied()?;
        self.lent.push(IoSlice::new(bytes));
        self.lent_bytes += bytes.len();
        if self.lent_bytes >= BATCH_BYTES || self.lent.len() == BATCH_SLICES {
            self.flush_lent()?;
        }
        Ok(())
    }

    /// Queues a copy of `bytes`.
    pub fn copy(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.flush_lent()?;
        self.copied.extend_from_slice(bytes);
        if self.copied.len() >= COPY_BYTES {
            self.flush_copied()?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.flush_lent()?;
        self.flush_copied()
    }

    fn flush_copied(&mut self) -> io::Result<()> {
        self.output.write_all(&self.copied)?;
        self.copied.clear();
        Ok(())
    }

    fn flush_lent(&mut self) -> io::Result<()> {
        if self.splicing.is_none() && self.lent_bytes > SMALL_OUTPUT_BYTES {
            self.splicing = Some(self.output.enlarge());
        }
        let mut rest = &mut self.lent[..];
        while !rest.is_empty() {
            let splicing = self.splicing == Some(true);
            let sent =
                if splicing { self.output.splice(rest) } else { self.output.write_vectored(rest) };
            match sent {
                Ok(bytes @ 1..) => IoSlice::advance_slices(&mut rest, bytes),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                // If the fault is the pipe's own, the plain write will meet it too.
                _ if splicing => self.splicing = Some(false),
                Ok(_) => return Err(ErrorKind::WriteZero.into()),
                Err(error) => return Err(error),
            }
        }
        self.lent.clear();
        self.lent_bytes = 0;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    /// An output for tests that takes a few bytes at a time, is often interrupted, and splices only
    /// so many times.
    #[derive(Default)]
    struct Awkward {
        received: Vec<u8>,
        calls: usize,
        splices_left: usize,
        spliced_bytes: usize,
    }

    impl Write for &mut Awkward {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.write_vectored(&[IoSlice::new(bytes)])
        }

        fn write_vectored(&mut self, slices: &[IoSlice<'_>]) -> io::Result<usize> {
            assert!(slices.len() <= 1024);
            self.calls += 1;
            if self.calls.is_multiple_of(5) {
                return Err(ErrorKind::Interrupted.into());
            }
            let before = self.received.len();
            let bytes = slices.iter().flat_map(|slice| slice.iter());
            self.received.extend(bytes.take(1 + self.calls * 37 % 9001));
            Ok(self.received.len() - before)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    impl Splice for &mut Awkward {
        fn enlarge(&mut self) -> bool {
            true
        }

        fn splice(&mut self, slices: &[IoSlice<'static>]) -> io::Result<usize> {
            self.splices_left = (self.splices_left.checked_sub(1)).ok_or(ErrorKind::Unsupported)?;
            let bytes = self.write_vectored(slices)?;
            self.spliced_bytes += bytes;
            Ok(bytes)
        }
    }

    #[test]
    fn every_byte_arrives_in_order_whenever_splicing_fails() {
        let text: &[u8] = Vec::from_iter((0..3_000_000u32).map(|i| (i % 251) as u8)).leak();
        for splices_left in [0, 1, 100, usize::MAX] {
            let mut output = Awkward { splices_left, ..Awkward::default() };
            let mut batcher = Batcher::new(&mut output);
            let (large, small) = text.split_at(2_900_000);
            for (index, piece) in large.chunks(70_001).chain(small.chunks(24)).enumerate() {
                match index {
                    20..=23 | 30 | 50 => batcher.copy(piece).unwrap(),
                    _ => batcher.lend(piece).unwrap(),
                }
            }
            batcher.flush().unwrap();
            assert!(output.received == text, "with {splices_left} splices");
            assert_eq!(output.spliced_bytes > 0, splices_left > 0);
        }
    }
}
