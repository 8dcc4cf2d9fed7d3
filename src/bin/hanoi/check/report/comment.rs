//! Words the comment, which follows the verdict on a result's first line. It says what was found.
//! What to do about an unreadable text is left to `advice`.

use hanoi::{Illegal, Peg};

use super::doubt::in_words;
use super::notes::{lines_judged, other_tower};
use crate::check::outcome::{Fault, Outcome, Unreadable, Verdict};
use crate::check::read::line::Quote;
use crate::puzzle::Task;
use crate::text::names::Names;
use crate::text::words::{self, counted};

pub fn comment(outcome: &Outcome, task: &Task) -> String {
    let Outcome { verdict, moves, position, names, .. } = outcome;
    let made = counted(*moves, "move");
    let legal = counted(*moves, "legal move");
    let minimum = words::minimum(&task.puzzles[0]);
    let caveat = match names.pegs().get() {
        pegs if pegs == 3 || !task.puzzles[0].is_between_towers() => "",
        4 => " (Frame–Stewart, proved shortest for four pegs)",
        _ => " (Frame–Stewart, not proved shortest above four pegs)",
    };
    match verdict {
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
        Verdict::Illegal(fault) => {
            let explanation = explain(fault, names, task);
            format!("move {}, on line {}, {explanation}", moves + 1, fault.quote.line)
        }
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
        Verdict::Miscounted(Quote { line, text }) => {
            format!("line {line} says {text}, but the list reaches the goal in {made}")
        }
        Verdict::Unreadable(reason) => why_unreadable(reason, task),
    }
}

fn explain(fault: &Fault, names: &Names, task: &Task) -> String {
    let name =
        |(peg, written): &(Peg, String)| names.all().get(peg.index()).unwrap_or(written).clone();
    let [from, to] = [&fault.from, &fault.to].map(name);
    let is_about_the_disk = matches!(fault.rule, Illegal::EmptyPeg(_) | Illegal::NotOnTop { .. });
    let missing =
        fault.named.filter(|&disk| is_about_the_disk && task.start.peg_of(disk).is_none());
    let reason = match missing.map(|disk| disk.number()) {
        // Any number that is too large is read as this one.
        Some(u32::MAX) => "there is no such disk".to_owned(),
        Some(number) => format!("there is no disk {number}"),
        None => fault.rule.explain(|peg| if peg == fault.from.0 { &from } else { &to }),
    };
    format!("from {from} to {to}: {reason}")
}

fn why_unreadable(reason: &Unreadable, task: &Task) -> String {
    match reason {
        Unreadable::Input(error) => error.to_string(),
        Unreadable::NoMove => "no move was found".into(),
        Unreadable::NoMatch => "no text matches the template with these pegs".into(),
        Unreadable::NoEarlyMatch => {
            "the text is very long, and the template matches none of its first 2,000 lines".into()
        }
        Unreadable::OnlyADraft => {
            "no move stands outside the model's reasoning, which is never judged".into()
        }
        Unreadable::ResultsFile => "its JSON records hold several answers".into(),
        Unreadable::UnclosedBlocks => "it starts many answers that have no move and no end".into(),
        Unreadable::TooLong => "it does not start with the list (30 lines may come first)".into(),
        Unreadable::NotPlain(reason) => {
            format!(
                "{}; a text this long is read only as one plain list",
                why_unreadable(reason, task)
            )
        }
        Unreadable::NotExact(quote, _) => quoting(quote, "is not in the format"),
        Unreadable::NoCountLine(Some(quote)) => quoting(quote, "is no whole number"),
        Unreadable::NoCountLine(None) => "it is blank".into(),
        Unreadable::UnknownPegs(quote, _) => {
            quoting(quote, "starts a list whose names do not say which peg is which")
        }
        Unreadable::InDoubt(doubt, outcome) => {
            let mut parts = vec![quoting(&doubt.quote, &in_words(doubt.cause))];
            parts.extend(outcome.as_ref().map(|outcome| comes_to("as read", outcome, task)));
            let without = doubt.without.as_ref();
            parts.extend(without.map(|rest| comes_to("without such lines", rest, task)));
            parts.extend(outcome.as_ref().and_then(|outcome| other_tower(outcome, task)));
            parts.join("; ")
        }
    }
}

fn quoting(quote: &Quote, what: &str) -> String {
    format!("line {} {what}: '{}'", quote.line, quote.text)
}

fn comes_to(reading: &str, outcome: &Outcome, task: &Task) -> String {
    let lines = lines_judged(outcome);
    match &outcome.verdict {
        Verdict::Illegal(fault) => {
            let explanation = explain(fault, &outcome.names, task);
            let (number, line) = (outcome.moves + 1, fault.quote.line);
            format!("{reading}, move {number} is illegal: on line {line}, {explanation}")
        }
        verdict => {
            format!(
                "{reading}, the list on {lines} is {}: {}",
                verdict.name(),
                comment(outcome, task)
            )
        }
    }
}
