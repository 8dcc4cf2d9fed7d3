//! Words the cause of a doubt.

use crate::check::outcome::cause::{Cause, Convention};
use crate::check::read::written::Flaw;

/// Words a `cause` as the rest of a sentence that begins like "line 7".
pub fn in_words(cause: Cause) -> &'static str {
    match cause {
        Cause::EndlessDraft => "begins a draft that never ends, and a draft is never judged",
        Cause::MovesBeforeDraft => {
            "begins a draft, and the moves before it may or may not belong to the answer"
        }
        Cause::DraftPart => "marks some part of a message as a draft; give the answer's text alone",
        Cause::NestedDraft => "has a field that may be a draft, and the verdict hangs on its moves",
        Cause::CutOff => "has one more move, which the text's end cuts off",
        Cause::Flawed(Flaw::TwoRows) => "has so many cells that it may be two rows in one",
        Cause::Flawed(Flaw::BrokenObject) => "begins a move that is not valid JSON",
        Cause::Flawed(Flaw::Cell) => "has a cell that is no peg or disk",
        Cause::Flawed(Flaw::TwoHeaders) => {
            "stands under two headers with no text between the tables"
        }
        Cause::Flawed(Flaw::Alternative) => "has 'or' between two moves",
        Cause::NoDiskOrSource => "has a move that says neither which disk moves nor from where",
        Cause::OtherForm => "has a move that is not written like the others",
        Cause::OtherWidth => "is a row of another width than the first",
        Cause::OddWording => "is worded unlike the moves, so it may be none",
        Cause::OnlyExpected => "calls the list expected, so it may not be the answer",
        Cause::DraftHeading => "may be a draft's heading, and a draft is never judged",
        Cause::LaterStage => "begins a list that cannot be a beginning, so it may be a later stage",
        Cause::MoveAfter => "has a move after the list, which may belong to it or correct it",
        Cause::MoveBefore => "has a move before the list, which may belong to it",
        Cause::MayBeMove => "may be a move, but cannot be read as one",
        Cause::UnreadList => "may belong to a later list that cannot be read",
        Cause::OddLine => "holds no move, but may stand for one",
        Cause::Ellipsis => "may stand for moves that are left out",
        Cause::StepOutOfOrder => "breaks the numbering of the steps",
        Cause::Prose => "has a move in running text, where others may have been missed",
        Cause::Talk => "has a move that may be only a remark",
        Cause::EarlierSolution => "begins a list that solves the puzzle, but a later one does not",
        Cause::BeginsAgain => "may begin a new list that solves the puzzle",
        Cause::FailureAfterBlock => "begins a list that fails, after an answer that passes",
        Cause::SolutionAfterBlock => "begins a list that solves it, after an answer that fails",
        Cause::EarlierBlock => "begins an earlier answer block, so the last may be only a part",
        Cause::ReadsBetter(convention) => convention_in_words(convention),
        Cause::DraftInLongText => "marks a draft, in a text too long to leave that out",
        Cause::BlockInLongText => "opens an answer block",
        Cause::WrappedLine => "was wrapped with terminal codes",
        Cause::SplitMove => "may have only part of a move",
    }
}

fn convention_in_words(convention: Convention) -> &'static str {
    match convention {
        Convention::DisksFromLargest => {
            "begins a list that gets further if its disks are numbered from the largest"
        }
        Convention::DiskIsSource => {
            "begins a list that gets further if what it calls disks are pegs"
        }
        Convention::DestinationFirst => {
            "begins a list that gets further if destinations come first"
        }
        Convention::PegsFromZero => "begins a list that gets further if its pegs count from 0",
        Convention::OneIsCount => "begins a list that gets further if its 1 is a count, not a disk",
        Convention::LargestOfPart => {
            "begins a list that gets further if 'the largest' is that of a part of the tower"
        }
        Convention::DiskLast => "begins a list that gets further if disks come after the pegs",
        Convention::OtherStart => "begins a list that gets further if the tower starts elsewhere",
    }
}
