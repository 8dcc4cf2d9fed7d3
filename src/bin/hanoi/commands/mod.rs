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

use crate::args::usage::{self, help};
use crate::exit::Exit;

const NOTES: &str = "\
    Disk 1 is the smallest. Write numbers as 1_000, 1e6 or '2^63-1'. The exit code is \
    0 when done, 1 when check finds the moves wrong, and 2 after an error.\n\n\
    A template can use {disk}, {from}, {to}, the move's number {step}, and the positions \
    {before} and {after}. Write {{ or }} for a brace, \\t for a tab, \\n for a line end and \
    \\\\ for a backslash. It may have up to 1,024 bytes.\n\n\
    A peg's name has 1 to 32 letters or digits, and case is ignored. WHERE can be a peg, \
    which means the whole tower on it. It can be a list for each peg, bottom to top: \
    '[[3,2],[1],[]]'. Or it can name the peg of each disk, disk 1 first: B,A,A or BAA. --rule \
    and --forbid need three pegs. The adjacent rule allows moves only between neighbours, and \
    the cyclic rule only from A to B, B to C and C to A.\n\n\
    Each solution is the shortest, with one exception. On more than three pegs a whole tower \
    moves by the Frame–Stewart method. That is proved shortest for four pegs; for five or more, \
    no shorter way is known. Other positions on 4 to 9 pegs need a search, which covers the \
    smallest 16, 14, 12, 11, 10 or 9 disks; larger ones must be in place. Among equally short \
    ways, it prefers the smallest disk and then the first peg.";

const EXAMPLES: &str = "Examples:
  hanoi 3                              # the seven moves
  hanoi play                           # try it yourself
  hanoi count 64                       # how many moves
  hanoi 64 --skip '2^63-1' --limit 2   # from the middle
  hanoi 3 --template '{from} -> {to}'  # your own wording";

// A second paragraph in any of these comments would make clap spread each option over three lines.
/// Solve the Tower of Hanoi: print, count, show, check and play its moves
#[derive(Parser)]
#[command(name = "hanoi", bin_name = "hanoi", version, max_term_width = 100)]
#[command(arg_required_else_help = true, args_conflicts_with_subcommands = true)]
#[command(subcommand_negates_reqs = true, after_help = help(NOTES, EXAMPLES))]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    moves: moves::Args,
}

#[derive(Subcommand)]
// Deferred, so that `hanoi 3` does not wait while every command's options are set up.
#[command(defer = true)]
enum Command {
    /// Print the exact number of moves
    Count(count::Args),
    /// Draw the position after any number of moves
    Show(show::Args),
    /// Show the recursion: the calls that make up the solution
    Tree(tree::Args),
    /// Referee solutions as programs, people and models write them
    Check(check::Args),
    /// Referee many answers, each to its own puzzle, and add them up
    Grade(grade::Args),
    /// Play the puzzle in the terminal, or watch it solve itself
    Play(play::Args),
    /// Print a shell's completions, or the manual page
    Generate(generate::Args),
}

pub fn run() -> Result<Exit> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return usage::report(error, Cli::command().after_help(EXAMPLES)),
    };
    match cli.command {
        None => moves::run(cli.moves)?,
        Some(Command::Count(args)) => count::run(args)?,
        Some(Command::Show(args)) => show::run(args)?,
        Some(Command::Tree(args)) => tree::run(args)?,
        Some(Command::Check(args)) => return check::run(args),
        Some(Command::Grade(args)) => return grade::run(args),
        Some(Command::Play(args)) => play::run(args)?,
        Some(Command::Generate(args)) => generate::run(args, Cli::command())?,
    }
    Ok(Exit::Done)
}
