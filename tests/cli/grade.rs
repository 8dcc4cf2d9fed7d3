//! `hanoi grade`.

use predicates::str::contains;
use serde_json::{Value, json};

use crate::common::{assert_refused, check_json, grade, output};

pub fn results(args: &str, records: &[Value]) -> Vec<Value> {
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
        json!({"disks": 1, "answer": "A to B, B to C, C to D", "pegs": 3}),
        json!({"disks": 1, "answer": "A to B"}),
        json!({"disks": 1, "answer": "A to B", "to": "C"}),
    ];
    let results = results("--pegs 4 --any-peg", &records);
    let verdicts = Vec::from_iter(results.iter().map(|result| &result["verdict"]));
    assert_eq!(verdicts, ["optimal", "illegal", "optimal", "wrong-peg"]);
}

#[test]
fn the_flag_gives_the_disks_to_records_that_have_none() {
    let records = [
        json!({"answer": "A to C"}),
        json!({"disks": null, "answer": "A to C"}),
        json!({"disks": 2, "answer": "A to B"}),
    ];
    let results = results("--disks 1", &records);
    assert_eq!(Vec::from_iter(results.iter().map(|result| &result["minimum"])), ["1", "1", "3"]);
    // The flag must not hide a slip in a path.
    grade("--disks 1 --key disks=n", records[0].to_string()).code(2).stdout("");
    assert_refused(["grade", "--disks", "-1"], &["'-1'", "negative"]);
}

#[test]
fn a_record_comes_back_as_it_was_written() {
    let record = r#"{"z":12345678901234567890123,"answer":"","a":1.50,"disks":0,"é":"\u00e9"}"#;
    grade("--json", format!("\u{feff}{record}\r\n")).stdout(contains(
        r#""record":{"z":12345678901234567890123,"a":1.50,"disks":0,"é":"\u00e9"}}"#,
    ));
}

#[test]
fn several_keys_nest_their_groups() {
    let records = [("a", 1), ("b", 1), ("a", 2)]
        .map(|(model, run)| json!({"model": model, "run": run, "disks": 0, "answer": ""}));
    grade("--by model --by run", json!(records).to_string()).success().stderr("").stdout(
        "\
model  run    disks  answers  optimal  at goal
a      1          0        1        1   100.0%  ██████████
a      1        all        1        1   100.0%  ██████████
a      2          0        1        1   100.0%  ██████████
a      2        all        1        1   100.0%  ██████████
b      1          0        1        1   100.0%  ██████████
b      1        all        1        1   100.0%  ██████████
(all)  (all)    all        3        3   100.0%  ██████████
",
    );
}

#[test]
fn a_key_that_no_record_has_gets_a_warning() {
    let warning = "warning: no record has \"modle\" for --by; in the first, \
                   the record has no \"modle\" (its keys are: model, disks, answer)\n";
    for form in ["", " --csv", " --json"] {
        grade(&format!("--by model --by modle{form}"), RECORDS).success().stderr(warning);
    }
    grade("--by x", r#"{"x":null,"disks":0,"answer":""}"#).success().stderr("");
    grade("--by x", "").success().stderr("");
}

#[test]
fn the_table_says_how_unreadable_answers_count() {
    let records = format!("{RECORDS}{}", json!({"disks": 1, "answer": "No idea."}));
    grade("", records.as_str()).success().stdout(contains("50.0%")).stderr(
        "note: 1 unreadable answer counted as not at the goal; \
         --csv or --json gives the error of each\n",
    );
    grade("--csv", records).success().stderr("").stdout(contains("no move was found"));
}

#[test]
fn a_template_is_read_as_check_reads_it() {
    let answers = ["A>B\nA>C \nB>C", "A>B\nA>C oops\nB>C", "A to B, A to C, B to C", "A>C\nA>C"];
    let records = answers.map(|answer| json!({"disks": 2, "answer": answer}));
    for (options, verdicts) in [
        ("--template {from}>{to}", ["optimal", "optimal", "unreadable", "illegal"]),
        ("--template {from}>{to} --strict", ["optimal", "unreadable", "unreadable", "illegal"]),
    ] {
        let results = results(options, &records);
        assert_eq!(Vec::from_iter(results.iter().map(|result| &result["verdict"])), verdicts);
        for (result, answer) in results.iter().zip(answers) {
            let mut expected = check_json(["2"].into_iter().chain(options.split(' ')), answer);
            expected["record"] = json!({"disks": 2});
            assert_eq!(*result, expected);
        }
    }
}

#[test]
fn layout_and_escapes_do_not_split_a_group() {
    let values = [r#"[1,{"é":"a b"}]"#, r#"[ 1, {"\u00e9" : "a b"} ]"#, "[1,\n{\"é\": \"a b\"}]"];
    let records = values.map(|value| format!(r#"{{"disks": 0, "answer": "", "k": {value}}}"#));
    grade("--by k", records.concat()).success().stdout(
        r#"k                disks  answers  optimal  at goal
[1,{"é":"a b"}]      0        3        3   100.0%  ██████████
[1,{"é":"a b"}]    all        3        3   100.0%  ██████████
(all)              all        3        3   100.0%  ██████████
"#,
    );
}
