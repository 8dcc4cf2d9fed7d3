//! Watches for two changes to a Unix terminal that `crossterm` can miss: a resize, and its closing.

use std::{io, thread};

use crossterm::event::Event;
use crossterm::terminal;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use signal_hook::consts::{SIGHUP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::raise;

pub fn watch(deliver: impl Fn(io::Result<Event>) + Send + 'static) -> io::Result<()> {
    // After a sequence that it does not know, `crossterm` waits for keys alone.
    let mut resizes = Signals::new([SIGWINCH])?;
    thread::Builder::new().spawn(move || {
        for _ in resizes.forever() {
            deliver(terminal::size().map(|(columns, rows)| Event::Resize(columns, rows)));
        }
    })?;
    thread::Builder::new().spawn(hang_up_with_the_terminal)?;
    Ok(())
}

/// Waits until the terminal is closed, and then raises SIGHUP.
///
/// `crossterm` spins on a closed terminal, and a shell need not send the signal.
fn hang_up_with_the_terminal() -> io::Result<()> {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
    while watched[0].revents().is_empty() {
        retry_on_intr(|| poll(&mut watched, None))?;
    }
    let is_closed = watched[0].revents().contains(PollFlags::HUP);
    if is_closed { raise(SIGHUP) } else { Ok(()) }
}
