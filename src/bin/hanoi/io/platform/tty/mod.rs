//! Keys, clicks and resizes from a Unix terminal.
//!
//! `crossterm`'s reader will not do. It takes the first byte of a sequence that was cut in two for
//! Esc, misses a resize after a sequence that it does not know, and spins on a closed terminal.

mod sequences;

use std::fs::File;
use std::io::{self, Read, Write};
use std::thread;

use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::crossterm::terminal;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use signal_hook::consts::{SIGHUP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::raise;

use super::duplicate;
use crate::io::patient::Patient;
use sequences::Decoder;

/// Only silence tells Esc from the start of a sequence. A late quit does less harm than a false one.
const SILENCE_AFTER_ESCAPE: Timespec = Timespec { tv_sec: 0, tv_nsec: 250_000_000 };

/// Asks for clicks and drags, in the form that fits any window, but not for every motion.
pub fn catch_mouse(terminal: &mut impl Write) -> io::Result<()> {
    terminal.write_all(b"\x1b[?1000h\x1b[?1002h\x1b[?1006h")?;
    terminal.flush()
}

/// From now on `deliver` gets the events, on other threads.
pub fn read_events(deliver: impl Fn(io::Result<Event>) + Clone + Send + 'static) -> io::Result<()> {
    let mut resizes = Signals::new([SIGWINCH])?;
    let deliver_resize = deliver.clone();
    thread::Builder::new().spawn(move || {
        for _ in resizes.forever() {
            deliver_resize(terminal::size().map(|(columns, rows)| Event::Resize(columns, rows)));
        }
    })?;

    let keyboard = Patient(duplicate(io::stdin())?);
    thread::Builder::new().spawn(move || {
        // However the reading ends, the terminal is gone, and a shell need not say so.
        let _ = read_until_closed(keyboard, |event| deliver(Ok(event)));
        let _ = raise(SIGHUP);
    })?;
    Ok(())
}

fn read_until_closed(mut keyboard: Patient<File>, deliver: impl Fn(Event)) -> io::Result<()> {
    let mut decoder = Decoder::default();
    let mut buffer = [0; 1024];
    loop {
        let patience = decoder.holds_only_escape().then_some(&SILENCE_AFTER_ESCAPE);
        let mut watched = [PollFd::new(&keyboard.0, PollFlags::IN)];
        let is_silent = retry_on_intr(|| poll(&mut watched, patience))? == 0;
        if is_silent {
            decoder = Decoder::default();
            deliver(Event::Key(KeyCode::Esc.into()));
            continue;
        }
        let length = keyboard.read(&mut buffer)?;
        if length == 0 {
            return Ok(());
        }
        buffer[..length].iter().filter_map(|&byte| decoder.push(byte)).for_each(&deliver);
    }
}
