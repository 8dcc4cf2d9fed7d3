//! `hanoi check` on texts that are too long to hold.

use std::io::{self, Write};
use std::process::Stdio;

use serde_json::json;

use crate::common::{ABC, check_json, hanoi, judged, list, output, printed, written};

/// The fewest disks whose solution has over 200,000 lines.
const DISKS: u32 = 18;
const OPTIMAL: &str = "optimal 262143";

fn judged_long(text: impl Into<Vec<u8>>) -> String {
    judged([DISKS.to_string()], text)
}

/// The message must start with the `cause`, and say to keep the list alone. Only text between the
/// moves may get a pointer to `--template`, after that.
#[track_caller]
fn assert_not_plain(text: impl Into<Vec<u8>>, cause: &str) {
    let result = check_json([DISKS.to_string()], text);
    let message = result["comment"].as_str().unwrap_or_default();
    let (why, more) = message.split_once("keep the list alone, one move to a line").expect(message);
    assert!(why.starts_with(cause) && !why.contains("--template"), "{cause}: {message}");
    assert_eq!(more.contains("--template"), cause.contains("has text where"), "{message}");
}

#[test]
fn each_notation_is_played_as_it_is_read() {
    for (opening, pattern) in [
        ("Here:\n", "#. Move disk % from $ to &\r\n"),
        ("Wie viele? ", "Lege Scheibe % von $ auf &\r"),
        ("262143\n", "[%, $, &],\n"),
        ("To;From;Disk\n", "&;$;%\n"),
    ] {
        let text = format!("{opening}{}Done.", list(DISKS, pattern, ABC));
        assert_eq!(judged_long(text), OPTIMAL, "{pattern}");
    }
}

#[test]
fn a_late_fault_has_its_line_and_a_late_detour_its_number() {
    for (pattern, end) in [("Move disk % from $ to &\n", "\r"), ("#. $ to &\n", "\r\n")] {
        let right = list(DISKS, pattern, ABC);
        let mut lines = Vec::from_iter(right.lines());
        // Disk 1 goes the wrong way round, and disk 2 then lands on it.
        let wrong_way = lines[240_000].replace("A to B", "A to C");
        lines[240_000] = &wrong_way;
        let result = check_json([DISKS.to_string()], format!("\n{}", lines.join(end)));
        let found = ["verdict", "moves", "line", "detour"].map(|key| &result[key]);
        assert_eq!(json!(found), json!(["illegal", 240_001, 240_003, 240_001]));
    }
}

#[test]
fn a_line_after_the_list_that_may_belong_to_it_is_refused() {
    let right = output(&DISKS.to_string());
    for (lines, cause) in [
        ("C/A", "line 262144 may be a move"),
        ("(C, A)", "line 262144 has a move that is written differently"),
        ("Move disk 1 from left to right", "line 262144 has a move that is written differently"),
        ("Tower moved from A to C", "line 262144 has a move that is written differently"),
        ("[1, C,", "line 262144 may have only part of a move"),
        ("from,to\nright,left", "line 262145 has a move after the main list"),
        ("\nAgain:\nMove disk 1 from A to B", "line 262145 has text where a move"),
        (&"And so on.\n".repeat(31), "line 262174 has text where a move"),
    ] {
        assert_not_plain(format!("{right}{lines}\n"), cause);
    }
    let rows = list(DISKS, "$ &\n", ABC);
    assert_not_plain(format!("{} C A", rows.trim_end()), "line 262143 may be a move");
}

#[test]
fn a_draft_or_an_answer_block_is_refused() {
    let right = output(&DISKS.to_string());
    let tuples = list(DISKS, "[%, $, &],\n", ABC);
    for (text, cause) in [
        (format!("<think>Hm.</think>\n{right}"), "line 1 starts or ends a model's"),
        (format!("{right}</think>\nA to C"), "line 262144 starts or ends a model's"),
        (format!("{right}{{\"reasoning\": \"So far\"}}"), "line 262144 starts or ends a model's"),
        (format!("<answer>\n{right}</answer>"), "line 1 marks one part of the text"),
        (format!("So:\nmoves = [\n{tuples}]"), "line 2 marks one part of the text"),
    ] {
        assert_not_plain(text, cause);
    }
}

#[test]
fn a_list_that_is_not_plain_is_refused() {
    let right = output(&DISKS.to_string());
    let numbered = list(DISKS, "#. $ to &\n", ABC);
    let from_largest = written(DISKS, "[%, $, &]\n", ABC, |disk| (DISKS + 1 - disk).to_string());
    for (text, cause) in [
        (list(DISKS, "$ to &\n-|- -|- -|-\n", ABC), "line 2 has text where a move"),
        (
            right.replace("Move disk 18", "Half done.\nMove disk 18"),
            "line 131072 has text where a move",
        ),
        (numbered.replace("\n200000.", "\n200001."), "line 200000 breaks the numbering"),
        (format!("Goal: A -> C\n{right}"), "line 1 is worded differently"),
        (format!("{right}\n{right}"), "line 262145 may start a second try"),
        (format!("{}{right}", "Hello\n".repeat(31)), "it does not start with the list"),
        (from_largest, "line 1 starts a list that gets further if disk 1 is"),
        (list(16, "{\n\"from\": \"$\",\n\"to\": \"&\"\n},\n", ABC), "line 1 may have only part"),
    ] {
        assert_not_plain(text, cause);
    }
}

#[test]
fn a_template_passes_over_all_other_text_but_a_draft() {
    let args = ["18", "--template", "{from} to {to}"];
    let drawn = list(DISKS, "$ to &\n-|- -|- -|-\n", ABC);
    assert_eq!(judged(args, format!("<answer>\n{drawn}</answer>")), OPTIMAL);
    let drafted = check_json(args, format!("{drawn}</think>"));
    assert!(drafted["error"].as_str().unwrap().starts_with("line 524287 starts or ends a model's"));
}

#[test]
fn a_resumed_list_may_repeat_its_header() {
    let parts = ["--limit", "--skip"].map(|part| output(&format!("18 --format csv {part} 5000")));
    assert_eq!(judged_long(parts.concat()), OPTIMAL);
}

#[test]
fn a_very_long_line_is_read_in_pieces() {
    let padding = " ".repeat(1100);
    for pattern in ["Move disk % from $ to & ", "[%, $, &], "] {
        let line = list(12, &format!("{pattern}{padding}"), ABC);
        assert_eq!(judged(["12"], line.as_str()), "optimal 4095");
        assert_eq!(judged(["13"], line), "unfinished 4095");
    }
}

#[test]
fn hanois_own_csv_is_read_whatever_the_pegs_are_called() {
    let list = output("18 --format csv --pegs from,to,disk");
    assert_eq!(judged(["18", "--pegs", "from,to,disk"], list), OPTIMAL);
}

#[test]
fn a_template_reads_a_long_list_too() {
    let args = ["18", "--template", "{step} {to}<{from}"];
    assert_eq!(judged(args, printed(args)), OPTIMAL);
}

#[test]
fn an_endless_text_ends_at_once() {
    for (line, code) in [("A to B\n", 1), ("Hello\n", 2)] {
        let (reader, mut writer) = io::pipe().unwrap();
        let mut child = hanoi(["check", "3"]).stdin(reader).stdout(Stdio::null()).spawn().unwrap();
        // Far more than is held, so this fails only if the reader has left.
        assert!(writer.write_all(line.repeat(2_000_000).as_bytes()).is_err());
        assert_eq!(child.wait().unwrap().code(), Some(code));
    }
}
