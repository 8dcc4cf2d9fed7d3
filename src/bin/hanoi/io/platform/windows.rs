//! Files on Windows.

use std::fs::File;
use std::io::{self, IsTerminal};
pub use std::os::windows::io::AsHandle as Handle;
use std::path::{Path, PathBuf};

use glob::{MatchOptions, glob_with};

pub const END_OF_INPUT: &str = "Ctrl-Z and Enter";

pub fn duplicate(stream: impl Handle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

/// Whether `file` is a console. A console speaks UTF-16, which only the standard library's own
/// streams convert.
pub fn is_console(file: &File) -> bool {
    file.is_terminal()
}

/// Whether both are one file. Some network drives give all files the same index, so the sizes must
/// be equal too.
pub fn is_same_file(one: &same_file::Handle, other: &same_file::Handle) -> bool {
    let size = |handle: &same_file::Handle| handle.as_file().metadata().ok().map(|it| it.len());
    one == other && size(one) == size(other)
}

/// Returns the files that the `arguments` name, with wildcards expanded, since Windows leaves that
/// to the program. An argument that matches nothing stays as it is.
pub fn files_named(arguments: &[PathBuf]) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for argument in arguments {
        match matches(argument) {
            Some(found) if !found.is_empty() => files.extend(found),
            _ => files.push(argument.clone()),
        }
    }
    files
}

/// Returns the files that match `argument`, or `None` if it is no pattern.
///
/// On Windows only `*` and `?` are wildcards. Brackets are part of a name.
fn matches(argument: &Path) -> Option<Vec<PathBuf>> {
    let pattern = argument.to_str().filter(|text| text.contains(['*', '?']))?;
    let pattern = pattern.replace('[', "[[]");
    let in_any_case = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let found = glob_with(&pattern, in_any_case).ok()?;
    // A folder that cannot be listed is kept, so that opening it reports the fault.
    Some(found.map(|path| path.unwrap_or_else(|error| error.path().to_owned())).collect())
}

pub fn free_space(_: &File) -> Option<u64> {
    None
}

pub use {wait_a_moment as wait_to_read, wait_a_moment as wait_to_write};

pub fn wait_a_moment(_: &impl Handle) -> io::Result<()> {
    std::thread::sleep(std::time::Duration::from_millis(1));
    Ok(())
}
