//! `hanoi tree`: the recursion behind the moves.

use anyhow::Result;
use hanoi::BigUint;

use crate::args::puzzle::PuzzleArgs;
use crate::args::usage::help;
use crate::io::output;
use crate::print::{flood, tree};
use crate::text::number;

const NOTES: &str = "\
    Each line is a call of the recursion. A numbered line is a single move, as hanoi prints \
    it. A call at the last level is one line, however many moves it makes. The pegs after \
    \"via\" are the spare ones that the call may use.";

const EXAMPLES: &str = "Examples:
  hanoi tree 3             # every call, down to the moves
  hanoi tree 64 --depth 2  # only the top levels
  hanoi tree 6 --pegs 4    # how more pegs split a tower";

#[derive(clap::Args)]
#[command(after_help = help(NOTES, EXAMPLES))]
pub struct Args {
    /// How many disks, 0 to 10,000
    #[arg(value_parser = number::disks, allow_negative_numbers = true)]
    disks: u32,
    /// How many levels to show below the top
    #[arg(long, value_name = "D", default_value = "4")]
    #[arg(value_parser = number::any, allow_negative_numbers = true)]
    depth: BigUint,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: Args) -> Result<()> {
    let setup = args.puzzle.options().setup(args.disks)?;
    let solution = setup.solution()?;
    let depth = usize::try_from(args.depth).unwrap_or(usize::MAX);
    let stdout = output::open()?;
    flood::ensure_room(&stdout, || tree::size(&solution, depth, args.disks), "--depth")?;
    output::written(tree::print(&solution, depth, &setup.names, stdout))
}
