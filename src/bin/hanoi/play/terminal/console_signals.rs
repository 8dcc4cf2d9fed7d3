//! Ctrl-C and Ctrl+Break on Windows, for a program that has the console to give back first.

use std::io;

/// A request to quit. Windows has no jobs to suspend.
pub struct Signal;

impl Signal {
    pub fn of_suspend_key() -> Option<Self> {
        None
    }

    pub fn is_of_a_pause(&self) -> bool {
        false
    }

    pub fn end(self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Signals;

impl Signals {
    /// From now on `caught` gets the requests, on another thread.
    pub fn catch(caught: impl Fn(Signal) + Send + 'static) -> io::Result<Self> {
        ctrlc::set_handler(move || caught(Signal)).map_err(io::Error::other)?;
        Ok(Self)
    }

    pub fn pause(&self, _: &Signal, _: impl FnOnce()) -> io::Result<()> {
        Ok(())
    }
}
