//! Why a text gets no verdict, and what would settle it.

use super::offer::options;
use crate::check::line::Quote;
use crate::check::unreadable::{Cause, Doubt, Unreadable};
use crate::check::{Outcome, Task};

const EXAMPLE: &str = "write each move like 'Move disk 1 from A to C'";
const MARK_IT: &str = "put the list to judge between <answer> and </answer>";

pub fn why_unreadable(reason: &Unreadable, outcome: &Outcome, task: &Task) -> String {
    let (what, cure) = match reason {
        Unreadable::Input(error) => return error.to_string(),
        Unreadable::NotExact(quote, example) => {
            let what = quoting(quote, "is not in the format");
            return format!("{what}; write each line like '{example}'");
        }
        Unreadable::NoMove => ("no move was found".to_owned(), EXAMPLE),
        Unreadable::NoMatch => {
            ("no text matches the template".to_owned(), "correct it, or the pegs' names")
        }
        Unreadable::OnlyADraft => (
            "no move follows the end of the draft".to_owned(),
            "to judge the draft itself, remove its tags, such as <think> and </think>",
        ),
        Unreadable::UnclosedDraft(line) => (
            format!("the draft that opens on line {line} never ends, so there is no answer"),
            "to judge the draft itself, remove its tag",
        ),
        Unreadable::ManyAnswers => (
            "its JSON records hold several answers".to_owned(),
            "`hanoi grade` referees each of them",
        ),
        Unreadable::UnknownPegs(quote, _) => (
            quoting(quote, "has names that do not say which peg is which"),
            "call the pegs A, B, C and so on",
        ),
        Unreadable::StartsElsewhere(quote, _) => (
            quoting(quote, "begins a list that is right only if the tower starts on another peg"),
            "start it on the first",
        ),
        Unreadable::Contradiction { solving, failing } => (
            format!(
                "the moves from line {solving} solve the puzzle, but those from line {failing} do not"
            ),
            MARK_IT,
        ),
        Unreadable::TooLongToChoose(line) => (
            format!("another list may start on line {line}, and over 4 MiB only one is read"),
            MARK_IT,
        ),
        Unreadable::Doubt(Doubt { cause, quote }) => {
            let (what, cure) = doubt_in_words(*cause);
            (quoting(quote, what), cure)
        }
    };
    match &outcome.offer {
        Some(offer) => format!("{what}; for a verdict, add {}", options(offer, task)),
        None => format!("{what}; {cure}"),
    }
}

fn quoting(quote: &Quote, what: &str) -> String {
    format!("line {} {what}: '{}'", quote.place.line, quote.text)
}

/// What the line does, and what would settle it.
fn doubt_in_words(cause: Cause) -> (&'static str, &'static str) {
    const REWORD: &str = "write it like the other moves, or remove it";
    const NUMBER: &str = "number the disks from 1 for the smallest";
    match cause {
        Cause::Brackets => ("has brackets that hold no move", "correct or remove them"),
        Cause::Columns => {
            ("is a header with a column for only one peg", "give the columns from and to")
        }
        Cause::Row => ("is a row that holds no move", "correct or remove it"),
        Cause::WhichDisk => {
            ("does not say which disk moves", "give its number, or the peg it leaves")
        }
        Cause::TwoDisks => ("gives the size of one disk and the number of another", NUMBER),
        Cause::Step => ("is a numbered step that holds no move", REWORD),
        Cause::TwoPegs | Cause::Opening => ("names two pegs, but holds no move", REWORD),
        Cause::Outline => {
            ("belongs to an outline that moves several disks at once", "write out each move")
        }
        Cause::OtherForm => ("has a move that is not written like the others", REWORD),
        Cause::LikeAMove => ("may be one more move", REWORD),
        Cause::Talk => ("may be the next move, or only a remark about one", REWORD),
        Cause::OtherName | Cause::PegZero => {
            ("has a move with a name that is none of the list's pegs", "correct or remove it")
        }
        Cause::NotGiven => {
            ("has a first move with a peg that is not among the names given", "correct the names")
        }
        Cause::Stray => ("looks like a move, but no list of moves goes with it", MARK_IT),
        Cause::SideBySide => ("has steps in two columns", "write them one under the other"),
        Cause::LettersFromLargest => {
            ("begins a list that is right only if disk A is the largest", NUMBER)
        }
        Cause::NoLegalMove => {
            ("may be a move in an unknown wording, but as one it is illegal", EXAMPLE)
        }
        Cause::NotDisks => {
            ("begins a list whose numbers are mostly not those of the disks that move", NUMBER)
        }
    }
}
