//! A game as it unfolds in time: the cursor, the solver's clock and the disk in flight.

use std::time::{Duration, Instant};

use crossterm::event::{MouseButton, MouseEventKind};
use hanoi::{Disk, Error, Peg, Puzzle, Solution};
use unicode_width::UnicodeWidthStr;

use super::flight::{Flight, Spot};
use super::game::{Action, Game};
use super::keys::{Keys, Request};
use super::pace::Pace;
use crate::text::names::Names;
use crate::text::words;

const FRAME: Duration = Duration::from_millis(16);
/// How long a disk takes to follow the player's hand.
const HAND_FLIGHT: Duration = Duration::from_millis(120);
const STEP_FLIGHT: Duration = Duration::from_millis(400);
/// The shortest time in which the solver's disks fly. At a quicker pace they jump.
const SHORTEST_FLIGHT: Duration = Duration::from_millis(60);
const LONGEST_FLIGHT: Duration = Duration::from_millis(800);
/// The most moves that the solver makes between two frames. Keys then still work at full speed, in
/// a game of millions of moves.
const MOST_MOVES_TO_A_FRAME: usize = 1 << 17;

/// A game, with all that the screen shows about it and the solver's clock.
pub struct App {
    pub game: Game,
    pub names: Names,
    pub keys: Keys,
    pub cursor: Peg,
    /// The solver's calls under way, in words.
    pub calls: Vec<String>,
    /// The width of the widest call so far. It never shrinks, so that the layout holds still.
    pub calls_width: usize,
    chosen_pace: Option<Pace>,
    is_searching: bool,
    /// Whether the last request set the pace, which the screen then shows.
    pub pace_was_set: bool,
    pub flight: Option<Flight>,
    /// When a running solver makes its next move.
    due: Instant,
}

impl App {
    pub fn new(game: Game, names: Names, delay: Option<Duration>, now: Instant) -> Self {
        Self {
            chosen_pace: delay.map(Pace),
            is_searching: false,
            calls: Vec::new(),
            calls_width: 0,
            pace_was_set: false,
            keys: Keys::new(&names),
            cursor: Peg::A,
            flight: None,
            due: now,
            game,
            names,
        }
    }

    pub fn pace(&self) -> Pace {
        if let Some(pace) = self.chosen_pace {
            return pace;
        }
        let minimum = self.game.minimum().unwrap_or_default();
        Pace::suiting(minimum.try_into().unwrap_or(0))
    }

    pub fn obey(&mut self, request: Request, now: Instant) {
        if request == Request::Enter
            && let Some(puzzle) = self.game.sequel()
        {
            let delay = self.chosen_pace.map(|pace| pace.0);
            *self = Self::new(Game::new(puzzle), self.names.clone(), delay, now);
            return;
        }
        let before = self.spots();
        let place = self.cursor.index();
        let pegs = self.names.pegs().get();
        match request {
            Request::Act(action) => {
                if let Action::Pick(peg) = action {
                    self.cursor = peg;
                }
                self.game.act(action);
                self.due = now;
            }
            Request::PickAtCursor | Request::Enter => self.game.act(Action::Pick(self.cursor)),
            Request::PutBack => {
                if let Some(peg) = self.game.lifted() {
                    self.game.act(Action::Pick(peg));
                }
            }
            Request::Left => self.cursor = Peg::new(((place + pegs - 1) % pegs) as u8),
            Request::Right => self.cursor = Peg::new(((place + 1) % pegs) as u8),
            Request::Faster => self.chosen_pace = Some(self.pace().faster()),
            Request::Slower => self.chosen_pace = Some(self.pace().slower()),
            Request::Quit | Request::Suspend => {}
        }
        self.due = self.due.min(now + self.pace().0);
        self.pace_was_set = matches!(request, Request::Faster | Request::Slower);
        let flight = if request == Request::Act(Action::Step) { STEP_FLIGHT } else { HAND_FLIGHT };
        self.launch(&before, now, flight);
    }

    /// Restarts the solver's clock after a wait, so that the solver does not make up for lost time.
    pub fn resume(&mut self, now: Instant) {
        self.due = now;
    }

    /// Returns a puzzle whose search should begin now, if there is one.
    ///
    /// Only one search runs at a time, since each may take much memory.
    pub fn next_search(&mut self) -> Option<Puzzle> {
        if self.is_searching {
            return None;
        }
        let puzzle = self.game.wanted()?;
        self.is_searching = true;
        Some(puzzle.clone())
    }

    /// Hands the game what a search has found.
    pub fn learn(&mut self, puzzle: Puzzle, solved: Result<Solution, Error>, now: Instant) {
        let before = self.spots();
        let was_solving = self.game.is_solving();
        self.game.learn(puzzle, solved);
        self.is_searching = false;
        self.launch(&before, now, STEP_FLIGHT);
        if !was_solving {
            self.resume(now);
        }
    }

    /// Follows a `mouse` event over `peg`. A disk is moved by two clicks, or by dragging it.
    pub fn point(&mut self, mouse: MouseEventKind, peg: Peg, now: Instant) {
        let lifted = self.game.lifted();
        let pick = Request::Act(Action::Pick(peg));
        let was_dragged_here = lifted.is_some_and(|from| from != peg);
        match mouse {
            MouseEventKind::Down(MouseButton::Left) => self.obey(pick, now),
            MouseEventKind::Up(MouseButton::Left) if was_dragged_here => self.obey(pick, now),
            MouseEventKind::Drag(_) if lifted.is_some() => {
                let before = self.spots();
                self.cursor = peg;
                self.launch(&before, now, HAND_FLIGHT);
            }
            _ => {}
        }
    }

    /// Makes the solver's moves that are due. At a quick pace there are many in one frame.
    pub fn advance(&mut self, now: Instant) {
        let Pace(pace) = self.pace();
        let flight = (pace * 9 / 10).min(LONGEST_FLIGHT);
        for _ in 0..MOST_MOVES_TO_A_FRAME {
            if !self.game.is_solving() || self.due > now {
                break;
            }
            if flight >= SHORTEST_FLIGHT {
                let before = self.spots();
                self.game.act(Action::Tick);
                self.launch(&before, self.due, flight);
            } else {
                self.game.act(Action::Tick);
                self.flight = None;
            }
            self.due += pace;
            self.pace_was_set = false;
        }
        self.flight.take_if(|flight| flight.has_landed(now));
        let in_words = |call| words::call(call, self.game.moves(), &self.names);
        self.calls = self.game.calls().into_iter().map(in_words).collect();
        for call in &self.calls {
            self.calls_width = self.calls_width.max(call.width());
        }
    }

    /// How long until the screen changes by itself, if it ever does.
    pub fn time_to_next_frame(&self, now: Instant) -> Option<Duration> {
        if self.flight.is_some() {
            return Some(FRAME);
        }
        self.game.is_solving().then(|| (self.due - now).max(FRAME))
    }

    /// Each disk with the spot where it comes to rest, smallest disk first.
    pub fn spots(&self) -> Vec<(Disk, Spot)> {
        let mut spots = Vec::new();
        for peg in self.names.pegs().iter() {
            let stack = self.game.position().stack(peg);
            for (below, &disk) in stack.iter().enumerate() {
                let is_lifted = self.game.lifted() == Some(peg) && below + 1 == stack.len();
                let spot = if is_lifted {
                    Spot { peg: self.cursor, below: None }
                } else {
                    Spot { peg, below: Some(below) }
                };
                spots.push((disk, spot));
            }
        }
        spots.sort_by_key(|&(disk, _)| disk);
        spots
    }

    /// Starts a flight if exactly one disk's spot differs from what it was `before`.
    fn launch(&mut self, before: &[(Disk, Spot)], began: Instant, duration: Duration) {
        let mut flights = Vec::new();
        for (&(disk, from), (_, to)) in before.iter().zip(self.spots()) {
            if from != to {
                flights.push(Flight { disk, from, to, began, duration });
            }
        }
        match flights.len() {
            0 => {}
            1 => self.flight = flights.pop(),
            _ => self.flight = None,
        }
    }
}
