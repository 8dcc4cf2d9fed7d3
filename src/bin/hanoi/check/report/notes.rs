//! Words the notes that go with a verdict: what was judged, and where the list went wrong.

use crate::check::outcome::coverage::Coverage;
use crate::check::outcome::other_tower::OtherTower;
use crate::check::outcome::{Detour, Outcome};
use crate::puzzle::Task;
use crate::text::words::{counted, plain_move};

pub fn notes(outcome: &Outcome, task: &Task) -> Vec<String> {
    let mut notes = Vec::new();
    notes.extend(other_tower(outcome, task));
    if outcome.counts_from_zero {
        notes.push("the list counts disks from 0, so its disk 0 is called disk 1 here".to_owned());
    }
    if outcome.coverage.is_partial() {
        notes.push(format!("judged the list on {}", lines_judged(outcome)));
    }
    notes.extend(skipped(outcome.coverage));
    if outcome.reaches_goal() && outcome.moves > 0 && !outcome.has_named_disks {
        notes.push("no move names its disk, so disks were not checked".to_owned());
    }
    notes.extend(detour(outcome));
    notes
}

/// Names the lines of the list, as in `line 3` or `lines 3 to 9`.
pub fn lines_judged(outcome: &Outcome) -> String {
    let Coverage { first, last, .. } = outcome.coverage;
    if first == last { format!("line {first}") } else { format!("lines {first} to {last}") }
}

/// Words the shortest solution's move at the first place where the list has another.
pub fn expected_move(outcome: &Outcome) -> Option<String> {
    let Detour { number, expected } = outcome.detour?;
    Some(format!("Expected as move {number}: {}", plain_move(expected?, &outcome.names)))
}

fn detour(outcome: &Outcome) -> Option<String> {
    let Detour { number, expected } = outcome.detour?;
    if expected.is_none() {
        let before = counted(number - 1, "move");
        return Some(format!("the puzzle was already solved after {before}, but the list goes on"));
    }
    let is_legal = number <= outcome.moves;
    is_legal.then(|| format!("move {number} is legal, but the shortest solution differs there"))
}

fn skipped(Coverage { skipped, first_skipped_after, .. }: Coverage) -> Option<String> {
    let lines = counted(skipped, "line");
    let first = if skipped == 1 { "it" } else { "the first" };
    (skipped > 0).then(|| {
        format!(
            "skipped {lines} of text between moves; {first} is after line {first_skipped_after}"
        )
    })
}

pub fn other_tower(outcome: &Outcome, task: &Task) -> Option<String> {
    let OtherTower { disks, smallest, counts_from_largest } = outcome.other_tower?;
    let mut note = "the list would be right".to_owned();
    if disks != task.disks() {
        note += &format!(" for {} instead of {}", counted(disks, "disk"), task.disks());
    }
    if counts_from_largest {
        note += " if disks were numbered from the largest, but here disk 1 is the smallest";
    } else if smallest != 1 {
        note += &format!(" if disk {smallest} were the smallest; it never moves disk 1");
    }
    Some(note)
}
