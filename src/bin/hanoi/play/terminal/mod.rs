//! Takes over the terminal, and gives it back however the game ends.

#[cfg_attr(windows, path = "console_modes.rs")]
mod modes;
#[cfg_attr(windows, path = "console_signals.rs")]
mod signals;
#[cfg(unix)]
mod watch;

use std::io::{self, BufWriter};
use std::mem::ManuallyDrop;
use std::{panic, thread};

use crossterm::event::{self, DisableMouseCapture, Event};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Rect, Size};
use ratatui::{TerminalOptions, Viewport};

use crate::io::Stdout;
pub use signals::{Signal, Signals};

/// The size of the output buffer. It holds a frame, since one that arrives in one write does not
/// flicker.
const FRAME_BYTES: usize = 1 << 16;
/// The size that is assumed for a terminal that reports none, as a serial line does.
const USUAL_SIZE: Size = Size::new(80, 24);
/// The largest part of a terminal that is used. It has room for any game, and each further cell
/// would take memory, and time in every frame.
const LARGEST_SIZE: Size = Size::new(1000, 200);

pub type Terminal = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

/// Runs `game` on the full screen, and restores the terminal afterwards or on a panic.
///
/// `ratatui`'s own setup would leave the mouse captured, and its clean-up panics when the terminal
/// has gone.
pub fn with_full_screen<T>(game: impl FnOnce(&mut Terminal) -> io::Result<T>) -> io::Result<T> {
    let stdout = BufWriter::with_capacity(FRAME_BYTES, Stdout::open()?);
    let options = TerminalOptions { viewport: Viewport::Fixed(window()?) };
    let terminal = Terminal::with_options(CrosstermBackend::new(stdout), options)?;
    let mut terminal = ManuallyDrop::new(terminal);
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        restore();
        report_panic(panic);
    }));
    let outcome = enter(&mut terminal).and_then(|()| game(&mut terminal));
    restore();
    outcome
}

/// Starts to pass each key, click and resize to `deliver`, on other threads.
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

/// Adapts `terminal` to the window's present size. It must be called before each frame.
pub fn follow_size(terminal: &mut Terminal) -> io::Result<()> {
    let window = window()?;
    if window != terminal.get_frame().area() {
        terminal.resize(window)?;
    }
    Ok(())
}

/// The part of the terminal that the game uses.
fn window() -> io::Result<Rect> {
    let (columns, rows) = terminal::size()?;
    let width = if columns == 0 { USUAL_SIZE.width } else { columns.min(LARGEST_SIZE.width) };
    let height = if rows == 0 { USUAL_SIZE.height } else { rows.min(LARGEST_SIZE.height) };
    Ok(Rect::new(0, 0, width, height))
}

/// Gives the terminal back for as long as a pause takes, and takes it over anew.
pub fn step_aside(terminal: &mut Terminal, signals: &Signals, signal: &Signal) -> io::Result<()> {
    signals.pause(signal, restore)?;
    enter(terminal)?;
    // Nothing of the last frame is left, so all of the next must be drawn.
    terminal.swap_buffers();
    Ok(())
}

fn enter(terminal: &mut Terminal) -> io::Result<()> {
    modes::take_input(terminal.backend_mut())?;
    execute!(terminal.backend_mut(), EnterAlternateScreen, Clear(ClearType::All))
}

/// Gives the terminal back as it was found. Failures are ignored, since they mean that there is no
/// terminal left to restore.
fn restore() {
    if let Ok(mut stdout) = Stdout::open() {
        let _ = execute!(stdout, DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    }
    let _ = modes::give_input_back();
}
