//! The result of `hanoi check`, in words, in JSON or in CSV.

mod fields;
mod json;
mod notes;
mod offer;
mod sheet;
mod unreadable;

use hanoi::{Illegal, Peg};

use super::outcome::Fault;
use super::{Outcome, Task, Verdict};
use crate::print::board::Board;
use crate::text::names::Names;
use crate::text::quote::escaped;
use crate::text::words::{self, counted};
pub use fields::Datum;
pub use json::json;
use notes::{expected_move, notes};
pub use sheet::{csv_header, csv_row};
use unreadable::why_unreadable;

/// The whole result.
pub fn text(outcome: &Outcome, task: &Task) -> String {
    let mut text = headline(outcome, task) + "\n";
    if let Verdict::Illegal(fault) = &outcome.verdict {
        let board = Board::new(&outcome.position, &outcome.names).draw(&outcome.position);
        text += &format!("    {}\nThe position before it:\n{board}", fault.quote.text);
    }
    for note in notes(outcome, task) {
        text += &format!("Note: {note}.\n");
    }
    if let Some(expected) = expected_move(outcome) {
        text += &format!("{expected}\n");
    }
    if let Some(template) = &outcome.learned
        && !matches!(outcome.verdict, Verdict::Unreadable(_))
    {
        let option = offer::template_option(template);
        text += &format!("Note: the lines were read by the pattern that they share: {option}\n");
    }
    text
}

/// The result for one file among several.
pub fn line(file: &str, outcome: &Outcome, task: &Task) -> String {
    let mut parts = vec![headline(outcome, task)];
    parts.extend(notes(outcome, task));
    parts.extend(expected_move(outcome));
    format!("{}: {}\n", escaped(file), parts.join("; "))
}

fn headline(outcome: &Outcome, task: &Task) -> String {
    let Outcome { verdict, moves, position, names, .. } = outcome;
    let made = counted(*moves, "move");
    let legal = counted(*moves, "legal move");
    let minimum = words::minimum(&task.puzzles[0]);
    let caveat = match names.pegs().get() {
        pegs if pegs == 3 || !task.puzzles[0].is_between_towers() => "",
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
            "move {}, on line {}, {}",
            moves + 1,
            fault.quote.place.line,
            explain(fault, names, task)
        ),
        Verdict::WrongPeg(peg) => {
            let goal = task.puzzles[0].goal().tower_peg();
            let instead =
                goal.map_or("the goal".to_owned(), |goal| format!("peg {}", names.of(goal)));
            format!("after {legal} the tower is on peg {}, not {instead}", names.of(*peg))
        }
        Verdict::Unfinished => match task.remaining(position) {
            Some(remaining) => format!("{legal}, and {remaining} more to go"),
            None => format!("{legal}, but the goal is not reached"),
        },
        Verdict::Abridged(line) => {
            format!("line {line} has '...' instead of moves; write them all out ({legal} so far)")
        }
        Verdict::Unreadable(reason) => why_unreadable(reason, outcome, task),
    };
    format!("{}: {details}", verdict.name())
}

fn explain(fault: &Fault, names: &Names, task: &Task) -> String {
    let name =
        |(peg, written): &(Peg, String)| names.all().get(peg.index()).unwrap_or(written).clone();
    let [from, to] = [&fault.from, &fault.to].map(name);
    let is_about_the_disk = matches!(fault.rule, Illegal::EmptyPeg(_) | Illegal::NotOnTop { .. });
    let missing =
        fault.named.filter(|&disk| is_about_the_disk && task.start.peg_of(disk).is_none());
    let reason = match missing.map(|disk| disk.number()) {
        // Any larger number is read as this one.
        Some(u32::MAX) => "there is no such disk".to_owned(),
        Some(number) => format!("there is no disk {number}"),
        None => fault.rule.explain(|peg| if peg == fault.from.0 { &from } else { &to }),
    };
    format!("from {from} to {to}: {reason}")
}
