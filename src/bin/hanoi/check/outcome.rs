//! The result of checking one input.

use hanoi::{Disk, Illegal, Move, Peg, Position};

use super::Task;
use super::line::Quote;
use super::unreadable::Unreadable;
use crate::text::names::Names;
use crate::text::template::Template;

pub struct Outcome {
    pub verdict: Verdict,
    /// The legal moves made, and where they lead.
    pub moves: u64,
    pub position: Position,
    /// The pegs as the input calls them.
    pub names: Names,
    pub counts_from_zero: bool,
    /// It may be the illegal move.
    pub detour: Option<Detour>,
    pub fit: Option<Fit>,
    pub skipped: Skipped,
    /// The list's wording, if it was learned, and all those that were.
    pub learned: Option<Template>,
    pub wordings: Vec<Template>,
    /// Options that have been tried, and give a verdict or accept the list.
    pub offer: Option<Offer>,
}

pub enum Verdict {
    Optimal,
    Solved,
    Illegal(Fault),
    WrongPeg(Peg),
    Unfinished,
    /// With the line of the ellipsis.
    Abridged(u64),
    Unreadable(Unreadable),
}

#[derive(Clone)]
pub struct Fault {
    pub rule: Illegal,
    pub quote: Quote,
    pub named: Option<Disk>,
    /// The move's pegs, and what it calls them.
    pub from: (Peg, String),
    pub to: (Peg, String),
}

/// The first move that is not the shortest way's.
#[derive(Clone, Copy)]
pub struct Detour {
    pub number: u64,
    /// That way's move, unless it has ended.
    pub expected: Option<Move>,
}

/// Another puzzle, or another numbering of the disks, for which the list would be right.
#[derive(Clone, Copy)]
pub struct Fit {
    pub disks: u32,
    pub numbering: Numbering,
    /// Where the tower would have to start, if elsewhere.
    pub start: Option<Peg>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Numbering {
    Usual,
    FromLargest,
    /// The smallest disk has this number.
    From(Disk),
}

/// Options to add to the command line.
#[derive(Clone, Default)]
pub struct Offer {
    pub pegs: Option<Names>,
    pub from: Option<Peg>,
    pub template: Option<Template>,
}

/// Lines of text that held no move, any of which may be a garbled one.
#[derive(Clone, Copy, Default)]
pub struct Skipped {
    pub between: u64,
    /// The line of the move before the first of those.
    pub first_after: u64,
    /// Before the first move and after the last one, unless they are in an answer block.
    pub before: u64,
    pub after: u64,
}

impl Skipped {
    pub fn add(&mut self, lines: u64, after_line: u64) {
        if self.between == 0 {
            self.first_after = after_line;
        }
        self.between += lines;
    }
}

impl Outcome {
    /// For blank input.
    pub fn of_no_moves(task: &Task) -> Self {
        Self::at_the_start(task, Verdict::of_legal_moves(task, 0, &task.start))
    }

    fn at_the_start(task: &Task, verdict: Verdict) -> Self {
        Self {
            verdict,
            moves: 0,
            position: task.start.clone(),
            names: task.names.clone(),
            counts_from_zero: false,
            detour: None,
            fit: None,
            skipped: Skipped::default(),
            learned: None,
            wordings: Vec::new(),
            offer: None,
        }
    }

    pub fn unreadable(task: &Task, reason: Unreadable) -> Self {
        Self::at_the_start(task, Verdict::Unreadable(reason))
    }
}

impl Verdict {
    /// From the best to the worst.
    pub const NAMES: [&str; 7] =
        ["optimal", "solved", "illegal", "wrong-peg", "unfinished", "abridged", "unreadable"];

    /// For `moves` legal moves that end in `position`.
    pub fn of_legal_moves(task: &Task, moves: u64, position: &Position) -> Self {
        if task.is_goal(position) {
            return match &task.minimum {
                Some(minimum) if *minimum >= moves.into() => Self::Optimal,
                _ => Self::Solved,
            };
        }
        match position.tower_peg() {
            Some(peg) if *position != task.start => Self::WrongPeg(peg),
            _ => Self::Unfinished,
        }
    }

    pub fn reaches_goal(&self) -> bool {
        matches!(self, Self::Optimal | Self::Solved)
    }

    pub fn name(&self) -> &'static str {
        Self::NAMES[self.rank()]
    }

    /// Its place in [`Verdict::NAMES`].
    pub fn rank(&self) -> usize {
        match self {
            Self::Optimal => 0,
            Self::Solved => 1,
            Self::Illegal(_) => 2,
            Self::WrongPeg(_) => 3,
            Self::Unfinished => 4,
            Self::Abridged(_) => 5,
            Self::Unreadable(_) => 6,
        }
    }
}
