//! The loop for long input, with a head so short that small lists pass through it.

use super::solutions::{Dice, right};
use super::writers::{WRITERS, Writer};
use super::{judged, summary};
use crate::check::Outcome;
use crate::check::stream::long;
use crate::puzzle::Task;

const DISKS: u32 = 7;
/// As a share of the text, so that the head has a few dozen moves in any notation.
const HEADS_TO_A_TEXT: usize = 5;

/// The head ends with the line that has the byte at this `offset`, or at a comma in a long one.
fn streamed(text: &str, offset: usize) -> Outcome {
    let is_one_line = text.trim_end().lines().count() == 1;
    let end = if is_one_line { b',' } else { b'\n' };
    let length = offset + 1 + text.bytes().skip(offset).position(|byte| byte == end).unwrap();
    let (head, rest) = text.split_at(length);
    let task = Task::classic(DISKS);
    let judged = long::free_text(head, rest.as_bytes(), &task);
    judged.unwrap_or_else(|reason| Outcome::unreadable(&task, reason))
}

#[track_caller]
fn assert_agrees(text: &str) {
    let streamed = streamed(text, text.len() / HEADS_TO_A_TEXT);
    let held = judged(text, DISKS);
    assert_eq!(summary(&streamed), summary(&held), "{text}");
    assert_eq!(streamed.position, held.position);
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
fn a_late_line_that_is_not_just_the_expected_move_gets_the_true_verdict_or_none() {
    let mut dice = Dice::new();
    for writer in WRITERS.into_iter().filter(|writer| writer.has_a_line_a_move()) {
        for addition in [" (easy)", "\nHalf done.", "\n", "\nA -> A", " </think>"] {
            let mut lines = lines_of(writer);
            lines[64 + dice.below(60)] += addition;
            let text = lines.join("\n");
            let (verdict, _) = summary(&streamed(&text, text.len() / HEADS_TO_A_TEXT));
            let allowed: &[&str] = match addition {
                " (easy)" => &["optimal", "unreadable"],
                "\nA -> A" => &["illegal", "unreadable"],
                " </think>" => &["unreadable"],
                _ => &["optimal"],
            };
            assert!(allowed.contains(&verdict), "{verdict}: {text}");
        }
    }
}

#[test]
fn it_never_passes_a_right_list_with_a_faulty_one_after_it() {
    let mut dice = Dice::new();
    for first in WRITERS {
        for second in [first, dice.pick(&WRITERS), dice.pick(&WRITERS)] {
            let solution = first.list(&right(DISKS));
            let text = format!("{solution}\nCorrection:\n{}", second.list(&dice.faulty(DISKS)));
            let outcome = streamed(&text, solution.len() / HEADS_TO_A_TEXT);
            assert!(!outcome.verdict.reaches_goal(), "{text}");
        }
    }
}
