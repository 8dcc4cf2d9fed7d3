//! Standard output that reports every failure and waits for a full pipe.

use std::fs::File;
use std::io::{self, IoSlice, Write};

use super::patient::Patient;
use super::platform;

/// A writer that may be a pipe, and then can take bytes by reference.
pub trait Splice: Write {
    /// Prepares for a long output, and returns whether [`Splice::splice`] is worth trying.
    fn enlarge(&mut self) -> bool;

    /// Writes the `slices` by reference, and returns how many bytes were taken.
    ///
    /// Unlike after `write_vectored`, the reader may look at these very bytes at any later time.
    fn splice(&mut self, slices: &[IoSlice<'static>]) -> io::Result<usize>;
}

/// Standard output, unbuffered.
///
/// `std::io::stdout` would buffer by line and call `EBADF` a success. So that is used only for a
/// Windows console, whose text it converts.
pub struct Stdout {
    file: Patient<File>,
    console: Option<io::Stdout>,
}

impl Stdout {
    pub fn open() -> io::Result<Self> {
        let file = platform::duplicate(io::stdout())?;
        let console = platform::is_console(&file).then(io::stdout);
        Ok(Self { file: Patient(file), console })
    }

    pub fn is_regular_file(&self) -> bool {
        self.file.0.metadata().is_ok_and(|metadata| metadata.is_file())
    }

    /// The bytes free on the file system, if standard output is a regular file and the system
    /// reports them.
    pub fn free_space(&self) -> Option<u64> {
        if self.is_regular_file() { platform::free_space(&self.file.0) } else { None }
    }
}

impl Splice for &mut Stdout {
    fn enlarge(&mut self) -> bool {
        platform::enlarge_pipe(&self.file.0)
    }

    fn splice(&mut self, slices: &[IoSlice<'static>]) -> io::Result<usize> {
        self.file.when_writable(|file| platform::splice(file, slices))
    }
}

#[cfg(test)]
impl Splice for &mut Vec<u8> {
    fn enlarge(&mut self) -> bool {
        true
    }

    fn splice(&mut self, slices: &[IoSlice<'static>]) -> io::Result<usize> {
        self.write_vectored(slices)
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Some(console) = &mut self.console else {
            return self.file.write(bytes);
        };
        console.write_all(bytes)?;
        console.flush()?;
        Ok(bytes.len())
    }

    fn write_vectored(&mut self, slices: &[IoSlice<'_>]) -> io::Result<usize> {
        match self.console {
            Some(_) => self.write(slices.first().map_or(&[], |first| first)),
            None => self.file.when_writable(|file| file.write_vectored(slices)),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
