//! Files on Unix.

use std::fs::File;
use std::io;
pub use std::os::fd::AsFd as Handle;
use std::path::PathBuf;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;

pub const END_OF_INPUT: &str = "Ctrl-D";

pub fn duplicate(stream: impl Handle) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

pub fn is_console(_: &File) -> bool {
    false
}

pub fn is_same_file(one: &same_file::Handle, other: &same_file::Handle) -> bool {
    one == other
}

/// Returns the files that the `arguments` name, unchanged, since the shell has expanded any
/// wildcards.
pub fn files_named(arguments: &[PathBuf]) -> Vec<PathBuf> {
    arguments.to_vec()
}

/// The bytes free on the file system of `file`, without the blocks that are reserved for the
/// system.
#[cfg(not(target_vendor = "apple"))]
pub fn free_space(file: &File) -> Option<u64> {
    let system = rustix::fs::fstatvfs(file).ok()?;
    (system.f_blocks > 0).then(|| system.f_bavail.saturating_mul(system.f_frsize))
}

/// The bytes free on the file system of `file`. On macOS `fstatvfs` counts blocks in 32 bits, too
/// few for a large disk, so this uses `fstatfs`.
#[cfg(target_vendor = "apple")]
pub fn free_space(file: &File) -> Option<u64> {
    let system = rustix::fs::fstatfs(file).ok()?;
    (system.f_blocks > 0).then(|| system.f_bavail.saturating_mul(system.f_bsize.into()))
}

pub fn wait_to_read(stream: &impl Handle) -> io::Result<()> {
    wait_for(stream, PollFlags::IN)
}

pub fn wait_to_write(stream: &impl Handle) -> io::Result<()> {
    wait_for(stream, PollFlags::OUT)
}

fn wait_for(stream: &impl Handle, event: PollFlags) -> io::Result<()> {
    retry_on_intr(|| poll(&mut [PollFd::new(stream, event)], None))?;
    Ok(())
}
