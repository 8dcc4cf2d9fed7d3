//! Why a reading is in doubt.

use crate::check::read::line::Quote;
use crate::check::read::written::Flaw;

/// A line that makes a list unsafe to judge.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub cause: Cause,
    pub quote: Quote,
}

/// What that line does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Flawed(Flaw),
    /// Its move says neither which disk nor from where.
    NoDiskOrSource,
    /// Its move is not written as the list's are.
    OtherForm,
    MoveAfter,
    MoveBefore,
    /// It has no move that was read, but may be one.
    MayBeMove,
    /// It may belong to a later list that was not read.
    UnreadList,
    /// It has no move, and stands among the list's.
    OddLine,
    /// Its move follows such a line.
    AfterOddLine,
    Ellipsis,
    StepOutOfOrder,
    /// Its move is in running text, where another may have been missed.
    Prose,
    /// It begins a few moves in text that is mostly something else.
    Talk,
    /// It begins an earlier list, which solves the puzzle.
    EarlierSolution,
    /// From it on, the list solves the puzzle by itself.
    BeginsAgain,
    /// It begins a list that fails, after an answer block that passes.
    FailureAfterBlock,
    /// It begins a list that gets further by another convention.
    ReadsBetter(Convention),
    /// In a text that is too long to hold, it opens or closes a draft or an answer.
    MarkInLongText,
    /// In a text that is too long to hold, it begins a move that goes on in the next line.
    SplitInLongText,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    DisksFromLargest,
    /// "Disk 1 to 3" is from peg 1.
    DiskIsSource,
    DestinationFirst,
    /// Where the first move has no source, digits may count from 0 though it names none.
    PegsFromZero,
    /// A 1 in each move is how many disks move.
    OneIsCount,
    /// The tower starts where the first move does.
    OtherStart,
}
