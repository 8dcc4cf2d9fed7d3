//! The loop for long input, with a head so short that small lists pass through it.

use super::solutions::{Dice, right};
use super::surroundings::surrounded_list;
use super::writers::{WRITERS, Writer};
use super::{judged, summary};
use crate::check::Outcome;
use crate::check::stream::long;
use crate::puzzle::Task;

const DISKS: u32 = 7;
/// As a share of the text, so that the head has a few dozen moves in any notation.
const HEADS_TO_A_TEXT: usize = 5;

/// For many texts, with heads of only a few moves.
const SMALL_DISKS: u32 = 5;
const LEAST_HEAD_BYTES: usize = 100;

fn streamed(text: &str, offset: usize) -> Outcome {
    streamed_for(DISKS, text, offset)
}

/// The head ends with the line that has the byte at this `offset`, or at a comma in a long one.
fn streamed_for(disks: u32, text: &str, offset: usize) -> Outcome {
    let is_one_line = text.trim_end().lines().count() == 1;
    let end = if is_one_line { b',' } else { b'\n' };
    let further = text.bytes().skip(offset).position(|byte| byte == end);
    let (head, rest) = text.split_at(further.map_or(text.len(), |further| offset + further + 1));
    let task = Task::classic(disks);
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
fn a_plain_list_in_one_block_is_read() {
    let mut dice = Dice::new();
    let tuples = WRITERS.into_iter().filter(|writer| writer.is_bracketed());
    let in_brackets = tuples.map(|writer| (writer, ("Here:\nmoves = [\n", "]\nDone.")));
    let in_tags = WRITERS.map(|writer| (writer, ("<answer>\n", "</answer>\nDone.")));
    for (writer, (open, close)) in
        in_brackets.chain(in_tags).filter(|(it, _)| it.has_a_line_a_move())
    {
        for moves in [right(DISKS), dice.faulty(DISKS)] {
            assert_agrees(&format!("{open}{}{close}", writer.list(&moves)));
        }
    }
}

#[test]
fn a_remark_or_a_blank_line_does_not_spoil_a_right_list() {
    let mut dice = Dice::new();
    let is_plain = |writer: &Writer| writer.has_a_line_a_move() && !writer.is_table();
    for writer in WRITERS.into_iter().filter(is_plain) {
        for addition in ["\nHalf done.", "\n"] {
            let mut lines = lines_of(writer);
            lines[64 + dice.below(60)] += addition;
            let text = lines.join("\n");
            assert_eq!(summary(&streamed(&text, text.len() / HEADS_TO_A_TEXT)), ("optimal", 127));
        }
    }
}

#[test]
fn length_changes_no_verdict_except_to_unreadable() {
    const TEXTS: usize = 1500;
    let mut dice = Dice::new();
    let mut verdicts = 0;
    for _ in 0..TEXTS {
        let (text, list_start) = surrounded_list(SMALL_DISKS, &mut dice);
        let head = dice.pick(&[0, list_start]) + LEAST_HEAD_BYTES + dice.below(LEAST_HEAD_BYTES);
        let streamed = summary(&streamed_for(SMALL_DISKS, &text, head));
        if streamed != ("unreadable", 0) {
            assert_eq!(streamed, summary(&judged(&text, SMALL_DISKS)), "head {head}:\n{text}");
            verdicts += 1;
        }
    }
    assert!(verdicts > TEXTS / 5, "{verdicts}");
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
