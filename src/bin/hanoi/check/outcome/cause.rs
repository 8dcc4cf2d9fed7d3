//! Why a reading is in doubt.

use crate::check::read::written::Flaw;

/// What the line that a doubt points to does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    EndlessDraft,
    /// It starts a draft, and moves stand between that and the one before.
    MovesBetweenDrafts,
    /// It says that some part of a message is a draft.
    DraftPart,
    /// It has a list or an object under a draft's name, and the verdict hangs on that.
    NestedDraft,
    /// The text ends inside its tuple.
    CutOff,
    Flawed(Flaw),
    /// Its move says neither which disk nor from where.
    NoDiskOrSource,
    /// Its move is not written as the list's are.
    OtherForm,
    OtherWidth,
    /// The verdict hangs on the lines that are worded as it is, unlike the rest.
    OddWording,
    /// It calls the list that follows the expected one.
    OnlyExpected,
    /// It is a heading such as "Thinking", and the list stands under it.
    DraftHeading,
    /// It begins a numbered list whose first move is illegal.
    LaterStage,
    MoveAfter,
    MoveBefore,
    /// It has no move that was read, but may be one.
    MayBeMove,
    /// It may belong to a later list that was not read.
    UnreadList,
    /// It has no move, and stands among the list's.
    OddLine,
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
    /// It begins a list that passes, after an answer block that fails.
    SolutionAfterBlock,
    /// It begins an earlier answer block, and the last one fails within a few moves.
    EarlierBlock,
    /// It begins a list that gets further by another convention.
    ReadsBetter(Convention),
    /// In a text that is too long to hold, it opens or closes a draft.
    DraftInLongText,
    /// In a text that is too long to hold, it opens an answer block.
    BlockInLongText,
    /// In a text that is too long to hold, it begins a move that goes on in the next line.
    SplitMove,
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
    /// "The largest" is that of the part of the tower that is being moved.
    LargestOfPart,
    /// The disk follows the pegs.
    DiskLast,
    /// The tower starts where the first move does.
    OtherStart,
}
