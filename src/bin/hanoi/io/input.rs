//! A file, or standard input, that shows its progress as it is read.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::io::patient::Patient;
use crate::io::{Progress, output, platform};
use crate::text::quote::escaped;

pub struct Input {
    reader: Box<dyn Read>,
    progress: Progress,
}

impl Input {
    /// `-` is standard input. A person at a terminal is asked for `what`.
    pub fn open(path: &Path, what: &str) -> io::Result<Self> {
        let file = match path.to_str() {
            Some("-") => platform::duplicate(io::stdin())?,
            _ => File::open(path).map_err(|error| {
                let name = escaped(&path.to_string_lossy());
                io::Error::other(format!("cannot open '{name}': {error}"))
            })?,
        };
        if file.is_terminal() {
            output::say(format!("Type or paste {what}, then press {}.", platform::END_OF_INPUT));
        }
        let progress = match file.metadata() {
            Ok(metadata) if metadata.is_file() => Progress::new(metadata.len(), "bytes"),
            _ => Progress::none(),
        };
        let reader: Box<dyn Read> = if platform::is_console(&file) {
            Box::new(io::stdin())
        } else {
            Box::new(Patient(file))
        };
        Ok(Self { reader, progress })
    }

    pub fn without_progress(self) -> Self {
        Self { progress: Progress::none(), ..self }
    }

    pub fn progress(&self) -> Progress {
        self.progress.clone()
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.reader.read(buffer)?;
        self.progress.advance(bytes as u64);
        Ok(bytes)
    }
}
