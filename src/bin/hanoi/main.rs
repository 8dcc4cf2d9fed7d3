//! The `hanoi` command: parse the arguments, run, and turn the outcome into an exit code.

mod args;
mod check;
mod commands;
mod count;
mod exit;
mod grade;
mod io;
mod play;
mod print;
mod puzzle;
mod text;

use std::process::ExitCode;

use exit::Exit;

fn main() -> ExitCode {
    let exit = commands::run().unwrap_or_else(|error| {
        io::output::say(format!("error: {error:#}"));
        Exit::Trouble
    });
    ExitCode::from(exit as u8)
}
