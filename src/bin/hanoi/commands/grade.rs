//! `hanoi grade`: referee many answers, each to its own puzzle.

use std::io::{self, Write};
use std::mem;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::args::puzzle::PuzzleArgs;
use crate::check::{Style, check_text, report};
use crate::exit::Exit;
use crate::grade::{Record, Table, Tasks, other_layout};
use crate::io::{Input, Lines, Stdout, decoded, output};
use crate::text::quote::escaped;

const EXAMPLES: &str = r#"Examples:
  hanoi grade results.jsonl --by model                   # a table for each model
  jq -c '{disks: .n, answer: .reply}' log | hanoi grade  # with other keys
  hanoi grade results.jsonl --json | jq .detour          # a result for each record"#;

/// Referee many answers, each to its own puzzle, and add them up
///
/// Each line is a JSON object with "disks" and "answer". An answer that is no string is read as
/// its JSON text, and null as blank. The keys "pegs", "from", "to", "rule" and "forbid" take what
/// the options of those names take, or lists, and override them. The verdicts are those of check.
///
/// Wrong answers are results, so it exits with 0. A line that is no such record is named and left
/// out, and then it exits with 2.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The records, as JSON Lines; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Take a whole tower on any peg but the start as the goal, unless a record has "to"
    #[arg(long, conflicts_with = "to")]
    any_peg: bool,
    /// Group the table by this key's value first
    #[arg(long, value_name = "KEY")]
    by: Option<String>,
    /// Instead of the table, print check's JSON object for each record
    ///
    /// It has one key more, record: the record without its answer.
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let mut grader = Grader {
        tasks: Tasks::new(args.puzzle, args.any_peg),
        table: Table::new(args.by.clone()),
        by: args.by,
        json: args.json,
        stdout: output::open()?,
        exit: Exit::Done,
    };
    let graded = args.files.iter().try_for_each(|path| grader.file(path));
    output::written(graded)?;
    if !args.json && (grader.exit == Exit::Done || !grader.table.is_empty()) {
        output::print(grader.table.to_string())?;
    }
    Ok(grader.exit)
}

struct Grader {
    tasks: Tasks,
    table: Table,
    by: Option<String>,
    json: bool,
    stdout: Stdout,
    exit: Exit,
}

impl Grader {
    /// Fails only if a result cannot be written.
    fn file(&mut self, path: &Path) -> io::Result<()> {
        let input = match Input::open(path, "the records") {
            // A bar would draw over the results, or over a pager.
            Ok(input) if self.json && !self.stdout.is_regular_file() => input.without_progress(),
            Ok(input) => input,
            Err(error) => {
                output::say(format!("error: {error}"));
                self.exit = Exit::Trouble;
                return Ok(());
            }
        };
        let file = path.to_string_lossy();
        let progress = input.progress();
        let complain = |number: u64, cause: String| {
            progress.say(format!("error: {}, line {number}: {cause}", escaped(&file)));
        };
        let mut lines = Lines::new(decoded(input));
        let mut is_first = true;
        for number in 1.. {
            let line = match lines.next_bytes().map(|line| line.map(|line| str::from_utf8(line))) {
                Ok(None) => return Ok(()),
                Ok(Some(Ok(line))) if line.trim().is_empty() => continue,
                Ok(Some(Ok(line))) => line,
                // Guessing would alter the record, and could make two groups one.
                Ok(Some(Err(error))) => {
                    let byte = error.valid_up_to() + 1;
                    complain(number, format!("byte {byte} is not UTF-8; save the file as UTF-8"));
                    self.exit = Exit::Trouble;
                    is_first = false;
                    continue;
                }
                Err(error) => {
                    complain(number, error.to_string());
                    break;
                }
            };
            if mem::take(&mut is_first)
                && let Some(advice) = other_layout(line, &file)
            {
                complain(number, advice);
                break;
            }
            match self.record(line, &file) {
                Ok(result) => self.stdout.write_all(result.as_bytes())?,
                Err(error) => {
                    complain(number, format!("{error:#}"));
                    self.exit = Exit::Trouble;
                }
            }
        }
        self.exit = Exit::Trouble;
        Ok(())
    }

    /// What to print for it now.
    fn record(&mut self, line: &str, file: &str) -> Result<String> {
        let record = Record::parse(line)?;
        let answer = record.answer()?;
        let task = self.tasks.of(&record)?;
        let outcome = check_text(&answer, task, &Style::Tolerant);
        if self.json {
            return Ok(report::json(file, &outcome, task, Some(record.json_without_answer())));
        }
        let group = self.by.as_ref().map_or(Ok(None), |key| record.text(key))?;
        self.table.add(group.map(String::from), task.start.disks(), &outcome.verdict);
        Ok(String::new())
    }
}
