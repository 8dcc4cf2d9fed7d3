//! `hanoi check`: length changes no verdict.

use serde_json::json;

use crate::common::{ABC, check_json, judged, list, output, printed};

/// Past these, a text goes to the loop for long input first, and then only there.
const MOST_SHORT_BYTES: usize = 256 << 10;
const MOST_HELD_BYTES: usize = 4 << 20;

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
fn a_detour_is_found_late_in_a_long_list() {
    for pattern in ["Move disk % from $ to &\n", "#. Move disk % from $ to &\n"] {
        let right = list(14, pattern, ABC);
        let mut lines = Vec::from_iter(right.lines());
        // Disk 1 goes the wrong way round, and the list stops there.
        let wrong_way = lines[12_000].replace("disk 1 from A to B", "disk 1 from A to C");
        lines.truncate(12_000);
        lines.push(&wrong_way);
        let text = lines.join("\n");
        assert!(text.len() > MOST_SHORT_BYTES);
        let result = check_json(["14"], text);
        assert_eq!(json!([result["verdict"], result["detour"]]), json!(["unfinished", 12_001]));
    }
}

#[test]
fn a_block_may_be_too_long_to_hold() {
    let template = format!("{}[{{disk}}, {{from}}, {{to}}],", " ".repeat(24));
    let moves = printed(["17", "--pegs", "0,1,2", "--template", &template]);
    assert!(moves.len() > MOST_HELD_BYTES);
    let answer = format!("Such as moves = [[1, 0, 2]]. Here:\nmoves = [\n{moves}]\nDone.");
    assert_eq!(judged(["17"], answer.as_str()), "optimal 131071");
    let spoiled = answer.replace("[17, 0, 2]", "[17, 0, 1]");
    assert_eq!(judged(["17"], spoiled), "illegal 65535 larger-on-smaller");
}

#[test]
fn a_draft_may_be_too_long_to_hold() {
    let draft = output("18");
    assert!(draft.len() > MOST_HELD_BYTES);
    for (answer, verdict) in [("A to C", "optimal 1"), ("A to B", "wrong-peg 1")] {
        assert_eq!(judged(["1"], format!("<think>\n{draft}</think>\n{answer}")), verdict);
    }
    assert_eq!(judged(["18"], format!("<think>\n{draft}")), "unreadable 0");
}
