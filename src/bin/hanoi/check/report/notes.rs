//! What goes with a verdict: where the list went wrong, and where a move may have been lost.

use super::template_option;
use crate::check::numbering::Order;
use crate::check::outcome::{Fit, Skipped};
use crate::check::track::Detour;
use crate::check::{Outcome, Task, Verdict};
use crate::text::words::counted;

pub fn notes(outcome: &Outcome, task: &Task) -> Vec<String> {
    if matches!(outcome.verdict, Verdict::Unreadable(_)) {
        return Vec::new();
    }
    let Skipped { between, first_after, before, after } = outcome.skipped;
    let lines = |number| (number > 0).then(|| counted(number, "line"));
    let unread = match outcome.verdict {
        Verdict::Illegal(_) if outcome.moves == 0 => lines(before).zip(Some("before the first")),
        Verdict::Unfinished => lines(after).zip(Some("after the last")),
        _ => None,
    };
    let notes = [
        outcome.fit.as_ref().map(|found| fit(found, task)),
        outcome.detour.map(|found| detour(found, outcome)),
        lines(between).map(|lines| {
            format!("skipped {lines} of text between moves, starting after line {first_after}")
        }),
        unread.map(|(lines, place)| format!("no move was read in {lines} of text {place}")),
    ];
    notes.into_iter().flatten().collect()
}

fn detour(Detour { number, instead }: Detour, outcome: &Outcome) -> String {
    let Some(step) = instead else {
        return format!("move {number} goes on after the shortest way has reached the goal");
    };
    let [from, to] = [step.from(), step.to()].map(|peg| outcome.names.of(peg));
    let disk = step.disk();
    format!("move {number} leaves the shortest way, which moves disk {disk} from {from} to {to}")
}

fn fit(Fit { disks, order, without_disks }: &Fit, task: &Task) -> String {
    let (tower, command) = match *disks == task.start.disks() {
        true => (String::new(), String::new()),
        false => (format!(" for {}", counted(*disks, "disk")), format!("hanoi check {disks} ")),
    };
    let numbered = match order {
        Order::Usual => {
            return format!("the list would be right{tower}, as in `{}`", command.trim_end());
        }
        Order::FromLargest => "numbered from the largest".to_owned(),
        Order::From(first) => format!("numbered from {first}, as if disk 1 were left out"),
    };
    let option = without_disks
        .as_ref()
        .map_or_else(|| "--template with {step} for the disk's number".to_owned(), template_option);
    format!(
        "the list would be right{tower} with its disks {numbered}; \
         to accept that, use {command}{option}"
    )
}
