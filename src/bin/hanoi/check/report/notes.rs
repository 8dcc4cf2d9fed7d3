//! What goes with a verdict: where the list went wrong, and where a move may have been lost.

use super::offer::options;
use crate::check::outcome::{Detour, Fit, Numbering, Skipped};
use crate::check::{Outcome, Task, Verdict};
use crate::text::words::counted;

pub fn notes(outcome: &Outcome, task: &Task) -> Vec<String> {
    if matches!(outcome.verdict, Verdict::Unreadable(_)) {
        return Vec::new();
    }
    let Skipped { between, first_after, before, after } = outcome.skipped;
    let mut notes = Vec::new();
    notes.extend(outcome.fit.map(|found| fit(found, outcome, task)));
    if outcome.counts_from_zero {
        notes.push("the list counts disks from 0, so its disk 0 is called disk 1 here".to_owned());
    }
    notes.extend(outcome.detour.map(|found| detour(found, outcome)));
    if between > 0 {
        let lines = counted(between, "line");
        notes.push(format!(
            "skipped {lines} of text between moves, starting after line {first_after}"
        ));
    }
    let fails_at_once = matches!(outcome.verdict, Verdict::Illegal(_)) && outcome.moves == 0;
    if fails_at_once && before > 0 {
        notes.push(format!(
            "no move was read in {} of text before the first",
            counted(before, "line")
        ));
    }
    if matches!(outcome.verdict, Verdict::Unfinished) && after > 0 {
        notes
            .push(format!("no move was read in {} of text after the last", counted(after, "line")));
    }
    notes
}

fn detour(Detour { number, expected }: Detour, outcome: &Outcome) -> String {
    let Some(step) = expected else {
        return format!("move {number} goes on after the shortest way has reached the goal");
    };
    let [from, to] = [step.from(), step.to()].map(|peg| outcome.names.of(peg));
    let disk = step.disk();
    format!("move {number} leaves the shortest way, which moves disk {disk} from {from} to {to}")
}

fn fit(Fit { disks, numbering, .. }: Fit, outcome: &Outcome, task: &Task) -> String {
    let mut note = "the list would be right".to_owned();
    if disks != task.disks() {
        note += &format!(" for {}", counted(disks, "disk"));
    }
    match numbering {
        Numbering::Usual => {}
        Numbering::FromLargest => note += " with its disks numbered from the largest",
        Numbering::From(first) => {
            note += &format!(" with its disks numbered from {first}, as if disk 1 were left out");
        }
    }
    if let Some(offer) = &outcome.offer {
        note += &format!("; to accept that, add {}", options(offer, task));
    }
    note
}
