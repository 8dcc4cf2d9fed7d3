//! Catches Ctrl-C and Ctrl+Break on Windows, so that the game can give the console back before it
//! ends.

use std::io;

/// A request to quit. Windows has no jobs to suspend.
pub struct Signal;

impl Signal {
    pub fn of_suspend_key() -> Option<Self> {
        None
    }

    pub fn pauses_or_resumes(&self) -> bool {
        false
    }

    pub fn end_program(self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Signals;

impl Signals {
    /// Starts to pass each request to `caught`, on another thread.
    pub fn catch(caught: impl Fn(Signal) + Send + 'static) -> io::Result<Self> {
        ctrlc::set_handler(move || caught(Signal)).map_err(io::Error::other)?;
        Ok(Self)
    }

    pub fn pause(&self, _: &Signal, _: impl FnOnce()) -> io::Result<()> {
        Ok(())
    }
}
