//! Windows, which has no signals to catch and no jobs to suspend.

use std::io;

pub enum Signal {}

impl Signal {
    pub fn of_suspend_key() -> Option<Self> {
        None
    }

    pub fn suspends(&self) -> bool {
        match *self {}
    }

    pub fn obey(self) -> io::Result<()> {
        match self {}
    }
}

pub struct Signals;

impl Signals {
    pub fn catch(_: impl Fn(Signal)) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn released<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
