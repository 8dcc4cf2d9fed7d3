//! Everything that differs between systems.

#[cfg_attr(unix, path = "tty/mod.rs")]
#[cfg_attr(windows, path = "console.rs")]
mod events;
#[cfg_attr(unix, path = "signals.rs")]
#[cfg_attr(windows, path = "console_signals.rs")]
mod signals;
#[cfg_attr(not(target_os = "linux"), path = "no_splice.rs")]
mod splice;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use events::{catch_mouse, read_events};
pub use signals::{Signal, Signals};
pub use splice::{enlarge_pipe, prefer_huge_pages, splice};
pub use system::{
    END_OF_INPUT, Handle, duplicate, files_named, free_space, is_console, wait_until_ready,
};

/// What a stream is waited for.
#[derive(Clone, Copy)]
pub enum Direction {
    In,
    Out,
}
