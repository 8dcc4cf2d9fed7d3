//! Why a text gets no verdict.

use std::io;

use hanoi::Peg;

use super::line::Quote;
use crate::text::names::Names;

#[derive(Debug)]
pub enum Unreadable {
    Input(io::Error),
    NoMove,
    NoMatch,
    OnlyADraft,
    /// With the line of its tag.
    UnclosedDraft(u64),
    ManyAnswers,
    /// With a line, and an example of one that would do.
    NotExact(Quote, String),
    /// With a move, and the names in their likeliest order.
    UnknownPegs(Quote, Names),
    /// With the first move, and the peg that it leaves.
    StartsElsewhere(Quote, Peg),
    /// The lines on which two lists start.
    Contradiction {
        solving: u64,
        failing: u64,
    },
    /// The text is too long to hold, and another list may start on this line.
    TooLongToChoose(u64),
    Doubt(Doubt),
}

/// A place that makes a list unsafe to judge.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub cause: Cause,
    pub quote: Quote,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Brackets that hold no move, on a line with moves.
    Brackets,
    /// A header with a column for the disk, but for only one peg.
    Columns,
    /// A row, a tuple or an object that holds no move.
    Row,
    /// A sentence with a destination, but no source and no sure disk.
    WhichDisk,
    /// A sentence whose disk has one size and another's number.
    TwoDisks,
    /// A numbered step that holds no move.
    Step,
    /// A line that names just two pegs, and holds no move.
    TwoPegs,
    /// The same just before the first move.
    Opening,
    /// The same about several disks.
    Outline,
    /// A move that is not written as the list's are.
    OtherForm,
    /// A line that is nearly one.
    LikeAMove,
    /// A move of the list's that may be a remark.
    Talk,
    /// A move with a name that is none of the list's pegs.
    OtherName,
    /// A first move with a name that `--pegs` lacks.
    NotGiven,
    /// A peg 0, where pegs were taken to count from 1 for want of a first source.
    PegZero,
    /// What looks like a few moves, in text that is mostly something else.
    Stray,
    /// Steps in two columns.
    SideBySide,
    /// A list that would be right if its disk A were the largest.
    LettersFromLargest,
    /// A learned wording whose first move is illegal.
    NoLegalMove,
    /// A learned wording whose disks are mostly wrong.
    NotDisks,
}
