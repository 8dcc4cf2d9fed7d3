//! The result of checking one input.

use hanoi::{Illegal, Peg, Position};

use super::Task;
use super::doubt::Unreadable;
use super::line::Quote;
use crate::print::template::Template;
use crate::text::names::Names;

pub struct Outcome {
    pub verdict: Verdict,
    /// The legal moves made, and where they lead.
    pub moves: u64,
    pub position: Position,
    /// The pegs as the input calls them.
    pub names: Names,
    pub skipped: Skipped,
    /// The wording, if it was learned.
    pub learned: Option<Template>,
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
    /// The move's pegs, and what it calls them.
    pub from: (Peg, String),
    pub to: (Peg, String),
    pub disks_count_from_zero: bool,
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

impl Outcome {
    pub fn without_moves(task: &Task, verdict: Verdict) -> Self {
        Self {
            verdict,
            moves: 0,
            position: task.start.clone(),
            names: task.names.clone(),
            skipped: Skipped::default(),
            learned: None,
        }
    }

    pub fn unreadable(task: &Task, reason: Unreadable) -> Self {
        Self::without_moves(task, Verdict::Unreadable(reason))
    }
}

impl Verdict {
    /// For `moves` legal moves that end in `position`.
    pub fn of_legal_moves(task: &Task, moves: u64, position: &Position) -> Self {
        if task.goals.contains(position) {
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
        match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Illegal(_) => "illegal",
            Self::WrongPeg(_) => "wrong-peg",
            Self::Unfinished => "unfinished",
            Self::Abridged(_) => "abridged",
            Self::Unreadable(_) => "unreadable",
        }
    }
}
