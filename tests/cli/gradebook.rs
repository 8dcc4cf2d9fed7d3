//! `--csv`, for both `check` and `grade`.

use std::fs;

use predicates::prelude::PredicateBooleanExt;
use predicates::str::contains;
use serde_json::{Value, json};

use crate::common::{assert_refused, check, check_json, grade, hanoi, output, run};

const HEADER: &str =
    "file,verdict,moves,minimum,remaining,line,reason,skipped,error,detour,passed,comment";

fn cells(done: &assert_cmd::assert::Assert) -> Vec<Vec<String>> {
    let text = done.get_output().stdout.as_slice();
    let rows = csv::ReaderBuilder::new().has_headers(false).from_reader(text).into_records();
    rows.map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
fn check_gives_a_row_for_each_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("=1+1"), "A to B, A to C, B to C").unwrap();
    fs::write(folder.path().join("Doe, J"), "A to C\nA to C").unwrap();
    let mut command = hanoi(["check", "2", "--csv", "=1+1", "Doe, J", "-"]);
    command.current_dir(&folder);
    run(command).code(1).stderr("").stdout(format!(
        "{HEADER}
'=1+1,optimal,3,3,0,,,0,,,true,\"3 moves, the minimum\"
\"Doe, J\",illegal,1,3,3,2,larger-on-smaller,0,,1,false,\
\"move 2, on line 2, from A to C: disk 2 cannot go on the smaller disk 1\"
-,unfinished,0,3,3,,,0,,,false,\"0 legal moves, and 3 more to go\"
"
    ));
}

#[test]
fn a_row_has_the_values_of_the_json() {
    for answer in ["A to C", "A to A", "A to B\noh\nB to C", "A to B\n\"x\", to C, or B", "No."] {
        let rows = cells(&check(["1", "--csv"], answer));
        let result = check_json(["1"], answer);
        for (key, cell) in rows[0].iter().zip(&rows[1]).skip(1) {
            let expected = match &result[key] {
                Value::Null => String::new(),
                Value::String(text) => text.clone(),
                number => number.to_string(),
            };
            assert_eq!(*cell, expected, "{key} of {answer}");
        }
    }
}

#[test]
fn grade_puts_its_keys_and_the_disks_first() {
    let records = r#"{"name": "Zoë", "try": -1, "disks": "01", "answer": "A to C"}
{"name": null, "disks": 1, "answer": ""}"#;
    grade("--csv --by name --by try", records).success().stdout(format!(
        "name,try,disks,{HEADER},record_line
Zoë,-1,1,-,optimal,1,1,0,,,0,,,true,\"1 move, the minimum\",1
,,1,-,unfinished,0,1,1,,,0,,,false,\"0 legal moves, and 1 more to go\",2
"
    ));
    grade("--csv", "").success().stdout(format!("disks,{HEADER},record_line\n"));
}

#[test]
fn no_text_can_run_as_a_formula_or_leave_its_cell() {
    let formulas = ["=1+1", "+1", "-1", "@A1", "  =1", "\u{3000}＝1", "＋1", "－1", "＠A1"];
    let harmless = ["a=1", "\",=1", "007", "-", "a;b"];
    let controls = ["\t=1", "\r=1", "x\n=1", "\u{1b}[2J"];
    let names = formulas.iter().chain(&harmless).chain(&controls);
    let records = Vec::from_iter(names.map(|name| json!({"=k": name, "disks": 0, "answer": ""})));
    let done = grade("--csv --by =k", json!(records).to_string()).success();
    let rows = cells(&done.stdout(contains("\n\"a;b\",")));

    let mut expected = vec!["'=k".to_owned()];
    expected.extend(formulas.map(|formula| format!("'{formula}")));
    expected.extend(harmless.map(String::from));
    expected.extend([r"\t=1", r"\r=1", r"x\n=1", r"\u{1b}[2J"].map(String::from));
    assert_eq!(Vec::from_iter(rows.into_iter().map(|row| row[0].clone())), expected);
}

#[test]
fn a_cell_stays_text_where_a_semicolon_is_the_separator() {
    for (value, cell) in [
        (json!("x;=1+1;y"), "x;'=1+1;y"),
        (json!("=1; \"@A1;＋1"), "'=1;' \"@A1;'＋1"),
        (json!("x;="), "x;'="),
        (json!(["x;-1"]), r#"["x;'-1"]"#),
    ] {
        let record = json!({"name": value, "disks": 0, "answer": ""});
        assert_eq!(cells(&grade("--csv --by name", record.to_string()))[1][0], cell);
    }
    let quoted = check(["1", "--csv", "--format", "text"], "x;=1+1;y");
    quoted.stdout(contains("x;'=1+1;y")).stdout(contains(";=").not());
}

#[test]
fn csv_excludes_json() {
    assert_refused("check 1 --csv --json".split(' '), &["cannot be used with"]);
    assert_refused("grade --csv --json".split(' '), &["cannot be used with"]);
}

#[test]
fn passed_is_whether_the_result_alone_would_exit_with_0() {
    let detour = "A to B, B to C";
    assert_eq!(check_json(["1"], detour)["passed"], true);
    assert_eq!(check_json(["1", "--optimal"], detour)["passed"], false);
    assert_eq!(check_json(["1"], "No.")["passed"], false);
}

#[test]
fn the_comment_says_for_how_many_disks_the_list_would_be_right() {
    let hint = "; the list would be right for 4 disks instead of ";
    for disks in ["3", "5"] {
        let rows = cells(&check([disks, "--csv"], output("4")));
        assert!(rows[1][11].ends_with(&format!("{hint}{disks}")), "{rows:?}");
    }
}
