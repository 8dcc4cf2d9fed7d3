//! `hanoi check`: verdicts, reports and exit codes.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use crate::common::{
    assert_judged, assert_refused, check, check_json, hanoi, judged, oracle, output,
};
use predicates::boolean::PredicateBooleanExt;
use predicates::str::{contains, starts_with};
use proptest::prelude::*;
use serde_json::json;

#[test]
fn each_verdict_has_its_words_and_exit_code() {
    for (args, input, code, text) in [
        ("1", "A to C", 0, "optimal: 1 move, the minimum\n"),
        ("1 --optimal", "A to C", 0, "optimal"),
        ("1", "A to B, B to C", 0, "solved: 2 moves, where the minimum is 1\n"),
        ("1 --optimal", "A to B, B to C", 1, "solved"),
        ("2", "A to C\nA to C", 1, "illegal: move 2, on line 2"),
        ("1", "1 2", 1, "wrong-peg: after 1 legal move the tower is on peg 2, not peg 3"),
        ("3", "A to C", 1, "unfinished: 1 legal move, and 6 more to go\n"),
        ("2", "moves = [[1,0,1],\n...]", 1, "abridged: line 2"),
        ("2", "I give up", 2, "unreadable: no move was found"),
        ("1 --pegs 4", "A to D", 0, "optimal: 1 move, the minimum (Frame–Stewart, proved"),
        ("1 --pegs 5", "A to E", 0, "optimal: 1 move, the best known"),
    ] {
        check(args.split(' '), input).code(code).stdout(starts_with(text));
    }
}

#[test]
fn an_illegal_move_is_explained_with_the_writers_own_pegs() {
    check(["2"], "Two disks:\n1. 0 -> 2\noops\n2. 0 -> 2\u{7}\n3. 0 -> 2\n4. 0 -> 1").stdout(
        r"illegal: move 2, on line 4, from 0 to 2: disk 2 cannot go on the smaller disk 1
    2. 0 -> 2\u{7}
The position before it:
    │        │        │
    │        │        │
 ▐██2██▌     │      ▐█1█▌
━━━━┷━━━━━━━━┷━━━━━━━━┷━━━━
    0        1        2
Note: judged the list on lines 2 to 6.
Note: skipped 1 line of text between moves; it is after line 2.
Note: move 1 is legal, but the shortest solution differs there.
Expected as move 1: Move disk 1 from 0 to 1
",
    );
    check(["2"], "a to b, a to x").stdout(contains("there is no peg X"));
    check(["2"], "1 to 2, 0 to 3").stdout(contains("there is no peg 0"));
    check(["2"], "mid to left").stdout(contains("peg mid has no disk"));
}

#[test]
fn a_result_names_its_lines_where_the_text_has_more() {
    let list = output("2");
    for text in [
        format!("Here:\n{list}"),
        format!("\n{list}Done."),
        format!("<think>Hm.\n</think>{list}"),
        format!("So\n<answer>{list}</answer>"),
    ] {
        check(["2"], text).stdout(contains("judged the list on lines 2 to 4"));
    }
    for text in [format!("\n```\n{list}```\n"), output("2 --format csv")] {
        check(["2"], text).stdout("optimal: 3 moves, the minimum\n");
    }
}

#[test]
fn a_pass_says_when_no_disk_was_checked() {
    let note = || contains("disks were not checked");
    check(["1"], "Move disk None from A to C").success().stdout(note());
    check(["1"], "Move disk 1 from A to C").success().stdout(note().not());
}

#[test]
fn a_long_line_is_quoted_around_the_fault() {
    let line = "A to B, B to A, ".repeat(500) + "C to C, " + &"A to B, ".repeat(500);
    let report = check(["1"], line).stdout(contains("B to A, C to C, A to B"));
    assert!(report.get_output().stdout.len() < 600);
}

#[test]
fn json_has_every_key_in_order() {
    check(["2", "--json"], "A to C\nA to C\n").stdout(
        r#"{"file":"-","verdict":"illegal","moves":1,"minimum":"3","remaining":"3","line":2,"reason":"larger-on-smaller","position":[[2],[],[1]],"skipped":0,"error":null,"detour":1,"passed":false,"comment":"move 2, on line 2, from A to C: disk 2 cannot go on the smaller disk 1"}
"#,
    );
    let unreadable = check_json(["2", "--format", "csv"], "1,A,B\noops");
    assert_eq!((&unreadable["moves"], &unreadable["line"]), (&json!(0), &json!(null)));
    assert!(unreadable["error"].as_str().unwrap().contains("line 2"));
}

#[test]
fn the_first_reason_that_applies_is_given() {
    assert_judged(
        "2",
        &[
            ("A to B, D to D", "illegal 1 no-such-peg"),
            ("C to C", "illegal 0 same-peg"),
            ("disk 2 from C to A", "illegal 0 empty-peg"),
            ("A to B, disk 1 from A to B", "illegal 1 not-on-top"),
            ("disk 99999999999999999999999 from A to B", "illegal 0 not-on-top"),
            ("A to B, A to B", "illegal 1 larger-on-smaller"),
        ],
    );
}

#[test]
fn moves_after_the_goal_count() {
    assert_judged(
        "1",
        &[
            ("A to C, C to A", "unfinished 2"),
            ("A to C, C to B", "wrong-peg 2"),
            ("A to C, A to C", "illegal 1 empty-peg"),
        ],
    );
}

#[test]
fn blank_input_is_no_moves() {
    for blank in ["", " \r\n\t\n", "\u{feff}"] {
        assert_judged("2", &[(blank, "unfinished 0")]);
        assert_judged("2 --to A", &[(blank, "optimal 0")]);
        assert_judged("0 --any-peg", &[(blank, "optimal 0")]);
    }
}

#[test]
fn any_peg_takes_every_tower_but_the_start() {
    assert_judged(
        "1 --any-peg --from C",
        &[("C to A", "optimal 1"), ("C to B", "optimal 1"), ("C to A, A to C", "unfinished 2")],
    );
    assert_eq!(check_json(["2", "--any-peg"], "A to C")["remaining"], "2");
    assert_refused("check 2 --any-peg --to B".split(' '), &["cannot be used with"]);
    assert_refused("check 2 --any-peg --from [[2],[1],[]]".split(' '), &["whole tower"]);
}

#[test]
fn on_more_pegs_the_minimum_is_known_as_far_as_the_search_goes() {
    let numbers = |start: &str| {
        let disks = start.len().to_string();
        let result = check_json([&disks, "--pegs", "9", "--from", start], "A to I");
        json!([result["minimum"], result["remaining"]])
    };
    assert_eq!(numbers("BCDEFA"), json!(["6", "5"]));
    assert_eq!(numbers("BCDEFGA"), json!(["7", null]));
    assert_eq!(numbers("BCDEFGHHHA"), json!([null, null]));
    check("2 --pegs 5 --from BA".split(' '), "A to E, B to E")
        .stdout(starts_with("optimal: 2 moves, the minimum\n"));
    assert_judged("10 --pegs 9 --from BBBBBBBBBA --to BBBBBBBBBC", &[("A to C", "solved 1")]);
}

#[test]
fn a_rule_is_refereed() {
    let cases = [
        ("A to B, B to C", "optimal 2"),
        ("A to C", "illegal 0 forbidden"),
        ("C to A", "illegal 0 forbidden"),
        ("A to A", "illegal 0 same-peg"),
    ];
    assert_judged("1 --rule adjacent", &cases);
    check(["1", "--forbid", "A-C"], "1 3").stdout(contains("the rule allows no move from 1 to 3"));
    let long = output("7 --rule adjacent");
    assert_judged("7 --rule adjacent", &[(&long, "optimal 2186")]);
    // The way to B is the first half of the way to C.
    let any_peg =
        check_json("7 --rule adjacent --any-peg".split(' '), long + "Move disk 1 from C to B");
    assert_eq!(json!([any_peg["minimum"], any_peg["detour"]]), json!(["1093", 2187]));
}

#[test]
fn several_files_give_a_result_each_and_the_highest_code() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("good"), "Move disk 1 from A to C").unwrap();
    fs::write(folder.path().join("short"), "").unwrap();
    let run = |files: &[&str]| {
        let mut command = hanoi([&["check", "1"], files].concat());
        command.current_dir(&folder);
        crate::common::run(command)
    };
    fs::write(folder.path().join("bad"), "A to B\nA to C").unwrap();
    run(&["short", "good", "bad", "good"])
        .code(1)
        .stderr("4 files: 2 optimal, 1 illegal, 1 unfinished\n")
        .stdout(
            "short: unfinished: 0 legal moves, and 1 more to go
good: optimal: 1 move, the minimum
bad: illegal: move 2, on line 2, from A to C: peg A has no disk to take; \
move 1 is legal, but the shortest solution differs there; \
Expected as move 1: Move disk 1 from A to C
good: optimal: 1 move, the minimum
",
        );
    run(&["short", "good", "--json"]).stderr("");
    run(&["no\nsuch", ".", "good"])
        .code(2)
        .stdout(starts_with(r"no\nsuch: unreadable: cannot open"))
        .stdout(contains("\n.: unreadable"))
        .stdout(contains("\ngood: optimal"));
}

#[test]
fn a_format_stops_reading_at_the_first_fault() {
    for (line, code) in [("1,A,A\n", 1), ("A to C\n", 2)] {
        let (reader, mut writer) = std::io::pipe().unwrap();
        let args = ["check", "1", "--format", "csv"];
        let mut child = hanoi(args).stdin(reader).stdout(Stdio::null()).spawn().unwrap();
        // Far more than a pipe holds, so this fails only if the reader has left.
        assert!(writer.write_all(line.repeat(1_000_000).as_bytes()).is_err());
        assert_eq!(child.wait().unwrap().code(), Some(code));
    }
}

#[test]
fn a_closed_pipe_keeps_the_verdicts_code() {
    let (_, writer) = std::io::pipe().unwrap();
    let done = hanoi(["check", "3"]).stdout(writer).output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(1), Vec::new()));
}

#[test]
#[cfg(unix)]
fn an_endless_line_is_refused() {
    crate::common::run(hanoi(["check", "3", "/dev/zero"])).code(2);
    let strictly = hanoi(["check", "3", "--format", "text", "/dev/zero"]);
    crate::common::run(strictly).code(2).stdout(contains("256 MiB"));
}

proptest! {
    #![proptest_config(crate::common::seeded(150))]

    #[test]
    fn a_changed_move_is_judged_as_a_plain_replay_judges_it(
        disks in 1..6u32,
        index: prop::sample::Index,
        change in (0..3usize, 0..3usize),
        format in prop::sample::select(vec!["{from} -> {to}", "({from}, {to})", "{from};{to}"]),
    ) {
        let mut moves = Vec::from_iter(oracle::textbook(disks).iter().map(|&(_, from, to)| (0, from, to)));
        *index.get_mut(&mut moves) = (0, change.0, change.1);
        let (legal, state) = oracle::replay(disks, &moves);
        let verdict = match state.iter().all(|&peg| peg == state[0]).then_some(state[0]) {
            _ if legal < moves.len() => "illegal",
            Some(2) => "optimal",
            Some(1) => "wrong-peg",
            _ => "unfinished",
        };

        let name = ["A", "B", "C"];
        let line = |&(_, from, to): &(u32, usize, usize)| format.replace("{from}", name[from]).replace("{to}", name[to]) + "\n";
        let result = check_json([disks.to_string()], String::from_iter(moves.iter().map(line)));
        prop_assert_eq!((&result["verdict"], &result["moves"]), (&json!(verdict), &json!(legal)));
        prop_assert_eq!(result["position"].to_string(), oracle::json(&state, 3));
        let remaining = oracle::distances(&state, 3)[&vec![2; disks as usize]];
        prop_assert_eq!(&result["remaining"], &json!(remaining.to_string()));
    }

    #[test]
    fn any_bytes_get_a_verdict(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..300),
            r#"(moves ?= ?\[|</?answer>| to |->|disk|from|[]\[(){}ABC0-3,:.#"é…\n\r ]){0,60}"#.prop_map(String::into_bytes),
        ],
        args in prop::sample::select(vec!["3", "3 --pegs é,B,1", "3 --format csv", "3 --template {from},{to}"]),
    ) {
        prop_assert!(judged(args.split(' '), bytes).starts_with(char::is_alphabetic));
    }
}
