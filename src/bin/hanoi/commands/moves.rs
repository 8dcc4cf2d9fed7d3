//! `hanoi DISKS`: print the moves.

use anyhow::Result;
use hanoi::{BigUint, move_tower};

use crate::args::number;
use crate::args::puzzle::PuzzleArgs;
use crate::args::setup::Setup;
use crate::io::{Progress, flood, output};
use crate::print::{Trace, Wording, blocks, numbered, plain, size};
use crate::text::format::Format;
use crate::text::template::{Field, Template};

/// Up to here the recursion is shallow, and its 4,095 moves can flood nothing.
const MOST_SHORT_DISKS: u32 = 12;
/// Past this, the shortcuts repay the time and the memory that they need to start.
const MOST_PLAIN_MOVES: u32 = 10_000;

#[derive(clap::Args)]
pub struct Args {
    /// Print the moves for so many disks, 0 to 10,000
    #[arg(required = true, value_parser = number::disks, allow_negative_numbers = true)]
    disks: Option<u32>,
    /// Leave out the first K moves, without making them
    #[arg(long, value_name = "K", value_parser = number::any, allow_negative_numbers = true)]
    skip: Option<BigUint>,
    /// Stop after M moves
    #[arg(long, value_name = "M", value_parser = number::any, allow_negative_numbers = true)]
    limit: Option<BigUint>,
    /// text, csv or jsonl
    #[arg(long, value_enum, default_value_t, ignore_case = true, hide_possible_values = true)]
    format: Format,
    /// Add each move's number, and the position after it
    #[arg(long)]
    trace: bool,
    /// A line of your own for each move
    #[arg(long, value_name = "T", conflicts_with_all = ["format", "trace"])]
    #[arg(allow_hyphen_values = true)]
    template: Option<Template>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: Args) -> Result<()> {
    let disks = args.disks.expect("required when there is no command");
    let setup = args.puzzle.setup(disks)?;
    let wording = Wording {
        header: args.format.header(args.trace).map(String::from),
        template: args.template.unwrap_or_else(|| args.format.template(args.trace)),
        names: setup.names.clone(),
    };
    let is_whole = args.skip.is_none() && args.limit.is_none();
    let is_short = disks <= MOST_SHORT_DISKS;
    match setup.classic_pegs() {
        Some([from, to, via]) if is_whole && is_short => {
            let mut moves = Vec::new();
            move_tower(disks, from, to, via, &mut |step| moves.push(step));
            let trace = Trace::new(&wording.template, setup.puzzle().start(), None);
            output::written(plain::print(moves, &wording, trace, output::open()?))
        }
        _ => print_any(&setup, &wording, args.skip.unwrap_or_default(), args.limit),
    }
}

/// The same for any stretch of any solution, however long.
fn print_any(
    setup: &Setup,
    wording: &Wording,
    skip: BigUint,
    limit: Option<BigUint>,
) -> Result<()> {
    let (skipped, mut moves) = setup.solution()?.split_at(&skip);
    if let Some(limit) = limit {
        (moves, _) = moves.split_at(&limit);
    }
    let total = moves.move_count();
    let mut stdout = output::open()?;

    let size = |room| size::of_moves(&moves, wording, setup.disks, &skip, room);
    flood::ensure_room(&stdout, size, "--limit")?;
    flood::warn_of_many(&total, "--limit M stops after M of them");
    let progress = Progress::of_output(&stdout, &total, "moves");

    let has_positions = wording.template.position_fields() > 0;
    let printed = if has_positions || total <= MOST_PLAIN_MOVES.into() {
        let trace = Trace::new(&wording.template, setup.puzzle().start(), Some(&skipped));
        plain::print(progress.counting(&moves), wording, trace, stdout)
    } else if wording.template.count(Field::Step) > 0 {
        numbered::print(&moves, wording, setup.disks, &skip, &mut stdout, &progress)
    } else {
        blocks::print(&moves, wording, setup.disks, &mut stdout, &progress)
    };
    output::written(printed)
}
