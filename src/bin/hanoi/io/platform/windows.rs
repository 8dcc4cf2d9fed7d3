//! Files on Windows.

use std::fs::File;
use std::io::{self, IsTerminal};
pub use std::os::windows::io::AsHandle as Handle;

use super::Direction;

pub const END_OF_INPUT: &str = "Ctrl-Z and Enter";

pub fn duplicate(stream: impl Handle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

/// A console speaks UTF-16, which only the standard library's own streams convert.
pub fn is_console(file: &File) -> bool {
    file.is_terminal()
}

pub fn free_space(_: &File) -> Option<u64> {
    None
}

pub fn wait_until_ready(_: &impl Handle, _: Direction) -> io::Result<()> {
    std::thread::sleep(std::time::Duration::from_millis(1));
    Ok(())
}
