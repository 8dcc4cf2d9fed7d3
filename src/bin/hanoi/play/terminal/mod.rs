//! Takes over the terminal, and gives it back however the game ends.

#[cfg_attr(windows, path = "console_signals.rs")]
mod signals;
#[cfg(unix)]
mod watch;

use std::io::{self, BufWriter};
use std::mem::ManuallyDrop;
use std::{panic, thread};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;

use crate::io::Stdout;
pub use signals::{Signal, Signals};

/// A frame that arrives in one write does not flicker.
const FRAME_BYTES: usize = 1 << 16;

pub type Terminal = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

/// Runs `game` on the full screen. `ratatui`'s own setup would leave the mouse captured, and its
/// clean-up panics when the terminal has gone.
pub fn with_full_screen<T>(game: impl FnOnce(&mut Terminal) -> io::Result<T>) -> io::Result<T> {
    let stdout = BufWriter::with_capacity(FRAME_BYTES, Stdout::open()?);
    let mut terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(stdout))?);
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        restore();
        report_panic(panic);
    }));
    let outcome = enter(&mut terminal).and_then(|()| game(&mut terminal));
    restore();
    outcome
}

/// From now on `deliver` gets the keys, clicks and resizes, on other threads.
pub fn read_events(deliver: impl Fn(io::Result<Event>) + Clone + Send + 'static) -> io::Result<()> {
    #[cfg(unix)]
    watch::watch(deliver.clone())?;
    thread::Builder::new().spawn(move || {
        loop {
            match event::read() {
                Ok(event) => deliver(Ok(event)),
                failure => return deliver(failure),
            }
        }
    })?;
    Ok(())
}

/// Gives the terminal back for as long as `pause` takes.
pub fn step_aside(
    terminal: &mut Terminal,
    pause: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    restore();
    pause()?;
    enter(terminal)?;
    // Nothing of the last frame is left, so all of the next must be drawn.
    terminal.swap_buffers();
    Ok(())
}

fn enter(terminal: &mut Terminal) -> io::Result<()> {
    enable_raw_mode()?;
    execute!(
        terminal.backend_mut(),
        EnterAlternateScreen,
        Clear(ClearType::All),
        EnableMouseCapture
    )
}

/// Failures are ignored: they mean that there is no terminal left to restore.
fn restore() {
    if let Ok(mut stdout) = Stdout::open() {
        let _ = execute!(stdout, DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    }
    let _ = disable_raw_mode();
}
