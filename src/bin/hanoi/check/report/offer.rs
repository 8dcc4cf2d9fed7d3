//! Words an offer of peg names, as options to paste on the command line.

use hanoi::{Peg, Position, Rule};

use crate::puzzle::Task;
use crate::text::names::Names;
use crate::text::quote::for_shell;

/// Words the `offers` of names, if there are any. Two are the digits from 0 and those from 1.
pub fn offer(offers: &[Names], task: &Task) -> Option<String> {
    let additions = match offers {
        [] => return None,
        [names] => format!("if this is their order, add {}", options(names, task)),
        _ => {
            let addition = |names: &Names| {
                format!("if they count from {}, add {}", names.of(Peg::A), options(names, task))
            };
            Vec::from_iter(offers.iter().map(addition)).join("; ")
        }
    };
    if !task.is_shared {
        return Some(additions);
    }
    // Under a rule the other pegs are not alike, so their names still matter.
    let can_do_without = task.may_take_any_peg && task.rule() == Rule::CLASSIC;
    let or_else = if can_do_without { "give --any-peg for all files, or " } else { "" };
    Some(format!("{or_else}check this file in its own run; {additions}"))
}

fn options(names: &Names, task: &Task) -> String {
    let mut options = vec![format!("--pegs {}", names.all().join(","))];
    // The start and the goal may have been given by the old names.
    if task.start_peg() != Some(Peg::A) {
        options.push(format!("--from {}", position(&task.start, names)));
    }
    let last = Some(names.pegs().last());
    let has_usual_goal = task.goal_peg() == last && task.start_peg() != last;
    if !task.is_any_peg() && !has_usual_goal {
        options.push(format!("--to {}", position(task.puzzles[0].goal(), names)));
    }
    options.join(" ")
}

fn position(position: &Position, names: &Names) -> String {
    match position.tower_peg() {
        Some(peg) => names.of(peg).to_owned(),
        None => for_shell(&position.to_string()),
    }
}
