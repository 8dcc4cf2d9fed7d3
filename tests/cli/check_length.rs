//! `hanoi check`: length changes no verdict.

use crate::common::{ABC, judged, list};

/// With so many spaces to a move, 14 disks are more than the text that is held.
const PADDING_BYTES: usize = 300;

#[test]
fn a_second_move_on_a_line_is_seen_anywhere() {
    for (disks, lines) in [(10, [5, 1000]), (15, [5, 30_000])] {
        let right = list(disks, "#. $ -> &\n", ABC);
        for line in lines {
            let next_line = format!("\n{}. ", line + 1);
            let spoiled = right.replacen(&next_line, &format!(", A -> A{next_line}"), 1);
            assert_eq!(judged([disks.to_string()], spoiled), format!("illegal {line} same-peg"));
        }
    }
}

#[test]
fn a_block_may_be_too_long_to_hold() {
    let pattern = format!("{}[%, $, &],\n", " ".repeat(PADDING_BYTES));
    let moves = list(14, &pattern, ["0", "1", "2"]);
    assert!(moves.len() > 4 << 20);
    let answer = format!("Such as moves = [[1, 0, 2]]. Here:\nmoves = [\n{moves}]\nDone.");
    assert_eq!(judged(["14"], answer.as_str()), "optimal 16383");
    let spoiled = answer.replace("[14, 0, 2]", "[14, 0, 1]");
    assert_eq!(judged(["14"], spoiled), "illegal 8191 larger-on-smaller");
}

#[test]
fn a_draft_may_be_too_long_to_hold() {
    let draft = list(14, &format!("{}$ to &\n", " ".repeat(PADDING_BYTES)), ABC);
    for (answer, verdict) in [("A to C", "optimal 1"), ("A to B", "wrong-peg 1")] {
        assert_eq!(judged(["1"], format!("<think>\n{draft}</think>\n{answer}")), verdict);
    }
    assert_eq!(judged(["14"], format!("<think>\n{draft}")), "unreadable 0");
}
