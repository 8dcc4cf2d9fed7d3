//! The command line: one file for each command, and the parts that they share.

mod board;
mod check;
mod count;
mod moves;
mod number;
mod output;
mod play;
mod progress;
mod report;
mod setup;
mod show;
mod usage;

use anyhow::Result;
use clap::{Parser, Subcommand};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done = 0,
    /// `check` found the moves wrong.
    Wrong = 1,
    /// Bad input or an I/O error.
    Trouble = 2,
}

/// Solve the Tower of Hanoi: print the moves, or count them
#[derive(Parser)]
#[command(name = "hanoi", bin_name = "hanoi", version, max_term_width = 100)]
#[command(arg_required_else_help = true, args_conflicts_with_subcommands = true)]
#[command(subcommand_negates_reqs = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    moves: moves::Args,
}

#[derive(Subcommand)]
enum Command {
    Count(count::Args),
    Show(show::Args),
    Check(check::Args),
    Play(play::Args),
}

pub fn run() -> Result<Exit> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return usage::report(error),
    };
    match cli.command {
        None => moves::run(cli.moves)?,
        Some(Command::Count(args)) => count::run(args)?,
        Some(Command::Show(args)) => show::run(args)?,
        Some(Command::Check(args)) => return check::run(args),
        Some(Command::Play(args)) => play::run(args)?,
    }
    Ok(Exit::Done)
}
