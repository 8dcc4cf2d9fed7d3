//! The loop for long input, with a head so short that small lists pass through it.

use super::solutions::{Dice, right};
use super::writers::{WRITERS, Writer};
use super::{judged, summary};
use crate::check::{Task, long};

const DISKS: u32 = 7;
/// As a share of the text, so that the head has a few dozen moves in any notation.
const HEADS_TO_A_TEXT: usize = 5;

#[track_caller]
fn assert_agrees(text: &str) {
    let head_bytes = text.len() / HEADS_TO_A_TEXT;
    let streamed = long::judge(text.as_bytes(), &Task::classic(DISKS), None, head_bytes).unwrap();
    let held = judged(text, DISKS);
    assert_eq!(summary(&streamed), summary(&held), "{text}");
    assert_eq!(streamed.position, held.position);
    assert_eq!(streamed.skipped.between, held.skipped.between, "{text}");
}

fn lines_of(writer: Writer) -> Vec<String> {
    writer.list(&right(DISKS)).lines().map(String::from).collect()
}

#[test]
fn it_agrees_with_the_plain_reader_on_right_and_spoiled_lists() {
    let mut dice = Dice::new();
    for writer in WRITERS {
        assert_agrees(&writer.list(&right(DISKS)));
        for _ in 0..8 {
            assert_agrees(&writer.list(&dice.faulty(DISKS)));
        }
        let mut misnamed = right(DISKS);
        misnamed[64 + dice.below(63)].disk += 1;
        assert_agrees(&writer.list(&misnamed));
    }
}

#[test]
fn it_agrees_where_a_late_line_is_not_just_the_expected_move() {
    let mut dice = Dice::new();
    for writer in WRITERS.into_iter().filter(|writer| writer.has_a_line_a_move()) {
        for addition in [", A -> A", " (easy)", "\nHalf done.", "\nB -> A", "\n", " </think>"] {
            let mut lines = lines_of(writer);
            lines[64 + dice.below(60)] += addition;
            assert_agrees(&lines.join("\n"));
        }
    }
}

#[test]
fn it_never_passes_a_right_list_with_a_faulty_one_after_it() {
    let mut dice = Dice::new();
    let task = Task::classic(DISKS);
    for first in WRITERS {
        for second in [first, dice.pick(&WRITERS), dice.pick(&WRITERS)] {
            let solution = first.list(&right(DISKS));
            let text = format!("{solution}\nCorrection:\n{}", second.list(&dice.faulty(DISKS)));
            let head_bytes = solution.len() / HEADS_TO_A_TEXT;
            let outcome = long::judge(text.as_bytes(), &task, None, head_bytes).unwrap();
            assert!(!outcome.verdict.reaches_goal(), "{text}");
        }
    }
}
