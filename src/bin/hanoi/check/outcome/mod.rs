//! The result of checking one input.

pub mod cause;
pub mod coverage;
pub mod fit;
pub mod tally;

use std::io;

use hanoi::{Disk, Illegal, Move, Peg, Position};

use crate::check::read::line::Quote;
use crate::check::read::reading::TooManyMoves;
use crate::puzzle::Task;
use crate::text::names::Names;
use crate::text::template::Template;
use cause::Cause;
use coverage::Coverage;
use fit::Fit;

pub struct Outcome {
    pub verdict: Verdict,
    /// The legal moves made, and where they lead.
    pub moves: u64,
    pub position: Position,
    /// The pegs as the input calls them.
    pub names: Names,
    pub counts_from_zero: bool,
    pub has_named_disks: bool,
    /// It may be the illegal move.
    pub detour: Option<Detour>,
    pub fit: Option<Fit>,
    pub coverage: Coverage,
}

pub enum Verdict {
    Optimal,
    Solved,
    Illegal(Fault),
    WrongPeg(Peg),
    Unfinished,
    /// With the line of the ellipsis.
    Abridged(u64),
    /// With the count line, which is wrong about moves that would pass.
    Miscounted(Quote),
    Unreadable(Unreadable),
}

/// Why a text gets no verdict.
pub enum Unreadable {
    Input(io::Error),
    NoMove,
    /// Nothing matches the user's template.
    NoMatch,
    OnlyADraft,
    ResultsFile,
    UnclosedBlocks,
    /// The text is too long to hold, and no list begins in its head. For a text with too many
    /// moves, this first sends the text to `stream`.
    TooLong,
    /// The text is too long to hold, and is not one plain list for this reason.
    NotPlain(Box<Unreadable>),
    /// With a line, and what each should be.
    NotExact(Quote, Template),
    /// With the line that stands in its place, unless the text is blank.
    NoCountLine(Option<Quote>),
    /// With the first move, and the names to offer.
    UnknownPegs(Quote, Option<Names>),
    /// With what the list comes to as it was read, if it could be played.
    InDoubt(Doubt, Option<Box<Outcome>>),
}

/// A line that makes a text unsafe to judge.
pub struct Doubt {
    pub cause: Cause,
    pub quote: Quote,
    /// Where the line may be no move: what the list comes to without its like.
    pub without: Option<Box<Outcome>>,
}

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

impl Doubt {
    pub fn new(cause: Cause, quote: Quote) -> Self {
        Self { cause, quote, without: None }
    }
}

impl Unreadable {
    pub fn at(cause: Cause, quote: Quote) -> Self {
        Self::InDoubt(Doubt::new(cause, quote), None)
    }
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        Self::Input(error)
    }
}

impl From<TooManyMoves> for Unreadable {
    fn from(_: TooManyMoves) -> Self {
        Self::TooLong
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
            has_named_disks: false,
            detour: None,
            fit: None,
            coverage: Coverage::default(),
        }
    }

    pub fn unreadable(task: &Task, reason: Unreadable) -> Self {
        Self::at_the_start(task, Verdict::Unreadable(reason))
    }

    /// Itself, if there is no `doubt`.
    pub fn unless(self, doubt: Option<Doubt>) -> Result<Self, Unreadable> {
        match doubt {
            Some(doubt) => Err(Unreadable::InDoubt(doubt, Some(Box::new(self)))),
            None => Ok(self),
        }
    }

    pub fn reaches_goal(&self) -> bool {
        self.verdict.reaches_goal()
    }

    /// Where a block has its first `...` on this line: `abridged`, if it fails there or later.
    pub fn abridged_from(self, ellipsis_line: Option<u64>) -> Self {
        let fails_after = |&line: &u64| match &self.verdict {
            Verdict::Illegal(fault) => line <= fault.quote.line,
            verdict => !verdict.reaches_goal(),
        };
        match ellipsis_line.filter(fails_after) {
            Some(line) => Self { verdict: Verdict::Abridged(line), ..self },
            None => self,
        }
    }
}

impl Verdict {
    /// From the best to the worst.
    pub const NAMES: [&str; 8] = [
        "optimal",
        "solved",
        "illegal",
        "wrong-peg",
        "unfinished",
        "abridged",
        "miscounted",
        "unreadable",
    ];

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
            Self::Miscounted(_) => 6,
            Self::Unreadable(_) => 7,
        }
    }
}
