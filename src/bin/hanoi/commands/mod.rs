//! The command line: one file for each command, and the parts that they share.

mod check;
mod count;
mod generate;
mod grade;
mod moves;
mod play;
mod show;
mod tree;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::args::usage;
use crate::exit::Exit;

const EXAMPLES: &str = "Examples:
  hanoi 3                              # the seven moves
  hanoi play                           # try it yourself
  hanoi count 64                       # how many moves
  hanoi 64 --skip 1_000_000 --limit 2  # from the middle
  hanoi 5 --pegs 4 --format csv        # four pegs, as CSV
  hanoi 3 --template '{from} -> {to}'  # your own wording";

/// Solve the Tower of Hanoi: print, count, show, check and play its moves
///
/// With no command, it prints the shortest solution for DISKS disks, one move to a line. Disk 1
/// is the smallest.
///
/// It exits with 0 when done, 1 when check finds the moves wrong, and 2 for bad input or an I/O
/// error. The quotes in all examples are for POSIX shells.
#[derive(Parser)]
#[command(name = "hanoi", bin_name = "hanoi", version, max_term_width = 100)]
#[command(arg_required_else_help = true, args_conflicts_with_subcommands = true)]
#[command(subcommand_negates_reqs = true, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    moves: moves::Args,
}

#[derive(Subcommand)]
enum Command {
    Count(count::Args),
    Show(show::Args),
    Tree(tree::Args),
    Check(check::Args),
    Grade(grade::Args),
    Play(play::Args),
    Generate(generate::Args),
}

pub fn run() -> Result<Exit> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return usage::report(error, Cli::command()),
    };
    match cli.command {
        None => moves::run(cli.moves)?,
        Some(Command::Count(args)) => count::run(args)?,
        Some(Command::Show(args)) => show::run(args)?,
        Some(Command::Tree(args)) => tree::run(args)?,
        Some(Command::Check(args)) => return check::run(args),
        Some(Command::Grade(args)) => return grade::run(args),
        Some(Command::Play(args)) => play::run(args)?,
        Some(Command::Generate(args)) => generate::run(args)?,
    }
    Ok(Exit::Done)
}
