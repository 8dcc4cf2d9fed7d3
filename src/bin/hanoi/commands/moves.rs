//! `hanoi DISKS`: print the moves.

use anyhow::Result;
use hanoi::BigUint;

use crate::args::number;
use crate::args::puzzle::PuzzleArgs;
use crate::io::{Progress, flood, output};
use crate::print::template::{Format, Template};
use crate::print::{Trace, Wording, blocks, plain, size};

/// Past this, the block printer repays the time and the memory that it needs to start.
const MOST_PLAIN_MOVES: u64 = 10_000;

#[derive(clap::Args)]
pub struct Args {
    /// How many disks, 0 to 10,000
    #[arg(required = true, value_parser = number::disks, allow_negative_numbers = true)]
    disks: Option<u32>,
    /// Leave out the first K moves, without making them
    #[arg(long, value_name = "K", value_parser = number::any, allow_negative_numbers = true)]
    skip: Option<BigUint>,
    /// Stop after M moves
    #[arg(long, value_name = "M", value_parser = number::any, allow_negative_numbers = true)]
    limit: Option<BigUint>,
    /// How to write each move
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Add each move's number, and the position after it
    #[arg(long)]
    trace: bool,
    /// A line of your own for each move, such as '{step}. {disk}: {from} -> {to}'
    ///
    /// The fields are {disk}, {from}, {to}, {step}, which counts from 1 in the whole solution, and
    /// the positions {before} and {after}. {{ and }} are braces, \t is a tab, \n a line end and \\ a
    /// backslash. At most 1,024 bytes.
    #[arg(long, value_name = "T", conflicts_with_all = ["format", "trace"])]
    #[arg(allow_hyphen_values = true)]
    template: Option<Template>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: Args) -> Result<()> {
    let disks = args.disks.expect("required when there is no command");
    let setup = args.puzzle.setup(disks)?;
    let skip = args.skip.unwrap_or_default();
    let (skipped, mut solution) = setup.solution()?.split_at(&skip);
    if let Some(limit) = &args.limit {
        (solution, _) = solution.split_at(limit);
    }
    let wording = Wording {
        header: args.format.header(args.trace).map_or_else(String::new, |line| format!("{line}\n")),
        template: args.template.unwrap_or_else(|| args.format.template(args.trace)),
        names: setup.names.clone(),
        disks,
    };

    let mut stdout = output::open()?;
    flood::ensure_room(
        &stdout,
        |room| size::of_moves(&solution, &wording, &skip, room),
        "--limit",
    )?;
    let total = solution.move_count();
    flood::warn_of_many(&total, "--limit M stops after M of them");
    let progress = Progress::of_output(&stdout, &total, "moves");
    let advance = |moves| progress.advance(moves);
    if total > MOST_PLAIN_MOVES.into() {
        if !wording.template.is_traced() {
            return output::written(blocks::print(&solution, &wording, &mut stdout, advance));
        }
        stdout.enlarge_pipe();
    }
    let position = match wording.template.position_fields() {
        0 => None,
        _ => Some(setup.puzzle().start().after(&skipped)?),
    };
    let trace = Trace::new(&skip, position);
    output::written(plain::print(&solution, &wording, trace, &mut stdout, advance))
}
