//! `hanoi grade`: the files that it reads, and what it says of a bad record.

use predicates::str::{contains, starts_with};
use serde_json::{Value, json};

use crate::common::{grade, hanoi, run};

fn records() -> [Value; 3] {
    [
        json!({"id": "{\"[\\", "disks": 1, "answer": "A to C"}),
        json!({"id": {"n": [{}]}, "disks": 2, "from": [[2], [1], []], "answer": [[2, "A", "C"]]}),
        json!({"id": 3, "disks": 1, "answer": [{"from": "A", "to": "B"}]}),
    ]
}

/// Each result of `--json`, and each message.
fn graded(text: impl Into<Vec<u8>>) -> (Vec<Value>, Vec<String>) {
    let done = grade("--json", text);
    let output = done.get_output();
    let stdout = String::from_utf8_lossy(&output.stdout);
    let results = stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let stderr = String::from_utf8_lossy(&output.stderr);
    let messages = Vec::from_iter(stderr.lines().map(String::from));
    assert_eq!(output.status.code(), Some(if messages.is_empty() { 0 } else { 2 }));
    (results, messages)
}

/// The same three records, or any in their place, in each layout.
fn layouts(plain: [String; 3], indented: [String; 3]) -> Vec<String> {
    let in_an_array = indented.join(",\n").replace('\n', "\n  ");
    vec![
        plain.join("\n"),
        plain.join("\r\n\r\n") + "\r\n",
        plain.join("\r"),
        plain.join(",\n"),
        plain.concat(),
        format!("[{}]", plain.join(", ")),
        format!("[\n{}\n]\n", plain.join(",\n")),
        format!("\u{feff}[{}]\n\u{feff}[]\n[{},{}]", plain[0], plain[1], plain[2]),
        indented.join("\n"),
        indented.concat(),
        indented.join("\n").replace("  ", "").replace('\n', "\r\n"),
        format!("[\n  {in_an_array}\n]"),
    ]
}

fn plain_and_indented() -> ([String; 3], [String; 3]) {
    (records().map(|record| format!("{record}")), records().map(|record| format!("{record:#}")))
}

#[test]
fn every_layout_reads_like_json_lines() {
    let (plain, indented) = plain_and_indented();
    let (expected, _) = graded(plain.join("\n"));
    let verdicts = Vec::from_iter(expected.iter().map(|result| &result["verdict"]));
    assert_eq!(verdicts, ["optimal", "unfinished", "wrong-peg"]);
    for text in layouts(plain, indented) {
        assert_eq!(graded(text.as_str()), (expected.clone(), Vec::new()), "{text}");
    }
}

#[test]
fn in_every_layout_a_bad_value_costs_only_its_own_record() {
    let (mut plain, mut indented) = plain_and_indented();
    let (expected, _) = graded(format!("{}\n{}", plain[1], plain[2]));
    plain[0] = plain[0].replace(":1", ":nan");
    indented[0] = indented[0].replace(": 1", ": nan");
    for text in layouts(plain, indented) {
        let (results, messages) = graded(text.as_str());
        assert_eq!(results, expected, "{text}");
        assert!(!messages.is_empty(), "{text}");
    }
}

#[test]
fn what_python_writes_beyond_json_is_read_in_every_layout() {
    let with = |[loss, low, high, half]: [&str; 4]| {
        let fill = |record: String| {
            let numbers = format!(r#""loss": {loss}, "range": [{low}, {high}], "id""#);
            let record = record.replace(r#""id""#, &numbers);
            record.replace("A to C", &format!(r"NaN {half}\nA to C {half}"))
        };
        let (plain, indented) = plain_and_indented();
        layouts(plain.map(fill), indented.map(fill))
    };
    let strict = with(["null", "null", "null", "\u{fffd}"]);
    for (python, strict) in
        with(["NaN", "-Infinity", "Infinity", r"\ud83d"]).into_iter().zip(strict)
    {
        let (results, messages) = graded(python.as_str());
        assert_eq!((results.len(), messages.len()), (3, 0), "{python}");
        assert_eq!(results, graded(strict).0);
    }
    let (results, _) = graded(r#"{"disks": 1, "answer": NaN, "\ude00": "NaN \ud83d\ude00"}"#);
    assert_eq!(results[0]["verdict"], "unfinished");
    assert_eq!(results[0]["record"], json!({"disks": 1, "\u{fffd}": "NaN 😀"}));
}

#[test]
fn a_stray_quote_does_not_cut_a_later_answer_at_half_an_emoji() {
    let later = r#"{"disks": 2, "answer": "A to B \ud83d, A to C, B to C"}"#;
    let (results, messages) = graded(format!("[{}, 5\", {later}]", records()[0]));
    assert_eq!((results.len(), messages.len()), (2, 1));
    assert_eq!(results[1]["verdict"], "optimal");
}

#[test]
fn a_stray_quote_does_not_make_a_later_records_words_into_null() {
    let later = r#"{"disks": 1, "answer": "A to C", "model": "Infinity-7B", "loss": NaN}"#;
    for stray in [r#"5""#, r#"""#] {
        let (results, messages) = graded(format!("[{}, {stray}, {later}]", records()[0]));
        assert_eq!((results.len(), messages.len()), (2, 1), "{stray}: {messages:?}");
        assert_eq!(results[1]["record"]["model"], "Infinity-7B", "{stray}");
    }
}

#[test]
fn a_line_that_is_cut_anywhere_stops_no_other() {
    let (plain, _) = plain_and_indented();
    let (expected, _) = graded(plain.join("\n"));
    let escapes = r#"{"disks": 1, "answer": "A \u2192 C\n"}"#.to_owned();
    let wholes = plain.iter().chain([&escapes]);
    let cuts = wholes.flat_map(|whole| (1..whole.len()).map(|length| &whole[..length]));
    let pairs = Vec::from_iter(cuts.map(|cut| format!("{cut}\n{}\n", plain[1])));
    // A file gets no more than ten messages.
    for pairs in pairs.chunks(10) {
        let (results, messages) = graded(pairs.concat());
        assert_eq!(results, vec![expected[1].clone(); pairs.len()]);
        assert_eq!(messages.len(), pairs.len());
        for (index, message) in messages.iter().enumerate() {
            let start = format!("error: -, line {}: ", 2 * index + 1);
            assert!(message.starts_with(&start), "{message}");
        }
    }
}

#[test]
fn each_of_many_lines_that_open_an_object_is_one_fault() {
    // Together they are valid for as far as they go, so each could be parsed to the end.
    let (results, messages) = graded("{\"a\":\n".repeat(30_000) + &records()[0].to_string());
    assert_eq!((results.len(), messages.len()), (1, 11));
    assert_eq!(messages[10], "error: -: 29990 more broken records, 30000 in all");
}

#[test]
fn each_file_that_is_no_json_gets_ten_messages_and_a_count() {
    let folder = tempfile::tempdir().unwrap();
    let zip = b"PK\x03\x04\xff\x00{\x91\n".repeat(25);
    std::fs::write(folder.path().join("a.zip"), zip).unwrap();
    let mut command = hanoi(["grade", "a.zip", "a.zip"]);
    command.current_dir(folder.path());
    run(command)
        .code(2)
        .stderr(contains("error: a.zip, line").count(20))
        .stderr(contains("error: a.zip: 15 more broken records, 25 in all\n").count(2));
}

#[test]
fn a_bad_record_is_named_with_its_cure() {
    let long_list = format!(r#"{{"disks": 1, "from": [{}0], "answer": ""}}"#, "0,".repeat(3 << 20));
    let long_number = format!(r#"{{"disks": {}, "answer": ""}}"#, "9".repeat(3_000_000));
    let many_keys = format!(r#"{{{}"disks": 1, "answer": ""}}"#, r#""k": 0, "#.repeat(100_000));
    for (line, cause) in [
        ("[1, 2]", "'[1, 2]' is no JSON object"),
        (r#"# {"disks": 1, "answer": ""}"#, "is no JSON object"),
        (r#"{"disks": 1, "answer": "A to"#, "EOF while parsing a string"),
        (r#"{"disks": 1 "answer": ""}"#, "expected `,` or `}` at column 13"),
        (
            "{\n  \"disks\": 1,\n  oops\n}",
            "'  oops' is not valid JSON: key must be a string at line 4",
        ),
        (r#"{"disks": NaN, "answer": ""}"#, r#""disks" is null; --disks N gives"#),
        (r#"{"n": 1, "answer": ""}"#, r#"has no "disks" (its keys are: n, answer)"#),
        (r#"{"disks": 2.5, "answer": ""}"#, r#"'2.5' for "disks": it has a decimal point"#),
        (r#"{"disks": 1, "pegs": 2, "answer": ""}"#, r#"'2' for "pegs": it is too small"#),
        (r#"{"disks": 1, "from": "Q", "answer": ""}"#, "there is no such peg"),
        (&long_list, r#"cannot read "from": its value has over 4 MiB"#),
        (&long_number, "it is too large"),
        (&many_keys, "over 100,000 keys"),
    ] {
        let (results, messages) = graded(format!("\n{line}\n{}", records()[0]));
        assert_eq!((results.len(), messages.len()), (1, 1), "{messages:?}");
        assert!(messages[0].starts_with("error: -, line 2: "), "{messages:?}");
        assert!(messages[0].contains(cause) && messages[0].len() < 400, "{messages:?}");
    }
}

#[test]
fn a_fault_in_an_array_says_which_record_has_it() {
    let good = &records()[0];
    let (results, messages) = graded(format!("[{good}, null, {good}, {{}}, {good}"));
    assert_eq!(results.len(), 3);
    assert!(messages[0].starts_with("error: -, line 1, record 2: 'null"), "{messages:?}");
    assert!(messages[1].starts_with("error: -, line 1, record 4: the record has no"));
    assert!(messages[2].starts_with("error: -, line 1: the array never ends"));
}

#[test]
fn pegs_that_have_numbers_get_the_key_that_accepts_them() {
    for (puzzle, cure) in [
        (r#""from": 0"#, r#""pegs": [0,1,2]"#),
        (r#""from": 1, "to": 3"#, r#""pegs": [1,2,3]"#),
        (r#""pegs": 4, "from": [0], "to": "3""#, r#""pegs": [0,1,2,3]"#),
        (r#""forbid": [[0, 2]]"#, r#""pegs": [0,1,2]"#),
    ] {
        let record = |keys: &str| format!(r#"{{"disks": 1, "answer": "", {keys}}}"#);
        grade("", record(puzzle)).code(2).stderr(contains(format!("add {cure}\n")));
        grade("", record(&format!("{puzzle}, {cure}"))).success();
    }
    let (_, messages) = graded(r#"{"disks": 1, "answer": "", "from": 7}"#);
    assert!(!messages[0].contains("add"), "{messages:?}");
}

#[test]
fn an_escape_in_any_answer_is_what_it_stands_for() {
    for (escaped, plain) in [
        (r#"["A \u2192 B", "A \u2192 C", "B \u2192 C"]"#, r#"["A → B", "A → C", "B → C"]"#),
        (r#"["A -\u003e B\n", "A -\u003e C", "B -> C"]"#, r#"["A -> B\n", "A -> C", "B -> C"]"#),
        (r#"[["\u0041","B"],["A","C"],["B","C"]]"#, r#"[["A","B"],["A","C"],["B","C"]]"#),
    ] {
        let of = |answer: &str| graded(format!(r#"{{"disks": 2, "answer": {answer}}}"#)).0;
        assert_eq!(of(escaped), of(plain));
        assert_eq!(of(escaped)[0]["verdict"], "optimal", "{escaped}");
    }
}

#[test]
fn a_record_that_is_not_utf8_is_named_and_not_altered() {
    let (results, messages) =
        graded(b"{\"id\":\"caf\xe9\",\"disks\":0,\"answer\":null}\n{\"disks\":0,\"answer\":null}");
    assert_eq!(messages, ["error: -, line 1: byte 11 is not UTF-8; save the file as UTF-8"]);
    assert_eq!(results.len(), 1);
}

#[test]
fn a_file_that_cannot_be_opened_stops_no_other() {
    grade("nowhere -", records()[0].to_string())
        .code(2)
        .stderr(starts_with("error: cannot open 'nowhere'"))
        .stdout(contains("100.0%"));
}
