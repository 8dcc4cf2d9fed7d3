//! `hanoi check`: referee written solutions.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::args::puzzle::PuzzleArgs;
use crate::args::style::StyleArgs;
use crate::args::usage::help;
use crate::check::report::{self, Fields};
use crate::check::{Exact, Style, Tally, Verdict, check};
use crate::exit::Exit;
use crate::io::{Input, Inputs, output};
use crate::puzzle::solving;
use crate::text::format::Format;
use crate::text::number;

const NOTES: &str = "\
    It reads English sentences, arrows such as \"A -> C\", tuples, pairs, JSON objects, \
    tables, and any wording that repeats, in any language. Pegs can be letters from A, digits \
    from 0 or 1, or words such as left and source. Give any other names with --pegs.\n\n\
    It does not understand prose, so give it the answer alone, without an echoed prompt or a \
    reference solution. It ignores a model's reasoning, such as <think>...</think>. It prefers the \
    last answer marked by <answer>, moves = [...] or \\boxed{...}. If there are several lists, it \
    judges the last one. But a list of up to three moves may be a remark, so it never replaces a \
    longer one.\n\n\
    The exit code is 0 for optimal and solved, and 1 for illegal, wrong-peg, unfinished, abridged \
    and miscounted. Blank input is unfinished. The code is 2 for unreadable: text with no move in \
    it, or a doubt.\n\n\
    Besides file, verdict and minimum, --json and --csv give these keys:
  passed     whether this result alone would exit with 0
  comment    the result in one line of words, with any advice
  moves      how many legal moves were made
  position   the position after those moves
  remaining  the fewest moves from there, unless that needs a long search
  line       the line of the illegal move
  reason     no-such-peg, same-peg, forbidden, empty-peg, not-on-top
             or larger-on-smaller
  skipped    how many lines of text between moves held no move
  error      why the text is unreadable
  detour     the first move off the shortest way, for a tower on three pegs";

const EXAMPLES: &str = "Examples:
  hanoi 8 | hanoi check 8                          # from a pipe
  hanoi check 5 --any-peg --csv *.txt > marks.csv  # a gradebook
  hanoi check 3 --template '{from} {to}' --strict  # an exact format";

#[derive(clap::Args)]
// An option may be repeated, because a message may offer one that was given already.
#[command(after_help = help(NOTES, EXAMPLES), args_override_self = true)]
pub struct Args {
    /// How many disks, 0 to 10,000
    #[arg(value_parser = number::disks, allow_negative_numbers = true)]
    disks: u32,
    /// The solutions, one to a file; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Accept a tower on any other peg as the goal
    #[arg(long, conflicts_with = "to")]
    any_peg: bool,
    /// Exit with 1 if the solution is not the shortest
    #[arg(long)]
    optimal: bool,
    /// Accept only hanoi's own text, csv or jsonl, without --trace
    #[arg(long, value_enum, ignore_case = true, hide_possible_values = true)]
    #[arg(conflicts_with_all = ["template", "strict"])]
    format: Option<Format>,
    #[command(flatten)]
    style: StyleArgs,
    /// With --strict, line 1 must be the number of moves
    #[arg(long, requires = "strict", conflicts_with = "format")]
    count_line: bool,
    /// Print a JSON object for each file
    #[arg(long)]
    json: bool,
    /// Print the same as UTF-8 CSV, without the position
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let mut task = args.puzzle.options().task(args.disks, args.any_peg)?;
    if args.optimal {
        solving::ensure_possible(&task.puzzles[0]).context("--optimal needs the minimum")?;
    }
    let mut style = match args.format {
        Some(format) => Style::Strict(Exact::of_format(format)),
        None => args.style.style(),
    };
    if let Style::Strict(exact) = &mut style {
        exact.has_count_line = args.count_line;
    }
    let inputs = Inputs::named_by(&args.files);
    if args.csv {
        output::print(report::csv_header(&[], &[]))?;
    }
    let mut exit = inputs.exit();
    let mut tally = Tally::default();
    task.is_shared = inputs.named > 1;
    for path in &inputs.paths {
        let outcome = check(Input::open(path, "the moves"), &task, &style);
        tally.add(&outcome.verdict);
        let its_exit = match outcome.verdict {
            Verdict::Optimal => Exit::Done,
            Verdict::Solved if !args.optimal => Exit::Done,
            Verdict::Unreadable(_) => Exit::Trouble,
            _ => Exit::Wrong,
        };
        exit = exit.max(its_exit);
        let file = path.to_string_lossy();
        let fields = || Fields::new(&file, &outcome, &task, its_exit == Exit::Done);
        if args.json {
            output::print(fields().json_line())?;
        } else if args.csv {
            output::print(report::csv_row(Vec::new(), &fields(), Vec::new()))?;
        } else if inputs.named == 1 {
            output::print(report::text(&outcome, &task))?;
        } else {
            output::print(report::line(&file, &outcome, &task))?;
        }
    }
    if tally.answers() > 1 && !args.json && !args.csv {
        output::say(format!("{} files: {tally}", tally.answers()));
    }
    Ok(exit)
}
