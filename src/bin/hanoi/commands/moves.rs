//! `hanoi DISKS`: print the moves.

use anyhow::Result;
use hanoi::BigUint;

use crate::args::number;
use crate::args::puzzle::PuzzleArgs;
use crate::io::Progress;
use crate::io::output;
use crate::print::template::{Format, Piece, Template};
use crate::print::{Wording, blocks, ensure_room, plain};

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
    /// A line of your own for each move, with {disk}, {from} and {to}
    ///
    /// {{ and }} are braces, \t is a tab and \\ a backslash. At most 1,024 bytes.
    #[arg(long, value_name = "T", conflicts_with = "format", allow_hyphen_values = true)]
    template: Option<Template>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: Args) -> Result<()> {
    let disks = args.disks.expect("required when there is no command");
    let setup = args.puzzle.setup(disks)?;
    let has_step = |template: &Template| template.pieces().contains(&Piece::Step);
    anyhow::ensure!(!args.template.as_ref().is_some_and(has_step), "only check takes {{step}}");
    let mut solution = setup.solution()?;
    if let Some(skip) = &args.skip {
        (_, solution) = solution.split_at(skip);
    }
    if let Some(limit) = &args.limit {
        (solution, _) = solution.split_at(limit);
    }
    let wording = Wording {
        header: args.format.header().map_or_else(String::new, |line| format!("{line}\n")),
        template: args.template.unwrap_or_else(|| args.format.template()),
        names: setup.names,
        disks,
    };

    let mut stdout = output::open()?;
    let total = u64::try_from(solution.move_count()).unwrap_or(u64::MAX);
    ensure_room(&stdout, &solution, &wording)?;
    if total <= MOST_PLAIN_MOVES {
        return output::written(plain::print(&solution, &wording, &mut stdout));
    }
    let progress = Progress::of_output(&stdout, total, "moves");
    let advance = |moves| progress.advance(moves);
    output::written(blocks::print(&solution, &wording, &mut stdout, advance))
}
