//! Reads and writes streams that another program has left non-blocking.

use std::io::{self, ErrorKind, Read, Write};

use super::platform::{Handle, wait_to_read, wait_to_write};

/// A stream that waits until it is ready, where the inner stream would fail with `WouldBlock`.
pub struct Patient<S>(pub S);

impl<S: Handle> Patient<S> {
    pub fn when_writable<T>(
        &mut self,
        write: impl FnMut(&mut S) -> io::Result<T>,
    ) -> io::Result<T> {
        self.when_ready(wait_to_write, write)
    }

    fn when_ready<T>(
        &mut self,
        wait: fn(&S) -> io::Result<()>,
        mut transfer: impl FnMut(&mut S) -> io::Result<T>,
    ) -> io::Result<T> {
        loop {
            match transfer(&mut self.0) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => wait(&self.0)?,
                result => return result,
            }
        }
    }
}

impl<S: Handle + Read> Read for Patient<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.when_ready(wait_to_read, |stream| stream.read(buffer))
    }
}

impl<S: Handle + Write> Write for Patient<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.when_writable(|stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.when_writable(Write::flush)
    }
}
