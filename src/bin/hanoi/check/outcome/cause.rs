//! Why a reading is in doubt.

use crate::check::read::written::Flaw;

/// The reason why a line puts a reading in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    EndlessDraft,
    /// The line starts a draft, and moves that are no draft stand before it.
    MovesBeforeDraft,
    /// The line says that some part of a message is a draft, as `"thought": true` does.
    DraftPart,
    /// The line has a list or an object under a key such as `reasoning`, and the verdict depends on
    /// the moves in that.
    NestedDraft,
    /// The text ends inside the line's last tuple.
    CutOff,
    /// The line may have only part of a move, as where a paragraph was wrapped.
    SplitMove,
    /// The line has something like `{n}` or `%c` in place of a value.
    Placeholder,
    Flawed(Flaw),
    /// The line's move says neither which disk moves nor from where.
    NoDiskOrSource,
    /// The line's move is not written as the list's other moves are.
    OtherForm,
    OtherWidth,
    /// The line's move has a peg name that most of the list's moves do not use.
    OtherNames,
    /// The line is worded unlike the rest of the list, and the verdict depends on such lines.
    OddWording,
    /// The line calls the list below it the expected one, as `Expected output:` does.
    OnlyExpected,
    /// The line is a heading such as "Thinking", and the list stands under it.
    DraftHeading,
    /// The line begins a numbered list whose first move is illegal, so the list may continue an
    /// earlier one.
    LaterStage,
    MoveAfter,
    MoveBefore,
    /// No move was read in the line, but it may be one.
    MayBeMove,
    /// The line may belong to a later list that was not read.
    UnreadList,
    /// The line has no move, and stands among the list's moves.
    OddLine,
    Ellipsis,
    StepOutOfOrder,
    /// The line's move is in running text, where another may have been missed.
    Prose,
    /// The line begins a few moves in a text that is mostly something else.
    Talk,
    /// The line begins an earlier list, which solves the puzzle.
    EarlierSolution,
    /// From this line on, the list solves the puzzle by itself.
    BeginsAgain,
    /// The line begins a list that fails, after an answer block that passes.
    FailureAfterBlock,
    /// The line begins a list that passes, after an answer block that fails.
    SolutionAfterBlock,
    /// The line begins an earlier answer block, and the last block fails within a few moves.
    EarlierBlock,
    /// The line begins a list that gets further by this convention.
    ReadsBetter(Convention),
    /// The line opens or closes a draft, in a text that is too long to hold.
    DraftInLongText,
    /// The line opens an answer block, in a text that is too long to hold.
    BlockInLongText,
    /// The line was wrapped with terminal codes, in a text that is too long to hold.
    WrappedLine,
}

/// A habit of some writers that gives their moves another meaning than ours, such as calling the
/// largest disk 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    DisksFromLargest,
    /// What is called the disk is the source peg: `Disk 1 to 3` is a move from peg 1.
    DiskIsSource,
    DestinationFirst,
    /// The pegs count from 0, although the first move names no peg 0. That can happen where the
    /// move names no source.
    PegsFromZero,
    /// The 1 in each move is how many disks move, and not which.
    OneIsCount,
    /// "The largest" is the largest disk of the part of the tower that is being moved.
    LargestOfPart,
    /// The disk follows the pegs, as the 1 does in `[0, 2, 1]`.
    DiskLast,
    /// The tower starts on the peg that the first move leaves.
    OtherStart,
}
