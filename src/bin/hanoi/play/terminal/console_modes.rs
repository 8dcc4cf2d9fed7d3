//! How a Windows console hands over keys and clicks during a game.

use std::io::{self, Write};

use crossterm::event::EnableMouseCapture;
use crossterm::execute;
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use crossterm_winapi::{ConsoleMode, Handle};

const ENABLE_PROCESSED_INPUT: u32 = 1;

/// Makes the console hand over each key and click at once.
///
/// Ctrl-C stays a signal. As a key, it would be whatever letter Caps Lock and the layout make of
/// it.
pub fn take_input(output: &mut impl Write) -> io::Result<()> {
    enable_raw_mode()?;
    execute!(output, EnableMouseCapture)?;
    let console = ConsoleMode::from(Handle::current_in_handle()?);
    console.set_mode(console.mode()? | ENABLE_PROCESSED_INPUT)
}

pub fn give_input_back() -> io::Result<()> {
    disable_raw_mode()
}
