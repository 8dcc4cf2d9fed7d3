//! The `hanoi` command: parse the arguments, run, and turn the outcome into an exit code.

mod args;
mod check;
mod commands;
mod count;
mod io;
mod play;
mod print;
mod text;

use std::io::{Write, stderr};
use std::process::ExitCode;

use commands::Exit;

fn main() -> ExitCode {
    let exit = commands::run().unwrap_or_else(|error| {
        // If stderr is gone too, the exit code is all that is left to say it with.
        let _ = writeln!(stderr(), "error: {error:#}");
        Exit::Trouble
    });
    ExitCode::from(exit as u8)
}
