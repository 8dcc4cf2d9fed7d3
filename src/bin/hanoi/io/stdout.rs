//! Standard output that reports every failure and waits for a full pipe.

use std::fs::File;
use std::io::{self, ErrorKind, IoSlice, Write};

use crate::io::platform;

/// Unbuffered. `std::io::stdout` would buffer by line and call `EBADF` a success.
pub struct Stdout(File);

impl Stdout {
    pub fn open() -> io::Result<Self> {
        platform::duplicate(io::stdout()).map(Self)
    }

    pub fn is_regular_file(&self) -> bool {
        self.0.metadata().is_ok_and(|metadata| metadata.is_file())
    }

    /// The bytes free on the file system, if this is a regular file on one that says.
    pub fn free_space(&self) -> Option<u64> {
        (self.is_regular_file()).then(|| platform::free_space(&self.0))?
    }

    /// Asks for a larger pipe, and says whether this is one that takes [`Stdout::splice`].
    pub fn enlarge_pipe(&self) -> bool {
        platform::enlarge_pipe(&self.0)
    }

    /// Makes the pipe point at the slices, without copying them.
    pub fn splice(&self, slices: &[IoSlice<'static>]) -> io::Result<usize> {
        self.when_writable(|file| platform::splice(file, slices))
    }

    fn when_writable(&self, send: impl Fn(&File) -> io::Result<usize>) -> io::Result<usize> {
        loop {
            match send(&self.0) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    platform::wait_until_writable(&self.0)?;
                }
                result => return result,
            }
        }
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.when_writable(|mut file| file.write(bytes))
    }

    fn write_vectored(&mut self, slices: &[IoSlice<'_>]) -> io::Result<usize> {
        self.when_writable(|mut file| file.write_vectored(slices))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
