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
    Disk 1 is the smallest. A number may be written 1_000, 1e6 or 2^63-1. A template has up to 1,024 bytes. Its fields are {disk}, {from}, {to}, \
    {step}, which counts from 1, and the positions {before} and {after}. {{ and }} are braces, \\t \
    a tab, \\n a line end and \\\\ a backslash.\n\n\
    A peg's name has 1 to 32 letters or digits, and matches in any case. WHERE is a peg, for the \
    whole tower on it; a list for each peg, bottom to top, as in '[[3,2],[1],[]]'; or the peg of \
    each disk, disk 1 first, as in B,A,A or BAA. --rule and --forbid are for three pegs. Adjacent \
    allows moves only between neighbours; cyclic only to the next peg, and from the last to the \
    first.\n\n\
    Each solution is the shortest, but on five or more pegs a whole tower goes by Frame–Stewart, \
    the best way known, which is proved for four. Other positions on 4 to 9 pegs take a search, \
    of at most 16, 14, 12, 11, 10 or 9 disks from the largest out of place. Its ties go to the \
    smallest disk, then the first peg.\n\n\
    Exit: 0 when done, 1 when check finds the moves wrong, 2 for bad input or I/O.";

const EXAMPLES: &str = "Examples:
  hanoi 3                              # the seven moves
  hanoi play                           # try it yourself
  hanoi count 64                       # how many moves
  hanoi 64 --skip 2^63-1 --limit 2     # from the middle
  hanoi 5 --pegs 4 --format csv        # four pegs, as CSV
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
// `hanoi 3` should not wait while every command's options are set up.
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
