//! `hanoi DISKS`: print the moves.

use anyhow::{Result, ensure};
use hanoi::{BigUint, Peg, PegCount, move_tower, tower_move_count};

use crate::args::puzzle::PuzzleArgs;
use crate::io::output;
use crate::print::plain::Printer;
use crate::print::{Trace, Wording, flood, shortcuts};
use crate::puzzle::Setup;
use crate::text::format::Format;
use crate::text::number;
use crate::text::template::Template;

/// The most disks that the plain recursion prints. Up to here it takes no time that a person would
/// notice.
const MOST_SHORT_DISKS: u32 = 16;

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
    /// Print text, csv or jsonl
    #[arg(long, value_enum, default_value_t, ignore_case = true, hide_possible_values = true)]
    format: Format,
    /// Add each move's number, and the position after it
    #[arg(long)]
    trace: bool,
    /// Print each move in your own words, by the template T
    #[arg(long, value_name = "T", conflicts_with_all = ["format", "trace"])]
    #[arg(allow_hyphen_values = true)]
    template: Option<Template>,
    /// First print how many moves follow
    #[arg(long)]
    count_line: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: Args) -> Result<()> {
    let disks = args.disks.expect("required when there is no command");
    ensure!(
        !args.count_line || args.format == Format::Text,
        "--count-line would spoil CSV and JSON Lines; use it with text or --template"
    );
    let setup = args.puzzle.options().setup(disks)?;
    let wording = Wording {
        header: args.format.header(args.trace).map(String::from),
        template: args.template.unwrap_or_else(|| args.format.template(args.trace)),
        names: setup.names.clone(),
    };
    let is_plain = args.skip.is_none() && args.limit.is_none() && !args.count_line;
    let is_short = disks <= MOST_SHORT_DISKS;
    match setup.classic_pegs() {
        Some(pegs) if is_plain && is_short => print_tower(&setup, pegs, &wording),
        _ => print_any(&setup, wording, args.skip, args.limit, args.count_line),
    }
}

/// Prints a whole tower's moves, each as the recursion comes to it.
///
/// By default the `wording` fills in "Move disk {disk} from {from} to {to}", which is `MOVE` in
/// `text/format.rs`.
fn print_tower(setup: &Setup, [from, to, via]: [Peg; 3], wording: &Wording) -> Result<()> {
    let stdout = output::open()?;
    let lines = tower_move_count(setup.disks, PegCount::THREE);
    flood::ensure_room(&stdout, || lines * wording.shortest_line(setup.disks), "--limit")?;

    let trace = Trace::new(&wording.template, setup.puzzle().start(), &BigUint::ZERO);
    let mut printer = Printer::new(wording, trace, stdout);
    move_tower(setup.disks, from, to, via, &mut |step| printer.print(step));
    output::written(printer.finish())
}

/// Prints any stretch of any solution, however long, with the shortcuts that make long output fast.
fn print_any(
    setup: &Setup,
    mut wording: Wording,
    skip: Option<BigUint>,
    limit: Option<BigUint>,
    has_count_line: bool,
) -> Result<()> {
    let skip = skip.unwrap_or_default();
    let (skipped, mut moves) = setup.solution()?.split_at(&skip);
    if let Some(limit) = limit {
        (moves, _) = moves.split_at(&limit);
    }
    let total = moves.move_count();
    if has_count_line {
        wording.header = Some(total.to_string());
    }
    let stdout = output::open()?;

    flood::ensure_room(&stdout, || &total * wording.shortest_line(setup.disks), "--limit")?;
    flood::warn_of_many(&total, "--limit M stops after M of them");

    let position = setup.puzzle().start().after(&skipped)?;
    let trace = Trace::new(&wording.template, &position, &skip);
    output::written(shortcuts::print(&moves, &total, &wording, trace, setup.disks, stdout))
}
