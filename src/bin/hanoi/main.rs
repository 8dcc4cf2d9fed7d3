//! The `hanoi` command: parse the arguments, run, and turn the outcome into an exit code.

mod check;
mod cli;
mod count;
mod names;
mod picture;
mod platform;
mod play;
mod print;
mod quote;
mod template;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;

use cli::Exit;

fn main() -> ExitCode {
    let exit = cli::run().unwrap_or_else(|error| {
        // If stderr is gone too, the exit code is all that is left to say it with.
        let _ = writeln!(io::stderr(), "error: {error:#}");
        Exit::Trouble
    });
    ExitCode::from(exit as u8)
}
