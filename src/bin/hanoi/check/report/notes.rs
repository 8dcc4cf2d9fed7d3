//! What goes with a verdict: where the list went wrong, and where a move may have been lost.

use super::offer::options;
use crate::check::outcome::{Detour, Fit, Numbering, Skipped};
use crate::check::{Outcome, Task, Verdict};
use crate::text::words::{counted, plain_move};

pub fn notes(outcome: &Outcome, task: &Task) -> Vec<String> {
    if matches!(outcome.verdict, Verdict::Unreadable(_)) {
        return Vec::new();
    }
    let mut notes = Vec::new();
    notes.extend(outcome.fit.map(|found| fit(found, outcome, task)));
    if outcome.counts_from_zero {
        notes.push("the list counts disks from 0, so its disk 0 is called disk 1 here".to_owned());
    }
    notes.extend(skipped(outcome));
    notes.extend(outcome.detour.and_then(|found| detour(found, outcome)));
    notes
}

/// The shortest solution's move, at the first place where the list has another.
pub fn expected_move(outcome: &Outcome) -> Option<String> {
    let Detour { number, expected } = outcome.detour?;
    Some(format!("Expected as move {number}: {}", plain_move(expected?, &outcome.names)))
}

fn detour(Detour { number, expected }: Detour, outcome: &Outcome) -> Option<String> {
    if expected.is_none() {
        let before = counted(number - 1, "move");
        return Some(format!("the puzzle was already solved after {before}, but the list goes on"));
    }
    let is_legal = number <= outcome.moves;
    is_legal.then(|| format!("move {number} is legal, but the shortest solution differs there"))
}

fn skipped(outcome: &Outcome) -> Vec<String> {
    let Skipped { between, first_after, before, after } = outcome.skipped;
    let ignored = |lines: u64| format!("skipped {} of text", counted(lines, "line"));
    let mut notes = Vec::new();
    if between > 0 {
        let first = if between == 1 { "it" } else { "the first" };
        notes.push(format!(
            "{} between moves; {first} is after line {first_after}",
            ignored(between)
        ));
    }
    let fails_at_once = matches!(outcome.verdict, Verdict::Illegal(_)) && outcome.moves == 0;
    if fails_at_once && before > 0 {
        notes.push(format!("{} before the first move", ignored(before)));
    }
    if matches!(outcome.verdict, Verdict::Unfinished) && after > 0 {
        notes.push(format!("{} after the last move", ignored(after)));
    }
    notes
}

fn fit(Fit { disks, numbering, .. }: Fit, outcome: &Outcome, task: &Task) -> String {
    let mut note = "the list would be right".to_owned();
    if disks != task.disks() {
        note += &format!(" for {} instead of {}", counted(disks, "disk"), task.disks());
    }
    match numbering {
        Numbering::Usual => {}
        Numbering::FromLargest => {
            note += " if disks were numbered from the largest, but here disk 1 is the smallest";
        }
        Numbering::From(first) => {
            note += &format!(" if disk {first} were the smallest; it never moves disk 1");
        }
    }
    if let Some(offer) = &outcome.offer {
        note += &format!("; to accept that, add {}", options(offer, task));
    }
    note
}
