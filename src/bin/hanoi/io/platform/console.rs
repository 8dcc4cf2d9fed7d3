//! Keys, clicks and resizes from a Windows console, which delivers each of them whole.

use std::io::{self, Write};
use std::thread;

use ratatui::crossterm::event::{self, EnableMouseCapture, Event};
use ratatui::crossterm::execute;

pub fn catch_mouse(terminal: &mut impl Write) -> io::Result<()> {
    execute!(terminal, EnableMouseCapture)
}

/// From now on `deliver` gets the events, on another thread.
pub fn read_events(deliver: impl Fn(io::Result<Event>) + Send + 'static) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        loop {
            deliver(event::read());
        }
    })?;
    Ok(())
}
