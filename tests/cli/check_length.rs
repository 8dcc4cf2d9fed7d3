//! `hanoi check` on texts that are too long to hold.

use std::io::{self, Write};
use std::process::Stdio;

use serde_json::json;

use crate::common::{ABC, check_json, hanoi, judged, list, output, printed};

/// The fewest disks whose solution has over 200,000 lines.
const DISKS: u32 = 18;
const OPTIMAL: &str = "optimal 262143";

fn judged_long(text: impl Into<Vec<u8>>) -> String {
    judged([DISKS.to_string()], text)
}

#[test]
fn each_notation_is_played_as_it_is_read() {
    for (opening, pattern) in [
        ("Here:\n", "#. Move disk % from $ to &\r\n"),
        ("<think>A to B</think>", "Lege Scheibe % von $ auf &\r"),
        ("Such as moves = [[1, A, C]]. Here:\nmoves = [", "[%, $, &],\n"),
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
fn a_later_line_that_may_be_a_move_of_another_list_is_unreadable() {
    let right = output(&DISKS.to_string());
    for line in ["C/A", "(C, A)", "Move disk 1 from left to right", "</think>", "<answer>"] {
        assert_eq!(judged_long(format!("{right}{line}\n")), "unreadable 0", "{line}");
    }
    assert_eq!(judged_long(format!("{right}Again:\n{right}")), "unreadable 0");
    assert_eq!(judged_long(format!("<think>\n{right}")), "unreadable 0");
}

#[test]
fn what_stands_around_a_long_list_is_never_played() {
    let right = output(&DISKS.to_string());
    let (all_but_last, last) = right.trim_end().rsplit_once('\n').unwrap();
    let tuples = list(DISKS, "[%, $, &],\n", ABC);
    let (tuples_but_last, last_tuple) = tuples.trim_end().rsplit_once('\n').unwrap();
    let rows = list(DISKS, "$ &\n", ABC);
    for (text, verdict) in [
        (format!("<answer>\n{right}</answer>\nDone."), OPTIMAL),
        (format!("<answer>\n{all_but_last}\n</answer>\n{last}"), "unreadable 0"),
        (format!("moves = [\n{tuples_but_last}\n# {last_tuple}\n]"), "unfinished 262142"),
        (format!("moves = [\n{tuples}// C to A\n]"), OPTIMAL),
        (format!("Goal: A -> C\n{right}"), "unreadable 0"),
        (format!("{right}Tower moved from A to C"), "unreadable 0"),
        (format!("{} C A", rows.trim_end()), "unreadable 0"),
        (format!("{last}\n{right}</think>\nA to C"), "unreadable 0"),
    ] {
        assert_eq!(judged_long(text.as_str()), verdict, "{}", &text[text.len() - 40..]);
    }
}

#[test]
fn moves_over_several_lines_are_never_taken_for_none() {
    let text = list(16, "{\n\"from\": \"$\",\n\"to\": \"&\"\n},\n", ABC);
    assert_eq!(judged(["16"], text), "unreadable 0");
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
