//! The full-screen game. A key or a click becomes an action, `game` changes its state by that
//! action, and `screen` paints the state.

mod app;
mod captions;
mod flight;
mod frame;
mod game;
mod keys;
mod pace;
mod plan;
mod screen;
mod terminal;
mod ways;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::Event;
use hanoi::{Error, Puzzle, Solution};
use ratatui::layout::Rect;

use crate::text::names::Names;
use app::App;
pub use game::MOST_DISKS;
use game::{Action, Game};
use keys::Request;
use screen::Screen;
use terminal::{Signal, Signals, Terminal};

pub struct Settings {
    /// Whether the solver runs from the start.
    pub auto: bool,
    /// The solver's time for a move, or `None` for a time that suits the puzzle.
    pub delay: Option<Duration>,
    pub colour: bool,
}

/// A message from another thread to the game's loop. With one channel, the loop can wait for keys,
/// signals and searches at once.
enum Message {
    Event(io::Result<Event>),
    Signal(Signal),
    Searched(Puzzle, Result<Solution, Error>),
}

pub fn play(puzzle: Puzzle, names: Names, settings: &Settings) -> io::Result<()> {
    let mut game = Game::new(puzzle);
    if settings.auto {
        game.act(Action::ToggleSolver);
    }
    let (sender, messages) = mpsc::channel();
    let of_signals = sender.clone();
    let signals = Signals::catch(move |signal| drop(of_signals.send(Message::Signal(signal))))?;
    let ending = terminal::with_full_screen(|terminal| {
        let of_events = sender.clone();
        terminal::read_events(move |event| drop(of_events.send(Message::Event(event))))?;
        let mut app = App::new(game, names, settings.delay, Instant::now());
        loop {
            match run(&mut app, terminal, &sender, &messages, settings.colour)? {
                Ending::Signal(signal) if signal.pauses_or_resumes() => {
                    terminal::step_aside(terminal, &signals, &signal)?;
                    app.resume(Instant::now());
                }
                ending => return Ok(ending),
            }
        }
    })?;
    match ending {
        Ending::Quit => Ok(()),
        Ending::Signal(signal) => signal.end_program(),
    }
}

fn search(puzzle: Puzzle, sender: Sender<Message>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let solved = puzzle.solve();
        // The game may have ended meanwhile.
        let _ = sender.send(Message::Searched(puzzle, solved));
    })?;
    Ok(())
}

enum Ending {
    Quit,
    Signal(Signal),
}

fn run(
    app: &mut App,
    terminal: &mut Terminal,
    sender: &Sender<Message>,
    messages: &Receiver<Message>,
    colour: bool,
) -> io::Result<Ending> {
    loop {
        if let Some(puzzle) = app.next_search() {
            search(puzzle, sender.clone())?;
        }
        let now = Instant::now();
        app.advance(now);
        terminal::follow_size(terminal)?;
        let drawn = terminal.draw(|frame| {
            Screen::new(app, frame.area()).paint(frame.buffer_mut(), now, colour);
        })?;
        let patience = app.time_to_next_frame(now).unwrap_or(Duration::MAX);
        let first = messages.recv_timeout(patience).ok();
        for message in first.into_iter().chain(messages.try_iter()) {
            match message {
                Message::Signal(signal) => return Ok(Ending::Signal(signal)),
                Message::Searched(puzzle, solved) => app.learn(puzzle, solved, Instant::now()),
                Message::Event(event) => {
                    if let Some(ending) = follow(event?, app, drawn.area) {
                        return Ok(ending);
                    }
                }
            }
        }
    }
}

/// Hands a key or a click to the game. Returns the ending instead, if the key quits or suspends.
fn follow(event: Event, app: &mut App, window: Rect) -> Option<Ending> {
    match event {
        Event::Key(key) => match app.keys.request(key)? {
            Request::Quit => return Some(Ending::Quit),
            Request::Suspend => return Signal::of_suspend_key().map(Ending::Signal),
            request => app.obey(request, Instant::now()),
        },
        Event::Mouse(mouse) => {
            let peg = Screen::new(app, window).peg_at(mouse.column, mouse.row)?;
            app.point(mouse.kind, peg, Instant::now());
        }
        _ => {}
    }
    None
}
