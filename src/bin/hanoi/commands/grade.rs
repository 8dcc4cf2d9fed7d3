//! `hanoi grade`: referee many answers, each to its own puzzle.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;

use crate::args::puzzle::PuzzleArgs;
use crate::args::style::StyleArgs;
use crate::args::usage::help;
use crate::check::report::{self, Cell, Fields};
use crate::check::{Style, check_text};
use crate::exit::Exit;
use crate::grade::{By, Entry, KeyPath, KeyPaths, Record, Records, Table, Tasks, json};
use crate::io::{Input, Progress, Stdout, decoded, output, platform};
use crate::text::quote::escaped;
use crate::text::words::counted;

const NOTES: &str = "\
    A record is a JSON object with the keys \"disks\" and \"answer\". A file can have one \
    record a line, indented records, or an array of them. If an answer is not a string, its \
    JSON text is read, and null counts as blank. A record can also have the keys pegs, from, \
    to, rule and forbid, which override those options. Each takes the same text as its \
    option, or a list. As Python writes them, NaN and Infinity count as null, and half of a \
    surrogate pair as U+FFFD. A record may have up to 256 MiB and 100,000 keys, and a value for \
    the puzzle or --by up to 4 MiB.\n\n\
    A PATH is a key, or else keys and list indexes joined by dots. A record must have each path \
    of --key. Point it at the answer's text alone, not at a whole message.\n\n\
    `hanoi check --help` explains what is read, and the keys of a result. --json adds the key \
    \"record\", which holds the record without a top-level answer. --csv starts each row with \
    the --by values and disks. It ends it with record_line, the line on which the record \
    starts.\n\n\
    The exit code is 0 even if answers are wrong or unreadable. If a record is broken, a \
    message names its line, the others are still graded, and the exit code is 2.";

const EXAMPLES: &str = "Examples:
  hanoi grade results.json --by model --by task.temperature
  hanoi grade class.jsonl --by name --csv > marks.csv
  hanoi grade log.jsonl --key disks=task.n --key answer=choices.0.text";

#[derive(clap::Args)]
// A message may offer an option that is there already.
#[command(after_help = help(NOTES, EXAMPLES), args_override_self = true)]
pub struct Args {
    /// The records; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Accept a tower on any other peg as the goal, unless a record has "to"
    #[arg(long, conflicts_with = "to")]
    any_peg: bool,
    #[command(flatten)]
    style: StyleArgs,
    /// Where a record has its answer, its disks or another key; may be repeated
    #[arg(long, value_name = "NAME=PATH")]
    key: Vec<KeyPath>,
    /// Group the table by this value first, or by "file"; may be repeated
    #[arg(long, value_name = "PATH")]
    by: Vec<String>,
    /// Instead of the table, print a JSON object for each record
    #[arg(long)]
    json: bool,
    /// Instead of the table, print a CSV row for each record
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

/// What becomes of the verdicts.
enum Report {
    Table(Table),
    Json,
    Csv,
}

/// A line of `--json`.
#[derive(Serialize)]
struct Graded<'a> {
    #[serde(flatten)]
    fields: Fields<'a>,
    record: Record<'a>,
}

pub fn run(args: Args) -> Result<Exit> {
    let report = if args.json {
        Report::Json
    } else if args.csv {
        Report::Csv
    } else {
        Report::Table(Table::new(args.by.clone()))
    };
    let files = platform::files_named(&args.files);
    let stdout = output::open()?;
    let mut grader = Grader {
        progress: progress(&files, &report, &stdout),
        tasks: Tasks::new(args.puzzle.options(), args.any_peg),
        style: args.style.style(),
        keys: KeyPaths(args.key),
        by: By::new(args.by),
        report,
        stdout,
        exit: Exit::Done,
    };
    let graded = grader.files(&files);
    if graded.is_err() {
        return output::written(graded).map(|()| grader.exit);
    }
    grader.finish()
}

/// A bar would draw over results as they come, over their pager, or over what a person types.
fn progress(files: &[PathBuf], report: &Report, stdout: &Stdout) -> Progress {
    let shows_results = !matches!(report, Report::Table(_)) && !stdout.is_regular_file();
    let is_typed = io::stdin().is_terminal() && files.iter().any(|path| path == Path::new("-"));
    if shows_results || is_typed {
        return Progress::none();
    }
    Progress::of_input(files.iter().map(|path| Input::size(path)).sum())
}

struct Grader {
    tasks: Tasks,
    style: Style,
    keys: KeyPaths,
    by: By,
    report: Report,
    stdout: Stdout,
    progress: Progress,
    exit: Exit,
}

impl Grader {
    /// Fails only if a result cannot be written.
    fn files(&mut self, paths: &[PathBuf]) -> io::Result<()> {
        if let Report::Csv = self.report {
            let mut before = Vec::from_iter(self.by.paths.iter().map(String::as_str));
            before.push("disks");
            self.stdout.write_all(&report::csv_header(&before, &["record_line"]))?;
        }
        for path in paths {
            match Input::open(path, "the records") {
                Ok(input) => self.file(input.without_progress(), &path.to_string_lossy())?,
                Err(error) => self.complain(error.to_string()),
            }
        }
        Ok(())
    }

    fn file(&mut self, input: Input, file: &str) -> io::Result<()> {
        let mut records = Records::new(decoded(input));
        loop {
            let used_before = records.used_bytes();
            let Entry { place, record } = match records.next() {
                Ok(Some(entry)) => entry,
                Ok(None) => return Ok(()),
                Err(error) => {
                    self.complain(format!("{}, line {}: {error}", escaped(file), records.line()));
                    return Ok(());
                }
            };
            match record.and_then(|record| self.record(record, file, place.line)) {
                Ok(printed) => printed?,
                Err(error) => self.complain(format!("{}, {place}: {error:#}", escaped(file))),
            }
            self.progress.advance(records.used_bytes() - used_before);
        }
    }

    /// Fails if the record is broken, and else returns whether its result could be printed.
    fn record(&mut self, record: Record, file: &str, line: u64) -> Result<io::Result<()>> {
        self.by.meet(&record);
        let answer = self.keys.answer(&record)?;
        let task = self.tasks.of(&record, &self.keys)?;
        let outcome = check_text(&answer, task, &self.style);
        drop(answer);
        let fields = || Fields::new(file, &outcome, task, outcome.reaches_goal());
        match &mut self.report {
            Report::Table(table) => {
                table.add(self.by.labels(&record, file)?, task.disks(), &outcome.verdict);
                Ok(Ok(()))
            }
            Report::Json => {
                let record = record.without(self.keys.path("answer"));
                let graded = Graded { fields: fields(), record };
                Ok(json::write_line(&mut self.stdout, &graded))
            }
            Report::Csv => {
                let mut before = self.by.cells(&record, file)?;
                before.push(Cell::json(task.disks()));
                let row = report::csv_row(before, &fields(), vec![Cell::json(line)]);
                Ok(self.stdout.write_all(&row))
            }
        }
    }

    fn complain(&mut self, message: String) {
        self.progress.say(format!("error: {message}"));
        self.exit = Exit::Trouble;
    }

    fn finish(self) -> Result<Exit> {
        drop(self.progress);
        if let Report::Table(table) = &self.report {
            if self.exit == Exit::Done || !table.is_empty() {
                let mut stdout = BufWriter::new(self.stdout);
                output::written(write!(stdout, "{table}").and_then(|()| stdout.flush()))?;
            }
            if table.unreadable_answers() > 0 {
                output::say(format!(
                    "note: {} counted as not at the goal; --csv or --json gives the error of each",
                    counted(table.unreadable_answers(), "unreadable answer")
                ));
            }
        }
        for warning in self.by.warnings() {
            output::say(format!("warning: {warning}"));
        }
        Ok(self.exit)
    }
}
