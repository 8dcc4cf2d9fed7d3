//! What differs between systems in files and pipes.

#[cfg_attr(not(target_os = "linux"), path = "no_splice.rs")]
mod splice;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use splice::{enlarge_pipe, prefer_huge_pages, splice};
pub use system::{
    END_OF_INPUT, Handle, duplicate, files_named, free_space, is_console, is_same_file,
    wait_to_read, wait_to_write,
};
