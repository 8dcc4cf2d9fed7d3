//! Files and signals on Unix.

use std::fs::File;
use std::os::fd::AsFd;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

pub fn duplicate(stream: impl AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

pub fn free_space(file: &File) -> Option<u64> {
    let system = rustix::fs::fstatvfs(file).ok()?;
    (system.f_blocks > 0).then(|| system.f_bavail.saturating_mul(system.f_frsize))
}

pub fn wait_until_writable(file: &File) -> io::Result<()> {
    poll(&mut [PollFd::new(file, PollFlags::OUT)], None)?;
    Ok(())
}

/// A request from outside to end the program.
pub struct Signal(i32);

impl Signal {
    /// Ends the program as if the signal had never been caught.
    pub fn obey(self) -> io::Result<()> {
        emulate_default_handler(self.0)
    }
}

/// From now on, `caught` gets those signals instead, on another thread.
pub fn catch_signals(caught: impl Fn(Signal) + Clone + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let hung_up = caught.clone();
    thread::Builder::new().spawn(move || signals.forever().map(Signal).for_each(caught))?;
    // A shell need not pass SIGHUP on, and `crossterm` would read a closed terminal for ever.
    thread::Builder::new().spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
        if polled.is_ok() && watched[0].revents().contains(PollFlags::HUP) {
            hung_up(Signal(SIGHUP));
        }
    })?;
    Ok(())
}
