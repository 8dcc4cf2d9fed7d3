//! Ctrl+Break and its like on Windows, for a program that has the console to give back first.

use std::{io, process};

/// What Windows gives a program that such an event ends.
const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

/// A request from outside to end the program. Windows has no jobs to suspend.
pub struct Signal;

impl Signal {
    pub fn of_suspend_key() -> Option<Self> {
        None
    }

    pub fn suspends(&self) -> bool {
        false
    }

    /// Does what the request would have done, had it not been caught.
    pub fn obey(self) -> io::Result<()> {
        process::exit(STATUS_CONTROL_C_EXIT.cast_signed())
    }
}

pub struct Signals;

impl Signals {
    /// From now on `caught` gets the requests, on another thread.
    pub fn catch(caught: impl Fn(Signal) + Send + 'static) -> io::Result<Self> {
        ctrlc::set_handler(move || caught(Signal)).map_err(io::Error::other)?;
        Ok(Self)
    }

    pub fn released<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
