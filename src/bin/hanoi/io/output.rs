//! What every command does with standard output.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};

use crate::io::Stdout;
use crate::io::patient::Patient;

pub fn open() -> Result<Stdout> {
    Stdout::open().context("cannot use standard output")
}

pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    written(open()?.write_all(text.as_ref()))
}

/// Writes a line to stderr. If that is gone, there is nowhere left to say so.
pub fn say(message: impl Display) {
    let _ = Patient(io::stderr()).write_all(format!("{message}\n").as_bytes());
}

/// Turns the `result` of a write to standard output into the command's result.
///
/// A reader that closes its pipe or socket has all that it wants, so that is no failure.
pub fn written(result: io::Result<()>) -> Result<()> {
    use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset};
    match result {
        Err(error) if matches!(error.kind(), BrokenPipe | ConnectionReset | ConnectionAborted) => {
            Ok(())
        }
        other => {
            other.context("cannot write to standard output, which must be writable and have room")
        }
    }
}

/// Whether `stream` should get colour, by the usual conventions such as `NO_COLOR`.
///
/// On a Windows console, asking also switches colour codes on.
pub fn wants_colour(stream: impl RawStream) -> bool {
    AutoStream::auto(stream).current_choice() == ColorChoice::AlwaysAnsi
}
