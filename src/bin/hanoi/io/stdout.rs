//! Standard output that reports every failure and waits for a full pipe.

use std::fs::File;
use std::io::{self, IoSlice, Write};

use crate::io::patient::{Direction, Patient};
use crate::io::platform;

/// Unbuffered. `std::io::stdout` would buffer by line and call `EBADF` a success, so it is used
/// only for a Windows console, whose text it converts.
pub struct Stdout {
    file: Patient<File>,
    console: Option<io::Stdout>,
}

impl Stdout {
    pub fn open() -> io::Result<Self> {
        let file = platform::duplicate(io::stdout())?;
        Ok(Self { console: platform::is_console(&file).then(io::stdout), file: Patient(file) })
    }

    pub fn is_regular_file(&self) -> bool {
        self.file.0.metadata().is_ok_and(|metadata| metadata.is_file())
    }

    /// The bytes free on the file system, if this is a regular file on one that says.
    pub fn free_space(&self) -> Option<u64> {
        (self.is_regular_file()).then(|| platform::free_space(&self.file.0))?
    }

    /// Asks for a larger pipe, and says whether this is one that takes [`Stdout::splice`].
    pub fn enlarge_pipe(&self) -> bool {
        platform::enlarge_pipe(&self.file.0)
    }

    /// Makes the pipe point at the slices, without copying them.
    pub fn splice(&mut self, slices: &[IoSlice<'static>]) -> io::Result<usize> {
        self.file.when_ready(Direction::Out, |file| platform::splice(file, slices))
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.console {
            Some(console) => console.write_all(bytes).and(console.flush()).map(|()| bytes.len()),
            None => self.file.write(bytes),
        }
    }

    fn write_vectored(&mut self, slices: &[IoSlice<'_>]) -> io::Result<usize> {
        match self.console {
            Some(_) => self.write(slices.first().map_or(&[], |first| first)),
            None => self.file.when_ready(Direction::Out, |file| file.write_vectored(slices)),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
