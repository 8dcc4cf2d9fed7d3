//! The result of checking one input.

pub mod cause;
pub mod coverage;
pub mod other_tower;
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
use other_tower::OtherTower;

/// The verdict on one input, with all that a report says about it.
pub struct Outcome {
    pub verdict: Verdict,
    /// The number of legal moves made. `position` is where they lead.
    pub moves: u64,
    pub position: Position,
    /// The pegs' names, as the input has them.
    pub names: Names,
    pub counts_from_zero: bool,
    pub has_named_disks: bool,
    /// The first move off the shortest way. It may be the illegal move.
    pub detour: Option<Detour>,
    pub other_tower: Option<OtherTower>,
    pub coverage: Coverage,
}

pub enum Verdict {
    Optimal,
    Solved,
    Illegal(Fault),
    WrongPeg(Peg),
    Unfinished,
    /// An answer block leaves moves out with an ellipsis, which is on this line.
    Abridged(u64),
    /// The moves would pass, but this count line is wrong about their number.
    Miscounted(Quote),
    Unreadable(Unreadable),
}

/// Why a text gets no verdict.
pub enum Unreadable {
    Input(io::Error),
    NoMove,
    /// Nothing matches the user's template.
    NoMatch,
    /// The text is too long to hold, and nothing in its head matches the user's template.
    NoEarlyMatch,
    OnlyADraft,
    ResultsFile,
    UnclosedBlocks,
    /// The text is too long to hold, and no list begins in its head.
    ///
    /// When holding a text fails with this for too many moves, the text is first tried again by
    /// `stream`.
    TooLong,
    /// The text is too long to hold, and is not one plain list for this reason.
    NotPlain(Box<Unreadable>),
    /// This line is not in the exact format, which is this template.
    NotExact(Quote, Template),
    /// The count line is missing. This line stands in its place, unless the text is blank.
    NoCountLine(Option<Quote>),
    /// The list that begins on this line has unknown peg names. Each set of names that fits comes
    /// with it, as an offer.
    UnknownPegs(Quote, Vec<Names>),
    /// The reading is in doubt. The outcome is that of the list as it was read, if the list could
    /// be played.
    InDoubt(Doubt, Option<Box<Outcome>>),
}

/// A line that makes a text unsafe to judge.
pub struct Doubt {
    pub cause: Cause,
    pub quote: Quote,
    /// The outcome without the lines that are worded like this one, if the doubt is that they may
    /// be no moves.
    pub without: Option<Box<Outcome>>,
}

/// The first illegal move.
pub struct Fault {
    pub rule: Illegal,
    pub quote: Quote,
    pub named: Option<Disk>,
    /// The move's source, with the name that the text has for it. `to` is the like for its
    /// destination.
    pub from: (Peg, String),
    pub to: (Peg, String),
}

/// The first move that differs from the shortest way.
#[derive(Clone, Copy)]
pub struct Detour {
    pub number: u64,
    /// The shortest way's move in its place, or `None` if that way has ended.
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
    /// The outcome of blank input.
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
            other_tower: None,
            coverage: Coverage::default(),
        }
    }

    pub fn unreadable(task: &Task, reason: Unreadable) -> Self {
        Self::at_the_start(task, Verdict::Unreadable(reason))
    }

    /// Returns the outcome if there is no `doubt`, and else the doubt with this outcome as the
    /// reading.
    pub fn unless_in_doubt(self, doubt: Option<Doubt>) -> Result<Self, Unreadable> {
        match doubt {
            Some(doubt) => Err(Unreadable::InDoubt(doubt, Some(Box::new(self)))),
            None => Ok(self),
        }
    }

    pub fn reaches_goal(&self) -> bool {
        self.verdict.reaches_goal()
    }

    /// Whether both have the same verdict, after as many legal moves, in the same position.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let has_same_verdict = self.verdict.name() == other.verdict.name();
        has_same_verdict && self.moves == other.moves && self.position == other.position
    }

    /// Makes the verdict `abridged` if the list fails on or after `ellipsis_line`, the line of an
    /// answer block's first `...`.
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
    /// The verdicts' names, from the best to the worst.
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

    /// The verdict on `moves` legal moves that end in `position`.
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

    /// The verdict's index in [`Verdict::NAMES`].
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
