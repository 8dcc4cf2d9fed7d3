//! The result of `hanoi check`, in words or in JSON.

use hanoi::{BigUint, Peg};
use serde_json::{Value, json};

use super::doubt::{Cause, Doubt, Unreadable};
use super::outcome::{Fault, Skipped};
use super::{Outcome, Task, Verdict};
use crate::text::board;
use crate::text::names::Names;
use crate::text::quote::escaped;
use crate::text::words::{self, counted};

pub fn text(outcome: &Outcome, task: &Task) -> String {
    let Outcome { verdict, moves, position, names, .. } = outcome;
    let (made, legal) = (counted(*moves, "move"), counted(*moves, "legal move"));
    let minimum = words::minimum(names.pegs());
    let caveat = match names.pegs().get() {
        3 => "",
        4 => " (Frame–Stewart, proved shortest for four pegs)",
        _ => " (Frame–Stewart, not proved shortest above four pegs)",
    };
    let details = match verdict {
        Verdict::Optimal => match &task.minimum {
            Some(known) if *known > (*moves).into() => {
                format!("{made}, fewer than {minimum}, {known}{caveat}")
            }
            _ => format!("{made}, {minimum}{caveat}"),
        },
        Verdict::Solved => match &task.minimum {
            Some(known) => format!("{made}, where {minimum} is {known}{caveat}"),
            None => format!("{made}; the minimum is unknown"),
        },
        Verdict::Illegal(fault) => format!(
            "move {}, on line {}, {}\n    {}\nThe position before it:\n{}",
            moves + 1,
            fault.quote.place.line,
            explain(fault, names),
            fault.quote.text,
            board::draw(position, names).trim_end()
        ),
        Verdict::WrongPeg(peg) => {
            let goal = task.goals[0].tower_peg();
            let instead =
                goal.map_or("the goal".to_owned(), |goal| format!("peg {}", names.of(goal)));
            format!("after {legal} the tower is on peg {}, not {instead}", names.of(*peg))
        }
        Verdict::Unfinished => match task.remaining(position) {
            Some(remaining) => format!("{legal}, and {remaining} more to go"),
            None => format!("{legal}, but the goal is not reached"),
        },
        Verdict::Abridged(line) => {
            format!("line {line} leaves moves out, so the answer stops at {legal}")
        }
        Verdict::Unreadable(reason) => why_unreadable(reason, outcome),
    };
    format!("{}: {details}\n{}", verdict.name(), notes(outcome))
}

fn explain(fault: &Fault, names: &Names) -> String {
    let name =
        |(peg, written): &(Peg, String)| names.all().get(peg.index()).unwrap_or(written).clone();
    let (from, to) = (name(&fault.from), name(&fault.to));
    let reason = fault.rule.explain(|peg| if peg == fault.from.0 { &from } else { &to });
    let numbering = match fault.disks_count_from_zero {
        true => " (counting disks from 1, where the list counts from 0)",
        false => "",
    };
    format!("from {from} to {to}: {reason}{numbering}")
}

fn why_unreadable(reason: &Unreadable, outcome: &Outcome) -> String {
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
            let wording =
                wording(outcome).filter(|_| matches!(cause, Cause::NoLegalMove | Cause::NotDisks));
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

/// The option that would read a learned wording, quoted for a POSIX shell.
fn wording(outcome: &Outcome) -> Option<String> {
    let template = outcome.learned.as_ref()?.to_string();
    Some(format!("--template '{}'", escaped(&template).replace('\'', r"'\''")))
}

/// How the text was read, and where a garbled move may have been lost.
fn notes(outcome: &Outcome) -> String {
    if matches!(outcome.verdict, Verdict::Unreadable(_)) {
        return String::new();
    }
    let Skipped { between, first_after, before, after } = outcome.skipped;
    let (mut notes, lines) = (String::new(), |number| counted(number, "line"));
    if let Some(option) = wording(outcome) {
        notes += &format!("Note: the wording was learned from the list, as {option}\n");
    }
    if between > 0 {
        let place = format!("between moves, starting after line {first_after}");
        notes += &format!("Note: skipped {} of text {place}.\n", lines(between));
    }
    let (number, place) = match outcome.verdict {
        Verdict::Illegal(_) if outcome.moves == 0 => (before, "before the first"),
        Verdict::Unfinished => (after, "after the last"),
        _ => return notes,
    };
    if number > 0 {
        notes += &format!("Note: no move was read in {} of text {place}.\n", lines(number));
    }
    notes
}

pub fn json(file: &str, outcome: &Outcome, task: &Task) -> String {
    let (fault, error) = match &outcome.verdict {
        Verdict::Illegal(fault) => (Some(fault), None),
        Verdict::Unreadable(reason) => (None, Some(why_unreadable(reason, outcome))),
        _ => (None, None),
    };
    // Strings, because these outgrow the numbers that JSON readers keep exact.
    let big = |number: Option<BigUint>| Value::from(number.map(|number| number.to_string()));
    let fields = [
        ("file", json!(file).to_string()),
        ("verdict", json!(outcome.verdict.name()).to_string()),
        ("moves", outcome.moves.to_string()),
        ("minimum", big(task.minimum.clone()).to_string()),
        ("remaining", big(task.remaining(&outcome.position)).to_string()),
        ("line", json!(fault.map(|fault| fault.quote.place.line)).to_string()),
        ("reason", json!(fault.map(|fault| fault.rule.code())).to_string()),
        ("position", outcome.position.to_string()),
        ("skipped", outcome.skipped.between.to_string()),
        ("error", json!(error).to_string()),
    ];
    format!("{{{}}}\n", fields.map(|(key, value)| format!("\"{key}\":{value}")).join(","))
}
