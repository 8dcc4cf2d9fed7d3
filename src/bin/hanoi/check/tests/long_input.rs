//! Tests the reading of long texts, with a head so short that small lists go through it.

use super::solutions::{Dice, PlainMove, right};
use super::surroundings::surrounded_list;
use super::writers::{WRITERS, writer};
use super::{judged, summary};
use crate::check::Outcome;
use crate::check::stream::long;
use crate::puzzle::Task;

const DISKS: u32 = 7;
/// How many heads would make up a text. With this share, the head has a few dozen moves in any
/// notation.
const HEADS_TO_A_TEXT: usize = 5;

/// The disks for the test that takes many texts, with heads of only a few moves.
const SMALL_DISKS: u32 = 5;
const LEAST_HEAD_BYTES: usize = 100;

const OPENINGS: [&str; 3] = ["127\n", "Enter the number of disks:\n", "Tower of Hanoi\n======\n\n"];
const CLOSINGS: [&str; 3] = ["Done.", "\nTotal moves: 127\n", "All disks went from A to C.\n\n"];

fn streamed(text: &str, offset: usize) -> Outcome {
    streamed_for(DISKS, text, offset)
}

/// Judges `text` as a long one. Its head ends with the line that has the byte at this `offset`, or
/// at a comma if the text is one line.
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
    assert_ne!(streamed.verdict.name(), "unreadable", "{text}");
    assert_eq!(summary(&streamed), summary(&held), "{text}");
    assert_eq!(streamed.position, held.position);
}

#[test]
fn a_plain_list_gets_the_verdict_that_it_gets_when_held() {
    let mut dice = Dice::new();
    for writer in WRITERS {
        let mut misnamed = right(DISKS);
        misnamed[64 + dice.below(63)].disk += 1;
        let mut lists = vec![right(DISKS), right(DISKS), misnamed];
        lists.extend((0..8).map(|_| dice.faulty(DISKS)));
        for moves in lists {
            let list = writer.list(&moves);
            assert_agrees(&list);
            assert_agrees(&format!("{}{list}{}", dice.pick(&OPENINGS), dice.pick(&CLOSINGS)));
        }
    }
}

#[test]
fn a_plain_list_may_have_two_wordings_and_a_prompt_on_its_first_line() {
    let mut dice = Dice::new();
    for step in ["", "#. "] {
        for turn in 0..20 {
            let moves = if turn == 0 { right(DISKS) } else { dice.faulty(DISKS) };
            let mut text = "How many disks? ".to_owned();
            for (number, plain) in (1..).zip(&moves) {
                let verb = if plain.disk == 1 { "Take" } else { "Now lift" };
                let [from, to] = [plain.from, plain.to].map(|peg| ["A", "B", "C"][peg]);
                text += &step.replace('#', &number.to_string());
                text += &format!("{verb} disk {} from {from} to {to}\n", plain.disk);
            }
            assert_agrees(&text);
        }
    }
}

#[test]
fn a_plain_list_may_have_blank_lines() {
    let mut dice = Dice::new();
    for writer in WRITERS.into_iter().filter(|writer| writer.has_a_line_a_move()) {
        for moves in [right(DISKS), dice.faulty(DISKS)] {
            let list = writer.list(&moves);
            assert_agrees(&list.replace('\n', "\n\n"));
            let mut lines = Vec::from_iter(list.lines());
            lines.insert(10 + dice.below(100), "");
            assert_agrees(&lines.join("\n"));
        }
    }
}

#[test]
fn a_title_on_the_first_line_does_not_let_a_later_one_through() {
    let mut moves = right(DISKS);
    moves[9].disk += 1;
    let line = |(index, plain): (usize, &PlainMove)| {
        let [from, to] = [plain.from, plain.to].map(|peg| ["A", "B", "C"][peg]);
        let colon = if [0, 124].contains(&index) { ":" } else { "" };
        format!("Move disk {} from {from} to {to}{colon}\n", plain.disk)
    };
    let text = String::from_iter(moves.iter().enumerate().map(line));
    assert_eq!(summary(&judged(&text, DISKS)), ("unreadable", 0));
    assert_eq!(summary(&streamed(&text, text.len() / HEADS_TO_A_TEXT)), ("unreadable", 0));
}

#[test]
fn an_announcement_in_the_words_of_the_moves_is_not_played() {
    let list = writer("", "**Move** disk % from $ to &\n", ["A", "B", "C"]).list(&right(DISKS));
    let mut lines = Vec::from_iter(list.split_inclusive('\n'));
    lines.insert(63, "**Move disk 7 from A to C**\n");
    let text = lines.concat();
    assert_eq!(summary(&judged(&text, DISKS)), ("optimal", 127));
    for head in [text.len() / HEADS_TO_A_TEXT, text.len() * 3 / 4] {
        assert_eq!(summary(&streamed(&text, head)), ("unreadable", 0));
    }
}

#[test]
fn a_move_that_is_broken_in_two_gives_no_verdict_however_late_it_comes() {
    let mut moves = right(DISKS);
    moves.insert(100, moves[100]);
    let list = writer("", "$ to &.\n", ["A", "B", "C"]).list(&moves);
    let lines = Vec::from_iter(list.lines());
    let (before, after) = (lines[..100].join("\n"), lines[101..].join("\n"));
    for (space, _) in lines[100].match_indices(' ') {
        let (begun, ended) = lines[100].split_at(space);
        let text = format!("{before} {begun}\n{ended} {after}");
        assert_eq!(summary(&judged(&text, DISKS)), ("unreadable", 0), "{text}");
        assert_eq!(summary(&streamed(&text, 100)), ("unreadable", 0), "{text}");
    }
}

#[test]
fn a_late_placeholder_gives_no_verdict() {
    let list = writer("", "Move disk % from $ to &\n", ["A", "B", "C"]).list(&right(DISKS));
    let text = list.replace("disk 7", "disk n");
    assert_eq!(summary(&judged(&text, DISKS)), ("unreadable", 0));
    assert_eq!(summary(&streamed(&text, 100)), ("unreadable", 0));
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
    assert!(verdicts > TEXTS / 6, "{verdicts}");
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
