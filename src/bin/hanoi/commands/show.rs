//! `hanoi show`: the position after any move.

use anyhow::{Result, ensure};
use hanoi::{BigUint, Position, Solution};

use crate::args::number;
use crate::args::puzzle::PuzzleArgs;
use crate::io::{Progress, flood, output};
use crate::print::{Trace, Wording, pictures, plain, size};
use crate::text::board::Board;
use crate::text::names::Names;
use crate::text::quote::excerpt;

const EXAMPLES: &str = "Examples:
  hanoi show 5 --after 20                 # a picture
  hanoi show 3 --all                      # a picture for each move
  hanoi show 64 --after 1_000_000 --json  # a position for --from";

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
    /// Go on to the end, with each later position under its move
    #[arg(long)]
    all: bool,
    /// Print the position as --from takes it, instead of a picture; with --all, one to a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: Args) -> Result<()> {
    let setup = args.puzzle.setup(args.disks)?;
    let mut position = setup.puzzle().start().clone();
    // The start can be shown even where there is no solution.
    if args.all || args.after != BigUint::ZERO {
        let solution = setup.solution()?;
        let total = solution.move_count();
        ensure!(
            args.after <= total,
            "--after '{}' is past the end of the solution; use 0 to {total}",
            excerpt(&args.after.to_string(), 0)
        );
        let (made, rest) = solution.split_at(&args.after);
        position = position.after(&made)?;
        if args.all {
            return show_all(position, &rest, setup.names, args);
        }
    }
    output::print(match args.json {
        true => format!("{position}\n"),
        false => Board::new(&position, &setup.names).draw(&position),
    })
}

fn show_all(position: Position, rest: &Solution, names: Names, args: Args) -> Result<()> {
    let template = "{after}".parse().expect("it is a field");
    let json = Wording { header: format!("{position}\n"), template, names, disks: args.disks };
    let stdout = output::open()?;
    // A picture takes more room than its JSON.
    flood::ensure_room(&stdout, |room| size::of_moves(rest, &json, &args.after, room), "--after")?;
    let total = rest.move_count();
    flood::warn_of_many(&total, "`hanoi --trace` takes a --limit");
    let progress = Progress::of_output(&stdout, &total, "moves");
    let advance = |moves| progress.advance(moves);
    output::written(match args.json {
        true => plain::print(rest, &json, Trace::new(&args.after, Some(position)), stdout, advance),
        false => pictures::print((position, args.after), rest, &json.names, stdout, advance),
    })
}
