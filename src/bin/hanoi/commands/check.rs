//! `hanoi check`: referee written solutions.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::args::number;
use crate::args::puzzle::PuzzleArgs;
use crate::args::style::StyleArgs;
use crate::check::{Exact, Style, Tally, Verdict, check, report};
use crate::exit::Exit;
use crate::io::{Input, output, platform};
use crate::solving;
use crate::text::format::Format;

const EXAMPLES: &str = "Examples:
  hanoi 8 | hanoi check 8                                     # from a pipe
  hanoi check 5 --any-peg --csv *.txt > marks.csv             # a gradebook
  hanoi check 3 --pegs 1,2,3 --template '{from} {to}' --strict  # an exact format";

/// Referee solutions as programs, people and models write them
///
/// It reads sentences ("Move disk 1 from A to C", "1 -> 3"), tuples and rows ("[1, 0, 2]", "1 3"),
/// tables (CSV, TSV, Markdown, JSON), and any other wording that repeats, in any language. Pegs
/// are letters from A, digits from 0 or 1, or English words for a side or a role, unless --pegs
/// names them.
///
/// All before the end of a draft, such as </think>, is dropped. Of the rest, the last `moves = [...]` or
/// <answer>...</answer> is the answer. Where a text has several lists, such as an example and a
/// solution, the last that is long enough is judged. Where the reading is in doubt, it gives no
/// verdict, but the line, the cause and what would settle it.
///
/// The verdicts are optimal and solved (exit 0); illegal, wrong-peg, unfinished and abridged
/// (exit 1); and unreadable (exit 2).
#[derive(clap::Args)]
// A message may offer an option that is there already.
#[command(after_help = EXAMPLES, args_override_self = true)]
pub struct Args {
    /// How many disks, 0 to 10,000
    #[arg(value_parser = number::disks, allow_negative_numbers = true)]
    disks: u32,
    /// The solutions, one to a file; - is standard input. Several get a line each, and a tally
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Take a whole tower on any peg but the start as the goal
    #[arg(long, conflicts_with = "to")]
    any_peg: bool,
    /// Exit 1 for a solution that is longer than the minimum
    #[arg(long)]
    optimal: bool,
    /// Accept only what hanoi itself prints in this format, without --trace
    #[arg(long, value_enum, ignore_case = true, conflicts_with_all = ["template", "strict"])]
    format: Option<Format>,
    #[command(flatten)]
    style: StyleArgs,
    /// Print one JSON object for each file
    ///
    /// Its keys are file, verdict, moves, minimum, remaining, line, reason, position, skipped,
    /// error and detour. The reason is no-such-peg, same-peg, forbidden, empty-peg, not-on-top or
    /// larger-on-smaller. Between whole towers on three pegs, detour is the number of the first
    /// legal move that leaves the shortest way.
    #[arg(long)]
    json: bool,
    /// Print the same as CSV, without the position; a text that could run as a formula gets a '
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let task = args.puzzle.task(args.disks, args.any_peg)?;
    if args.optimal {
        solving::ensure_possible(&task.puzzles[0]).context("--optimal needs the minimum")?;
    }
    let style = match args.format {
        Some(format) => Style::Strict(Exact::of_format(format)),
        None => args.style.style(),
    };
    if args.csv {
        output::print(report::csv_header(&[]))?;
    }
    let mut exit = Exit::Done;
    let mut tally = Tally::default();
    let files = platform::files_named(&args.files);
    for path in &files {
        let outcome = check(Input::open(path, "the moves"), &task, &style);
        tally.add(&outcome.verdict);
        exit = exit.max(match outcome.verdict {
            Verdict::Optimal => Exit::Done,
            Verdict::Solved if !args.optimal => Exit::Done,
            Verdict::Unreadable(_) => Exit::Trouble,
            _ => Exit::Wrong,
        });
        let file = path.to_string_lossy();
        if args.json {
            output::print(report::json(&file, &outcome, &task, None))?;
        } else if args.csv {
            output::print(report::csv_row(Vec::new(), &file, &outcome, &task))?;
        } else if files.len() == 1 {
            output::print(report::text(&outcome, &task))?;
        } else {
            output::print(report::line(&file, &outcome, &task))?;
        }
    }
    if files.len() > 1 && !args.json && !args.csv {
        output::say(format!("{} files: {tally}", files.len()));
    }
    Ok(exit)
}
