//! The full-screen game. A key or a click becomes an action, `game` makes a new state of it, and
//! `screen` paints that.

mod app;
mod captions;
mod flight;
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

use hanoi::{Error, Puzzle, Solution};
use ratatui::crossterm::event::{self, Event};

use crate::io::platform::{Signal, Signals};
use crate::text::names::Names;
use app::App;
pub use game::MOST_DISKS;
use game::{Action, Game};
use keys::Request;
use screen::Screen;
use terminal::Terminal;

pub struct Options {
    /// Whether the solver runs from the start.
    pub auto: bool,
    /// The solver's time for a move, unless it is to suit the puzzle.
    pub delay: Option<Duration>,
    pub colour: bool,
}

enum Input {
    Event(io::Result<Event>),
    Signal(Signal),
    Searched(Puzzle, Result<Solution, Error>),
}

pub fn play(puzzle: Puzzle, names: Names, options: &Options) -> io::Result<()> {
    let mut game = Game::new(puzzle);
    if options.auto {
        game.act(Action::ToggleSolver);
    }
    let (sender, inputs) = mpsc::channel();
    let (of_signals, of_events) = (sender.clone(), sender.clone());
    let signals = Signals::catch(move |signal| drop(of_signals.send(Input::Signal(signal))))?;
    let ending = terminal::with_full_screen(|terminal| {
        // Reading has a thread of its own, so that the loop sleeps on everything at once.
        let read = move || while of_events.send(Input::Event(event::read())).is_ok() {};
        thread::Builder::new().spawn(read)?;
        let mut app = App::new(game, names, options.delay, Instant::now());
        loop {
            match run(&mut app, terminal, (&sender, &inputs), options.colour)? {
                Some(signal) if signal.suspends() => {
                    signals.released(|| terminal::step_aside(terminal, || signal.obey()))?;
                    app.resume(Instant::now());
                }
                ending => return Ok(ending),
            }
        }
    })?;
    ending.map_or(Ok(()), Signal::obey)
}

/// Runs until the player quits, or returns a signal that has come.
fn run(
    app: &mut App,
    terminal: &mut Terminal,
    (sender, inputs): (&Sender<Input>, &Receiver<Input>),
    colour: bool,
) -> io::Result<Option<Signal>> {
    loop {
        if let Some(puzzle) = app.next_search() {
            let sender = sender.clone();
            thread::Builder::new().spawn(move || {
                let solved = puzzle.solve();
                sender.send(Input::Searched(puzzle, solved)).is_ok()
            })?;
        }
        let now = Instant::now();
        app.advance(now);
        let frame = terminal.draw(|frame| {
            Screen::new(app, frame.area()).paint(frame.buffer_mut(), now, colour);
        })?;
        let first = inputs.recv_timeout(app.time_to_next_frame(now).unwrap_or(Duration::MAX));
        for input in first.into_iter().chain(inputs.try_iter()) {
            match input {
                Input::Signal(signal) => return Ok(Some(signal)),
                Input::Searched(puzzle, solved) => app.learn(puzzle, solved, Instant::now()),
                Input::Event(Ok(Event::Key(key))) => match app.keys.request(key) {
                    Some(Request::Quit) => return Ok(None),
                    Some(Request::Suspend) => {
                        if let Some(signal) = Signal::of_suspend_key() {
                            return Ok(Some(signal));
                        }
                    }
                    Some(request) => app.obey(request, Instant::now()),
                    None => {}
                },
                Input::Event(Ok(Event::Mouse(mouse))) => {
                    if let Some(peg) = Screen::new(app, frame.area).peg_at(mouse.column, mouse.row)
                    {
                        app.point(mouse.kind, peg, Instant::now());
                    }
                }
                Input::Event(other) => drop(other?),
            }
        }
    }
}
