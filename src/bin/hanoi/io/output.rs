//! What every command does with standard output.

use std::env;
use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};

use anyhow::{Context, Result};

use crate::io::Stdout;

pub fn open() -> Result<Stdout> {
    Stdout::open().context("cannot use standard output")
}

pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    written(open()?.write_all(text.as_ref()))
}

/// Writes a line to stderr. If that is gone, there is nowhere left to say so.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// A reader that closes the pipe has all that it wants, so that is no failure.
pub fn written(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => {
            other.context("cannot write to standard output, which must be writable and have room")
        }
    }
}

pub fn wants_colour(stream: impl IsTerminal) -> bool {
    stream.is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|name| name != "dumb")
}
