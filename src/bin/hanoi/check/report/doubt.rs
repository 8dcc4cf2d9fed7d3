//! Words a doubt: what was seen in a line, and why that leaves the result unsure.

use crate::check::outcome::cause::{Cause, Convention};
use crate::check::read::written::Flaw;
use Trouble::{
    Gap, MissingValue, OtherLists, OtherMeaning, OtherNames, OtherText, Reasoning, UnclearMove,
};

/// A kind of cause. The causes of one kind matter for the same reason, and have the same cure.
#[derive(Clone, Copy)]
pub enum Trouble {
    Reasoning,
    OtherLists,
    OtherText,
    Gap,
    UnclearMove,
    OtherMeaning,
    MissingValue,
    OtherNames,
}

/// Words a `cause` as the rest of a sentence that begins like "line 7".
pub fn in_words(cause: Cause) -> String {
    let (trouble, seen) = kind_and_words(cause);
    let consequence = match trouble {
        Reasoning | OtherLists => "it is unclear which moves are the answer",
        OtherText => "it is unclear what counts as a move",
        Gap => "some moves may be missing",
        UnclearMove | MissingValue | OtherNames => "it is unclear which move is meant",
        OtherMeaning => "it is unclear how the list is meant",
    };
    format!("{seen}, so {consequence}")
}

/// The kind of a `cause`, and what was seen in its line.
pub fn kind_and_words(cause: Cause) -> (Trouble, &'static str) {
    match cause {
        Cause::EndlessDraft => (Reasoning, "starts a model's reasoning that never ends"),
        Cause::MovesBeforeDraft => (Reasoning, "starts a model's reasoning after some moves"),
        Cause::DraftPart => (Reasoning, "marks some part of the text as a model's reasoning"),
        Cause::NestedDraft => (Reasoning, "has moves that may be a model's reasoning"),
        Cause::DraftHeading => (Reasoning, "may be the heading of a model's reasoning"),
        Cause::DraftInLongText => (Reasoning, "starts or ends a model's reasoning"),

        Cause::OnlyExpected => (OtherLists, "calls the list below it the expected one"),
        Cause::MoveAfter => (OtherLists, "has a move after the main list has ended"),
        Cause::MoveBefore => (OtherLists, "has a move before the main list starts"),
        Cause::UnreadList => (OtherLists, "looks like part of a second list that cannot be read"),
        Cause::EarlierSolution => (OtherLists, "starts a right list, but a later list is wrong"),
        Cause::BeginsAgain => (OtherLists, "may start a second try at the puzzle"),
        Cause::FailureAfterBlock => (OtherLists, "starts a wrong list after a right answer"),
        Cause::SolutionAfterBlock => (OtherLists, "starts a right list after a wrong answer"),
        Cause::EarlierBlock => (OtherLists, "is marked as the answer, but so is a later list"),
        Cause::BlockInLongText => (OtherLists, "marks one part of the text as the answer"),

        Cause::OtherForm => (OtherText, "has a move that is written differently from the others"),
        Cause::OtherWidth => (OtherText, "has more or fewer values than the first row"),
        Cause::OddWording => (OtherText, "is worded differently from the other moves"),
        Cause::MayBeMove => (OtherText, "may be a move but cannot be read as one"),
        Cause::OddLine => (OtherText, "has text where a move could stand"),
        Cause::Prose => (OtherText, "has a move among a lot of other words"),
        Cause::Talk => (OtherText, "has a move that may be only a remark"),
        Cause::WrappedLine => (OtherText, "is broken in two by terminal codes"),

        Cause::CutOff => (Gap, "ends in the middle of a move"),
        Cause::Ellipsis => (Gap, "has dots that may mean 'and so on'"),
        Cause::StepOutOfOrder => (Gap, "breaks the numbering of the steps"),
        Cause::LaterStage => (Gap, "numbers the steps anew, with a move that cannot come first"),

        Cause::Flawed(Flaw::TwoRows) => (UnclearMove, "has enough cells for two rows"),
        Cause::Flawed(Flaw::BrokenObject) => (UnclearMove, "starts a move that is not valid JSON"),
        Cause::Flawed(Flaw::Cell) => (UnclearMove, "has a value that names no peg or disk"),
        Cause::Flawed(Flaw::TwoHeaders) => (UnclearMove, "stands under two table headers"),
        Cause::Flawed(Flaw::Alternative) => (UnclearMove, "has 'or' between two moves"),
        Cause::NoDiskOrSource => (UnclearMove, "says neither which disk moves nor from where"),
        Cause::SplitMove => (UnclearMove, "may have only part of a move"),

        Cause::Placeholder => (MissingValue, "has a placeholder where a disk or a peg should be"),
        Cause::OtherNames => (OtherNames, "has other peg names than the rest of the list"),

        Cause::ReadsBetter(convention) => (OtherMeaning, convention_in_words(convention)),
    }
}

fn convention_in_words(convention: Convention) -> &'static str {
    match convention {
        Convention::DisksFromLargest => "starts a list that gets further if disk 1 is the largest",
        Convention::DiskIsSource => "starts a list that gets further if its 'disks' are pegs",
        Convention::DestinationFirst => "starts a list that gets further with each move reversed",
        Convention::PegsFromZero => "starts a list that gets further if its pegs count from 0",
        Convention::OneIsCount => "starts a list that gets further if its 1 means 'one disk'",
        Convention::LargestOfPart => {
            "starts a list that gets further if 'the largest' is not always the same disk"
        }
        Convention::DiskLast => "starts a list that gets further if disks come after the pegs",
        Convention::OtherStart => "starts a list that gets further if the tower starts elsewhere",
    }
}
