//! `hanoi show`: the position after any move.

use anyhow::Result;
use hanoi::{BigUint, Position, Solution};

use crate::args::puzzle::PuzzleArgs;
use crate::args::usage::help;
use crate::io::{Progress, output};
use crate::print::board::Board;
use crate::print::{Trace, Wording, flood, pictures, shortcuts};
use crate::puzzle::Setup;
use crate::puzzle::solving;
use crate::text::number;

const NOTES: &str = "\
    If the picture does not fit the terminal, each peg is printed as one line, with its disks \
    from bottom to top. A file or a pipe counts as 80 columns wide.";

const EXAMPLES: &str = "Examples:
  hanoi show 5 --after 20                 # a picture
  hanoi show 3 --all                      # a picture for each move
  hanoi show 64 --after 1_000_000 --json  # a position for --from";

#[derive(clap::Args)]
#[command(after_help = help(NOTES, EXAMPLES))]
pub struct Args {
    /// How many disks, 0 to 10,000
    #[arg(value_parser = number::disks, allow_negative_numbers = true)]
    disks: u32,
    /// Show the position after the first K moves
    #[arg(long, value_name = "K", default_value = "0")]
    #[arg(value_parser = number::any, allow_negative_numbers = true)]
    after: BigUint,
    /// Also show each later move, and the position after it
    #[arg(long)]
    all: bool,
    /// Print each position as a line of JSON, which --from accepts
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: Args) -> Result<()> {
    let setup = args.puzzle.options().setup(args.disks)?;
    let position = solving::position_after(&setup.puzzle(), &args.after)?;
    if args.all {
        let (_, rest) = setup.solution()?.split_at(&args.after);
        return show_all(position, &rest, &setup, &args);
    }
    show(&position, &setup, &args)
}

fn show(position: &Position, setup: &Setup, args: &Args) -> Result<()> {
    if args.json {
        return output::print(format!("{position}\n"));
    }
    output::print(Board::new(position, &setup.names).draw(position))
}

fn show_all(position: Position, rest: &Solution, setup: &Setup, args: &Args) -> Result<()> {
    let json = Wording {
        header: Some(position.to_string()),
        template: "{after}".parse().expect("it is a field"),
        names: setup.names.clone(),
    };
    let total = rest.move_count();
    let stdout = output::open()?;

    // A picture takes more room than its JSON, so the JSON's size is a lower bound for both.
    flood::ensure_room(&stdout, || &total * json.shortest_line(setup.disks), "--after")?;
    flood::warn_of_many(&total, "`hanoi --trace` takes a --limit");

    let printed = if args.json {
        let trace = Trace::new(&json.template, &position, &args.after);
        shortcuts::print(rest, &total, &json, trace, setup.disks, stdout)
    } else {
        let progress = Progress::of_output(&stdout, &total, "moves");
        pictures::print(position, args.after.clone(), progress.counting(rest), &setup.names, stdout)
    };
    output::written(printed)
}
