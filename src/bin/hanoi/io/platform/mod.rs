//! Everything that differs between systems.

#[cfg_attr(not(target_os = "linux"), path = "no_splice.rs")]
mod splice;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use splice::{enlarge_pipe, prefer_huge_pages, splice};
pub use system::{Signal, catch_signals, duplicate, free_space, wait_until_writable};
