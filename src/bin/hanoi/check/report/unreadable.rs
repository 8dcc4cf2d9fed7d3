//! Why a text gets no verdict, and what would settle it.

use super::template_option;
use crate::check::Outcome;
use crate::check::doubt::{Cause, Doubt, Unreadable};

pub fn why_unreadable(reason: &Unreadable, outcome: &Outcome) -> String {
    match reason {
        Unreadable::Input(error) => error.to_string(),
        Unreadable::NoMove => {
            "no move was found; name the pegs with --pegs, or give the wording with --template"
                .into()
        }
        Unreadable::NoMatch => {
            "no text matches the template; correct it, or name the pegs with --pegs".into()
        }
        Unreadable::OnlyADraft => {
            "no move follows the last </think>, and what stands before it is \
            a draft; to judge the draft, remove that tag"
                .into()
        }
        Unreadable::UnclosedDraft(line) => format!(
            "the draft that <think> opens on line {line} never ends; to judge it, remove that tag"
        ),
        Unreadable::ManyAnswers => {
            "its JSON records hold several answers; `hanoi grade` referees each of them".into()
        }
        Unreadable::UnknownPegs(first, names) => format!(
            "the pegs' names, as in '{}' on line {}, do not say which is the goal; give them in \
             order, as in --pegs {}, or use --any-peg",
            first.text,
            first.place.line,
            names.all().join(",")
        ),
        Unreadable::Contradiction(solving, failing) => format!(
            "the list from line {solving} solves the puzzle, but a later one from line {failing} \
             does not; put the one to judge in <answer> and </answer>"
        ),
        Unreadable::Doubt(Doubt { cause, quote }) => {
            let (what, advice) = doubt_in_words(*cause);
            let is_to_blame = matches!(cause, Cause::NoLegalMove | Cause::NotDisks);
            let wording = outcome.learned.as_ref().filter(|_| is_to_blame).map(template_option);
            let wording = wording.map(|option| format!(" (it was read as {option})"));
            let (line, wording) = (quote.place.line, wording.unwrap_or_default());
            format!("line {line} {what}: '{}'{wording}; {advice}", quote.text)
        }
    }
}

/// What the line does, and what would settle it.
fn doubt_in_words(cause: Cause) -> (&'static str, &'static str) {
    const REWORD: &str = "reword it, or give the wording with --template to pass over it";
    const TEMPLATE: &str = "give the wording with --template";
    const PEGS: &str = "name the pegs with --pegs";
    match cause {
        Cause::NotInFormat => {
            ("is not as --format writes it", "leave out --format to read other wordings")
        }
        Cause::Brackets => ("has brackets that hold no move", "correct or remove them"),
        Cause::Columns => {
            ("is a header with a column for only one peg", "give the columns from and to")
        }
        Cause::Row => ("is a row that holds no move", "correct or remove it"),
        Cause::Step => ("is a numbered step that holds no move", REWORD),
        Cause::TwoPegs | Cause::Opening => ("names two pegs, but holds no move", REWORD),
        Cause::Outline => ("moves several disks at once", "write out each move"),
        Cause::OtherName => ("has a move with a name that is none of the list's pegs", PEGS),
        Cause::NotGiven => {
            ("has a first move with a peg that --pegs does not name", "correct --pegs")
        }
        Cause::PegZero => ("has a peg 0, where the pegs seemed to count from 1", PEGS),
        Cause::Stray => (
            "looks like a move, but no list of moves goes with it",
            "put the list in <answer> and </answer>, or give its wording with --template",
        ),
        Cause::NoLegalMove => ("starts a wording whose first move is illegal", TEMPLATE),
        Cause::NotDisks => {
            ("starts a wording whose numbers are mostly not the disks that move", TEMPLATE)
        }
    }
}
