//! `hanoi grade`.

use assert_cmd::assert::Assert;
use predicates::str::contains;
use serde_json::{Value, json};

use crate::common::{check_json, hanoi, output};

fn grade(args: &str, records: impl Into<Vec<u8>>) -> Assert {
    let command = hanoi(["grade"].into_iter().chain(args.split_terminator(' ')));
    assert_cmd::Command::from_std(command).write_stdin(records).assert()
}

fn results(args: &str, records: &[Value]) -> Vec<Value> {
    let lines = String::from_iter(records.iter().map(|record| format!("{record}\n")));
    let done = grade(&format!("--json {args}"), lines).success().stderr("");
    let text = String::from_utf8_lossy(&done.get_output().stdout);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

const RECORDS: &str = r#"{"model":"a","disks":2,"answer":"A to B, A to C, B to C"}
{"model":"左\u001b","disks":10,"answer":null}

{"model":"a","disks":"1","answer":[[1,0,2]]}
{"model":"a","disks":2.0,"answer":"A to C\nA to C"}
{"disks":2,"answer":"A to B, B to C, C to B, A to C, B to C"}
"#;

#[test]
fn the_table_has_a_row_for_each_size_and_a_column_for_each_verdict_that_occurs() {
    grade("", RECORDS).success().stderr("").stdout(
        "\
disks  answers  optimal  solved  illegal  unfinished  at goal
    1        1        1       0        0           0   100.0%  ██████████
    2        3        1       1        1           0    66.7%  ██████▋
   10        1        0       0        0           1     0.0%
  all        5        2       1        1           1    60.0%  ██████
",
    );
    grade("--by model", RECORDS).success().stdout(
        r"model     disks  answers  optimal  solved  illegal  unfinished  at goal
a             1        1        1       0        0           0   100.0%  ██████████
a             2        2        1       0        1           0    50.0%  █████
a           all        3        2       0        1           0    66.7%  ██████▋
左\u{1b}     10        1        0       0        0           1     0.0%
左\u{1b}    all        1        0       0        0           1     0.0%
(none)        2        1        0       1        0           0   100.0%  ██████████
(none)      all        1        0       1        0           0   100.0%  ██████████
(all)       all        5        2       1        1           1    60.0%  ██████
",
    );
    grade("", "").success().stdout("disks  answers  at goal\n  all        0        -\n");
}

#[test]
fn each_record_gets_the_result_of_check() {
    let answers = [
        output("3"),
        output("3 --pegs 4 --format csv"),
        output("3 --pegs x,y,z --to y"),
        output("4 --format jsonl"),
        "<think>A to B</think>\nmoves = [[1,0,2],\n...]".to_owned(),
        "B to C, A to B".to_owned(),
        "No idea.".to_owned(),
        String::new(),
    ];
    for (puzzle, args) in [
        (json!({"disks": 3}), "3"),
        (json!({"disks": 3, "pegs": 4, "from": null}), "3 --pegs 4"),
        (json!({"disks": 3, "pegs": ["x", "y", "z"], "to": "y"}), "3 --pegs x,y,z --to y"),
        (json!({"disks": 3, "pegs": [0, 1, 2], "to": 1}), "3 --pegs 0,1,2 --to 1"),
        (json!({"disks": 3, "rule": "Cyclic", "forbid": []}), "3 --rule cyclic"),
        (json!({"disks": 3, "forbid": [["A", "C"], "B-A"]}), "3 --forbid A-C,B-A"),
        (json!({"disks": 3, "from": ["B", "B", "A"]}), "3 --from BBA"),
        (json!({"disks": 3, "from": [[3], [2, 1], []]}), "3 --from [[3],[2,1],[]]"),
    ] {
        let records = answers.clone().map(|answer| {
            let mut record = puzzle.clone();
            record["answer"] = answer.into();
            record
        });
        let results = results("", &records);
        assert_eq!(results.len(), answers.len());
        for (result, answer) in results.iter().zip(&answers) {
            let mut expected = check_json(args.split(' '), answer.as_str());
            expected["record"] = puzzle.clone();
            assert_eq!(*result, expected);
        }
    }
}

#[test]
fn a_record_overrides_the_flags() {
    let records = [
        json!({"disks": 1, "answer": "A to D"}),
        json!({"disks": 1, "answer": "A to B, B to D", "pegs": 3}),
        json!({"disks": 1, "answer": "A to B"}),
        json!({"disks": 1, "answer": "A to B", "to": "C"}),
    ];
    let results = results("--pegs 4 --any-peg", &records);
    let verdicts = Vec::from_iter(results.iter().map(|result| &result["verdict"]));
    assert_eq!(verdicts, ["optimal", "illegal", "optimal", "wrong-peg"]);
}

#[test]
fn a_record_comes_back_as_it_was_written() {
    let record = r#"{"z":12345678901234567890123,"answer":"","a":1.50,"disks":0,"é":"\u00e9"}"#;
    grade("--json", format!("\u{feff}{record}\r\n")).stdout(contains(
        r#""detour":null,"record":{"z":12345678901234567890123,"a":1.50,"disks":0,"é":"\u00e9"}}"#,
    ));
}

#[test]
fn a_bad_record_is_named_and_stops_nothing() {
    for (line, cause) in [
        ("[1, 2]", "is no JSON object"),
        (r#"{"disks": 1, "answer": "A to"#, "EOF while parsing a string"),
        (r#"{"disks": NaN, "answer": ""}"#, "expected value at column 11"),
        (r#"{"n": 1, "answer": ""}"#, r#"no value for "disks" (the keys are: n, answer)"#),
        (r#"{"disks": 1}"#, r#"no value for "answer""#),
        (r#"{"disks": 2.5, "answer": ""}"#, r#"'2.5' for "disks": it has a decimal point"#),
        (r#"{"disks": 1, "pegs": 2, "answer": ""}"#, r#"'2' for "pegs": it is too small"#),
        (r#"{"disks": 1, "from": "Q", "answer": ""}"#, "there is no such peg"),
    ] {
        grade("", format!("\n{line}\n{RECORDS}"))
            .code(2)
            .stderr(contains("error: -, line 2: "))
            .stderr(contains(cause))
            .stdout(contains("all        5"));
    }
    grade("nowhere -", RECORDS).code(2).stderr(contains("'nowhere'")).stdout(contains("60.0%"));
}

#[test]
fn json_in_another_layout_gets_the_line_that_converts_it() {
    let records = json!([{"disks": 1, "answer": "A to C"}, {"disks": 1, "answer": ""}]);
    for (text, filter) in [
        (format!("{records}"), "'.[]'"),
        (format!("{records:#}"), "'.[]'"),
        (format!("{:#}", records[0]), "."),
    ] {
        let advice = contains(format!("`jq -c {filter} | hanoi grade`"));
        let refusal = grade("", text).code(2).stdout("").stderr(advice);
        assert_eq!(String::from_utf8_lossy(&refusal.get_output().stderr).lines().count(), 1);
    }
}

#[test]
fn a_record_that_is_not_utf8_is_named_and_not_altered() {
    let records =
        b"{\"id\":\"caf\xe9\",\"disks\":0,\"answer\":null}\n{\"disks\":0,\"answer\":null}";
    let done = grade("--json", records).code(2);
    let done = done.stderr("error: -, line 1: byte 11 is not UTF-8; save the file as UTF-8\n");
    assert_eq!(String::from_utf8_lossy(&done.get_output().stdout).lines().count(), 1);
}
