//! Streams that another program has left non-blocking.

use std::io::{self, ErrorKind, Read, Write};

use super::platform::{self, Direction, Handle};

/// Waits for its stream, where that would report that it is not ready.
pub struct Patient<S>(pub S);

impl<S: Handle> Patient<S> {
    pub fn when_ready<T>(
        &mut self,
        direction: Direction,
        mut transfer: impl FnMut(&mut S) -> io::Result<T>,
    ) -> io::Result<T> {
        loop {
            match transfer(&mut self.0) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    platform::wait_until_ready(&self.0, direction)?;
                }
                result => return result,
            }
        }
    }
}

impl<S: Handle + Read> Read for Patient<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.when_ready(Direction::In, |stream| stream.read(buffer))
    }
}

impl<S: Handle + Write> Write for Patient<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.when_ready(Direction::Out, |stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.when_ready(Direction::Out, Write::flush)
    }
}
