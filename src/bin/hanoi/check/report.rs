//! The result of `hanoi check`, in words or in JSON.

use hanoi::BigUint;
use serde_json::{Value, json};

use crate::check::{Outcome, Skipped, Task, Verdict};
use crate::text::board;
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
            "move {}, on line {}, {}: {}\n    {}\nThe position before it:\n{}",
            moves + 1,
            fault.line,
            fault.route,
            fault.explanation,
            fault.quote,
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
        Verdict::Unreadable(message) => message.clone(),
    };
    format!("{}: {details}\n{}", verdict.name(), notes(outcome))
}

/// Where a garbled move may have been lost.
fn notes(outcome: &Outcome) -> String {
    let Skipped { between, first_after, before, after } = outcome.skipped;
    let (mut notes, lines) = (String::new(), |number| counted(number, "line"));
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
        Verdict::Unreadable(message) => (None, Some(message)),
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
        ("line", json!(fault.map(|fault| fault.line)).to_string()),
        ("reason", json!(fault.map(|fault| fault.rule.code())).to_string()),
        ("position", outcome.position.to_string()),
        ("skipped", outcome.skipped.between.to_string()),
        ("error", json!(error).to_string()),
    ];
    format!("{{{}}}\n", fields.map(|(key, value)| format!("\"{key}\":{value}")).join(","))
}
