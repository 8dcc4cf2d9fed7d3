//! Programs' output in any wording, with any peg names, behind any prompt.

use super::solutions::{Dice, right};
use super::writers::writer;
use crate::check::outcome::Unreadable;
use crate::check::{Outcome, Style, Verdict, check_text};
use crate::puzzle::{CountOrNames, Options, RuleName, Task};

const WORDINGS: [&str; 12] = [
    "Move disk % from $ to &\n",
    "Move disk % from rod $ to rod &.\n",
    "#. Move the top disk from $ to &\n",
    "$ -> &\n",
    "Step #: $ => &\n",
    "%: $-->&\n",
    "$ to &\n",
    "$ &\n",
    "($, &)\n",
    "%,$,&\n",
    "Lege Scheibe % von $ auf &\n",
    "shift($, &);\n",
];
/// Sets of peg names: known words, unknown words, and mixes of the two.
const NAMES: [[&str; 3]; 17] = [
    ["A", "B", "C"],
    ["0", "1", "2"],
    ["1", "2", "3"],
    ["left", "middle", "right"],
    ["Source", "Auxiliary", "Target"],
    ["X", "Y", "Z"],
    ["Red", "Green", "Blue"],
    ["T1", "T2", "T3"],
    ["A1", "A2", "A3"],
    ["b0", "b1", "b2"],
    ["C1", "C2", "C3"],
    ["I", "II", "III"],
    ["orig", "aux", "dest"],
    ["src", "other", "dst"],
    ["BEG", "AUX", "END"],
    ["start", "mid", "stop"],
    ["S", "via", "E"],
];
const PROMPTS: [&str; 9] = [
    "",
    "Enter the number of disks: ",
    "Disks (1 to 10): ",
    "How many (1-9)? ",
    "n = ",
    "Anzahl (N > 1): ",
    "Solving from A to C ",
    "Pick 3 to 8 ",
    "-> ",
];

fn judged(text: &str, task: &Task) -> Outcome {
    check_text(text, task, &Style::Tolerant)
}

/// The task with the `--pegs` that the `outcome` offers, if it offers any.
fn task_offered(outcome: Outcome, disks: u32) -> Option<Task> {
    let Verdict::Unreadable(Unreadable::UnknownPegs(_, names)) = outcome.verdict else {
        return None;
    };
    let pegs = Some(CountOrNames::Names(names.into_iter().next()?));
    let options =
        Options { pegs, from: None, to: None, rule: RuleName::Classic, forbid: String::new() };
    Some(options.task(disks, false).unwrap())
}

#[test]
fn a_right_list_never_fails_and_a_spoiled_one_never_passes() {
    let mut dice = Dice::new();
    let mut wrong = Vec::new();
    let (mut passes, mut passes_as_offered) = (0, 0);
    for wording in WORDINGS {
        for names in NAMES {
            for prompt in PROMPTS {
                let disks = dice.pick(&[2, 3, 4, 5]);
                let task = Task::classic(disks);
                let opening = format!("{prompt}{}", dice.pick(&["", "\n"]));
                let writer = writer("", wording, names);

                let spoiled = opening.clone() + &writer.list(&dice.faulty(disks));
                if judged(&spoiled, &task).reaches_goal() {
                    wrong.push(format!("passes for {disks} disks:\n{spoiled}"));
                }

                let text = opening + &writer.list(&right(disks));
                let outcome = judged(&text, &task);
                let verdict = outcome.verdict.name();
                let offered = task_offered(outcome, disks).map(|task| judged(&text, &task));
                let as_offered = offered.map_or("unreadable", |outcome| outcome.verdict.name());
                if [verdict, as_offered].iter().any(|it| !["optimal", "unreadable"].contains(it)) {
                    wrong.push(format!("{verdict}, or as offered {as_offered}:\n{text}"));
                }
                passes += usize::from(verdict == "optimal");
                passes_as_offered += usize::from(as_offered == "optimal");
            }
        }
    }
    assert!(wrong.is_empty(), "{} are wrong:\n{}", wrong.len(), wrong[0]);
    assert!(passes > 300 && passes_as_offered > 200, "{passes} and {passes_as_offered}");
}
