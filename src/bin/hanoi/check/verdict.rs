//! The result of checking one input.

use hanoi::{Illegal, Peg, Position};

use super::Task;
use crate::text::names::Names;

pub struct Outcome {
    pub verdict: Verdict,
    /// The legal moves made, and where they lead.
    pub moves: u64,
    pub position: Position,
    /// The pegs as the input calls them.
    pub names: Names,
    pub skipped: Skipped,
}

pub enum Verdict {
    Optimal,
    Solved,
    Illegal(Fault),
    WrongPeg(Peg),
    Unfinished,
    /// With the line of the ellipsis.
    Abridged(u64),
    Unreadable(String),
}

pub struct Fault {
    pub line: u64,
    pub quote: String,
    /// The move's pegs in words, since a line may hold many moves.
    pub route: String,
    pub rule: Illegal,
    pub explanation: String,
}

/// Lines of text that held no move, any of which may be a garbled one.
#[derive(Clone, Copy, Default)]
pub struct Skipped {
    pub between: u64,
    /// The line of the move before the first of those.
    pub first_after: u64,
    /// Before the first move and after the last one played, unless they are in an answer block.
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
        }
    }

    pub fn unreadable(task: &Task, message: String) -> Self {
        Self::without_moves(task, Verdict::Unreadable(message))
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
