//! A file, or standard input, that shows its progress as it is read.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::io::patient::Patient;
use crate::io::{Progress, output, platform};
use crate::text::quote::escaped;

pub struct Input {
    reader: Box<dyn Read>,
    progress: Progress,
    /// Whether the input has reported its end. A terminal does so once, and would wait for more if
    /// it were asked again.
    has_ended: bool,
}

impl Input {
    /// Opens the file at `path`, or standard input for `-`. A person at a terminal is asked to type
    /// `what`.
    pub fn open(path: &Path, what: &str) -> io::Result<Self> {
        let file = if Self::is_stdin(path) {
            platform::duplicate(io::stdin())?
        } else {
            File::open(path).map_err(|error| {
                let name = escaped(&path.to_string_lossy());
                io::Error::other(format!("cannot open '{name}': {error}"))
            })?
        };
        if file.is_terminal() {
            output::say(format!("Type or paste {what}, then press {}.", platform::END_OF_INPUT));
        }
        let progress = match Self::size(path) {
            Some(bytes) => Progress::new(bytes, "bytes"),
            None => Progress::none(),
        };
        let reader: Box<dyn Read> = if platform::is_console(&file) {
            Box::new(io::stdin())
        } else {
            Box::new(Patient(file))
        };
        Ok(Self { reader, progress, has_ended: false })
    }

    /// The number of bytes in the file at `path`, if it is a regular file. A named pipe is not
    /// opened to find out.
    pub fn size(path: &Path) -> Option<u64> {
        let metadata = if Self::is_stdin(path) {
            platform::duplicate(io::stdin()).ok()?.metadata().ok()?
        } else {
            fs::metadata(path).ok()?
        };
        metadata.is_file().then_some(metadata.len())
    }

    /// Whether `path` is `-`, which stands for standard input.
    pub fn is_stdin(path: &Path) -> bool {
        path.as_os_str() == "-"
    }

    pub fn without_progress(self) -> Self {
        Self { progress: Progress::none(), ..self }
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_ended || buffer.is_empty() {
            return Ok(0);
        }
        let bytes = self.reader.read(buffer)?;
        self.has_ended = bytes == 0;
        self.progress.advance(bytes as u64);
        Ok(bytes)
    }
}
