//! `hanoi show`: the position after any move.

use anyhow::{Result, anyhow};
use hanoi::{BigUint, Error};

use crate::args::number;
use crate::args::puzzle::PuzzleArgs;
use crate::args::setup::unsolvable;
use crate::io::output;
use crate::text::board;
use crate::text::quote::excerpt;

const EXAMPLES: &str = "Examples:
  hanoi show 5 --after 20                 # a picture
  hanoi show 64 --after 1,000,000 --json  # a position for --from";

/// Draw the position after any number of moves
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many disks, 0 to 10,000
    #[arg(value_parser = number::disks, allow_negative_numbers = true)]
    disks: u32,
    /// How many moves of the solution have been made
    #[arg(long, value_name = "K", default_value = "0")]
    #[arg(value_parser = number::any, allow_negative_numbers = true)]
    after: BigUint,
    /// Print the position as --from takes it, instead of a picture
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: Args) -> Result<()> {
    let setup = args.puzzle.setup(args.disks)?;
    let position = setup.puzzle().position_after(&args.after).map_err(|error| match error {
        Error::PastTheEnd(total) => anyhow!(
            "--after '{}' is past the end of the solution; use 0 to {total}",
            excerpt(&args.after.to_string(), 0)
        ),
        other => unsolvable(other),
    })?;
    output::print(match args.json {
        true => format!("{position}\n"),
        false => board::draw(&position, &setup.names),
    })
}
