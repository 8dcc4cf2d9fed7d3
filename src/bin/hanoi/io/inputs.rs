//! The inputs that a command line names, without the file that the output goes to.
//!
//! When `hanoi grade --json *.jsonl > all.jsonl` is run again, the wildcard takes in the results.
//! To read them would give a row for each row, until the disk is full.

use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::exit::Exit;
use crate::io::{Input, output, platform};
use crate::text::quote::escaped;

/// The inputs of one run of a command.
pub struct Inputs {
    /// The inputs to read, in order. `-` is standard input.
    pub paths: Vec<PathBuf>,
    /// How many inputs were named, with those that were refused.
    pub named: usize,
}

impl Inputs {
    /// Finds the inputs that the `arguments` name. One that is the output is refused on stderr.
    pub fn named_by(arguments: &[PathBuf]) -> Self {
        let all = platform::files_named(arguments);
        let named = all.len();
        let (refused, paths): (Vec<PathBuf>, _) = all.into_iter().partition(|it| is_output(it));
        for path in refused {
            output::say(format!(
                "error: {} is the file that the output goes to, so it was not read; \
                 leave it out, or write to another file",
                name_of(&path)
            ));
        }
        Self { paths, named }
    }

    /// The lowest exit code that the run can have, which shows whether an input was refused.
    pub fn exit(&self) -> Exit {
        if self.paths.len() < self.named { Exit::Trouble } else { Exit::Done }
    }
}

/// Whether `path` is the regular file that stdout goes to. A terminal may well be both input and
/// output, and a named pipe must not be opened twice.
fn is_output(path: &Path) -> bool {
    let is_regular_file = Input::size(path).is_some();
    if !is_regular_file {
        return false;
    }
    let input = if Input::is_stdin(path) { Handle::stdin() } else { Handle::from_path(path) };
    match (input, Handle::stdout()) {
        (Ok(input), Ok(output)) => platform::is_same_file(&input, &output),
        _ => false,
    }
}

fn name_of(path: &Path) -> String {
    if Input::is_stdin(path) {
        return "standard input".to_owned();
    }
    format!("'{}'", escaped(&path.to_string_lossy()))
}
