//! `hanoi grade`: referee many answers, each to its own puzzle.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Error, Result};
use serde::Serialize;

use crate::args::puzzle::PuzzleArgs;
use crate::args::style::StyleArgs;
use crate::args::usage::help;
use crate::check::report::{self, Cell, Fields};
use crate::check::{Outcome, Style, check_text};
use crate::exit::Exit;
use crate::grade::{
    ANSWER, By, Entry, KeyPath, KeyPaths, Misses, Missing, Place, Record, Records, Table, Tasks,
    json,
};
use crate::io::{Input, Inputs, Progress, Stdout, decoded, output};
use crate::text::number;
use crate::text::quote::escaped;
use crate::text::words::counted;

const NOTES: &str = "\
    A record is a JSON object with the keys \"disks\" and \"answer\". A file can have one \
    record a line, indented records, or an array of them. The keys pegs, from, to, rule and \
    forbid override those options, and take the same text or a list. Python's NaN and Infinity \
    count as null, and half of a surrogate pair as U+FFFD. A record may have up to 256 MiB and \
    100,000 keys, and a value for the puzzle or --by up to 4 MiB.\n\n\
    An answer is a string, or moves as data, such as [[1,0,2]] or [\"A to C\"]. Null and [] are \
    blank. The string may be wrapped in a model's message, a list of parts or a list of one. \
    Drafts, with \"thought\": true or a \"type\" such as \"reasoning\", are left out. In any other \
    wrapping, or in a conversation, the answer is not found: lengthen its --key.\n\n\
    A PATH is keys and list indexes joined by dots, and -1 is a list's last item. A key may have \
    dots in it; the longest that fits wins. For more, use jq.\n\n\
    Point --key at the model's reply as a whole. The usual paths are:
  choices.0.message (OpenAI chat)   content (Anthropic)
  output.-1 (OpenAI responses)      candidates.0.content (Gemini)\n\n\
    `hanoi check --help` explains what is read, and the keys of a result. --json adds \"record\", \
    the record without a top-level answer. --csv starts each row with the --by values and disks, \
    and ends it with record_line, the record's line.\n\n\
    The exit code is 0 if every answer was found, whatever its verdict. It is 2 if a record is \
    broken or lacks its puzzle; that record is left out. It is also 2 if an answer is not found, \
    or is an empty message or only a draft; that record stays in the results, as unreadable.";

const EXAMPLES: &str = "Examples:
  hanoi grade results.json --by model --by task.temperature
  hanoi grade class.jsonl --disks 5 --by name --csv > marks.csv
  hanoi grade log.jsonl --key disks=task.n --key answer=choices.0.message
  jq '.results[]' log.json | hanoi grade  # records that stand under a key";

/// How many of a file's broken records get a message each. The rest are only counted.
const MOST_MESSAGES: u64 = 10;

#[derive(clap::Args)]
// An option may be repeated, because a message may offer one that was given already.
#[command(after_help = help(NOTES, EXAMPLES), args_override_self = true)]
pub struct Args {
    /// The records; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// How many disks, unless a record has "disks"
    #[arg(long, value_name = "N", value_parser = number::disks, allow_negative_numbers = true)]
    disks: Option<u32>,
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

/// The form in which the verdicts are printed.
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
    let inputs = Inputs::named_by(&args.files);
    let stdout = output::open()?;
    let mut grader = Grader {
        progress: progress(&inputs.paths, &report, &stdout),
        tasks: Tasks::new(args.disks, args.puzzle.options(), args.any_peg),
        style: args.style.style(),
        keys: KeyPaths(args.key),
        by: By::new(args.by),
        misses: Misses::default(),
        broken_records: 0,
        report,
        stdout,
        exit: inputs.exit(),
    };
    let graded = grader.files(&inputs.paths);
    if graded.is_err() {
        return output::written(graded).map(|()| grader.exit);
    }
    grader.finish()
}

/// Makes the progress bar, unless it would draw over results, their pager, or what a person types.
fn progress(files: &[PathBuf], report: &Report, stdout: &Stdout) -> Progress {
    let shows_results = !matches!(report, Report::Table(_)) && !stdout.is_regular_file();
    let is_typed = io::stdin().is_terminal() && files.iter().any(|path| Input::is_stdin(path));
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
    misses: Misses,
    /// How many broken records the current file has had so far.
    broken_records: u64,
    report: Report,
    stdout: Stdout,
    progress: Progress,
    exit: Exit,
}

impl Grader {
    /// Grades the records of each file. Fails only if a result cannot be written.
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
        self.broken_records = 0;
        loop {
            let used_before = records.used_bytes();
            let Entry { place, record } = match records.next() {
                Ok(Some(entry)) => entry,
                Ok(None) => break,
                Err(error) => {
                    self.complain(format!("{}, line {}: {error}", escaped(file), records.line()));
                    break;
                }
            };
            match record.and_then(|record| self.record(record, file, place)) {
                Ok(printed) => printed?,
                Err(error) => self.leave_out(&error, file, place),
            }
            self.progress.advance(records.used_bytes() - used_before);
        }
        if self.broken_records > MOST_MESSAGES {
            let more = counted(self.broken_records - MOST_MESSAGES, "more broken record");
            self.complain(format!("{}: {more}, {} in all", escaped(file), self.broken_records));
        }
        Ok(())
    }

    /// Grades one record. Fails if it is broken, and else returns whether its result was printed.
    fn record(&mut self, record: Record, file: &str, place: Place) -> Result<io::Result<()>> {
        self.by.meet(&record);
        let task = self.tasks.of(&record, &self.keys)?;
        let outcome = match self.keys.answer(&record, task, &self.style) {
            Ok(answer) => check_text(&answer, task, &self.style),
            Err(missing) => {
                self.misses.add(&missing, file, place);
                Outcome::unreadable(task, io::Error::other(missing).into())
            }
        };
        let fields = || Fields::new(file, &outcome, task, outcome.reaches_goal());
        match &mut self.report {
            Report::Table(table) => {
                table.add(self.by.labels(&record, file)?, task.disks(), &outcome.verdict);
                Ok(Ok(()))
            }
            Report::Json => {
                let record = record.without(self.keys.path(ANSWER));
                let graded = Graded { fields: fields(), record };
                Ok(json::write_line(&mut self.stdout, &graded))
            }
            Report::Csv => {
                let mut before = self.by.cells(&record, file)?;
                before.push(Cell::json(task.disks()));
                let row = report::csv_row(before, &fields(), vec![Cell::json(place.line)]);
                Ok(self.stdout.write_all(&row))
            }
        }
    }

    /// Reports or counts a record that cannot be graded because of this `error`.
    fn leave_out(&mut self, error: &Error, file: &str, place: Place) {
        if let Some(missing) = error.downcast_ref::<Missing>() {
            self.misses.add(missing, file, place);
            return;
        }
        self.broken_records += 1;
        if self.broken_records <= MOST_MESSAGES {
            self.complain(format!("{}, {place}: {error:#}", escaped(file)));
        }
    }

    fn complain(&mut self, message: String) {
        self.progress.say(format!("error: {message}"));
        self.exit = Exit::Trouble;
    }

    /// Prints the table and the totals, which are true only once every record has been read.
    fn finish(mut self) -> Result<Exit> {
        for message in self.misses.messages() {
            self.complain(message);
        }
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
