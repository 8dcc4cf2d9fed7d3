//! `hanoi grade`: texts in wrappings that it does not know.

use predicates::str::contains;
use proptest::prelude::Strategy;
use proptest::sample::select;
use proptest::{collection, prop_assert, prop_assert_eq, prop_oneof, proptest};
use serde_json::{Value, json};

use crate::check_samples::sample_texts;
use crate::common::{grade, seeded};
use crate::grade::results;
use crate::grade_replies::{assert_has_no_text, records};

/// Texts in which only a part is read as moves, since a mark or a cut hides the rest.
const TEXTS_WITH_MARKS: [&str; 4] = [
    "<answer>1 2\n1 3</answer>",
    r"So \boxed{AB AC BC} it is.",
    "<think>Hm.</think>1 3\n1 2",
    "[1, 0, 2], [2, 0, 1], [1, 2",
];

/// A level of a wrapping.
#[derive(Clone, Debug)]
enum Level {
    Key(&'static str),
    /// A list, in which so many other items come first.
    Index(usize),
}

impl Level {
    fn around(&self, inside: Value) -> Value {
        match *self {
            Self::Key(key) => json!({"id": "run 7", key: inside}),
            Self::Index(index) => {
                Value::from_iter(std::iter::repeat_n(Value::Null, index).chain([inside]))
            }
        }
    }

    fn step(&self) -> String {
        match self {
            Self::Key(key) => (*key).to_owned(),
            Self::Index(index) => index.to_string(),
        }
    }
}

fn level() -> impl Strategy<Value = Level> {
    let keys = vec!["content", "text", "value", "moves", "generated_text", "gpt-4.1", "é\"", "0"];
    prop_oneof![select(keys).prop_map(Level::Key), (0..3usize).prop_map(Level::Index)]
}

/// The referee's samples in which it plays at least two moves, each with its result.
fn texts_with_several_moves() -> Vec<(&'static str, Value)> {
    let mut texts = sample_texts();
    texts.extend(TEXTS_WITH_MARKS);
    let alone = results("", &records(texts.iter().map(|text| json!(text))));
    let has_several = |result: &Value| result["moves"].as_u64() > Some(1);
    texts.into_iter().zip(alone).filter(|(_, result)| has_several(result)).collect()
}

fn outcome(result: &Value) -> [&Value; 3] {
    [&result["verdict"], &result["moves"], &result["position"]]
}

#[test]
fn a_wrapped_text_gets_its_own_verdict_or_is_refused_and_the_full_path_gives_that_verdict() {
    let texts = texts_with_several_moves();
    assert!(texts.len() > 100);
    proptest!(seeded(24), |(levels in collection::vec(level(), 1..6))| {
        let wrap = |text: &str| levels.iter().rfold(json!(text), |it, level| level.around(it));
        let wrapped = records(texts.iter().map(|(text, _)| wrap(text)));
        let path = Vec::from_iter(levels.iter().map(Level::step)).join(".");
        let by_full_path = results(&format!("--key answer=answer.{path}"), &wrapped);

        let done = grade("--json", json!(wrapped).to_string());
        let printed = String::from_utf8_lossy(&done.get_output().stdout);
        let lines = Vec::from_iter(printed.lines());
        prop_assert_eq!(lines.len(), texts.len());
        for (at, (text, alone)) in texts.iter().enumerate() {
            prop_assert_eq!(outcome(&by_full_path[at]), outcome(alone), "{}", text);
            let found: Value = serde_json::from_str(lines[at]).unwrap();
            if outcome(&found) != outcome(alone) {
                let error = found["error"].as_str().unwrap_or_default();
                prop_assert!(error.contains(&format!(" at answer.{path},")), "{found}\n{text}");
                prop_assert_eq!(done.get_output().status.code(), Some(2));
            }
        }
    });
}

#[test]
fn the_message_names_the_text_and_what_the_answer_holds() {
    let conversation = json!([
        {"from": "human", "value": "Example: A to B, A to C, B to C"},
        {"from": "gpt", "value": "I cannot."},
    ]);
    let text = "1 2\n2 3";
    for (answer, path, contents) in [
        (json!({"type": "ai", "content": text}), "content", "its keys are: content, type"),
        (json!({"type": "text", "text": text}), "text", "its keys are: text, type"),
        (json!([{"generated_text": text}]), "0.generated_text", "it is a list of 1 item"),
        (json!(["A to C", text]), "1", "it is a list of 2 items"),
        (conversation, "0.value", "it is a list of 2 items"),
        (json!({"role": "model", "parts": {"a": text}}), "parts.a", "its keys are: parts, role"),
        (json!({"moves": [], "note": text}), "note", "its keys are: moves, note"),
        (json!({"moves": ["see below"], "note": text}), "note", "its keys are: moves, note"),
        (json!({"moves": [text]}), "moves.0", "its keys are: moves"),
        (json!({"reasoning": [text], "z": text}), "z", "its keys are: reasoning, z"),
        (json!({"log": "x".repeat(600_000)}), "log", "its keys are: log"),
    ] {
        let cause =
            format!("holds a text with moves at answer.{path}, and is not itself the reply");
        assert_has_no_text(&answer.to_string(), &format!("{cause} ({contents})"));
    }
}

#[test]
fn moves_are_counted_with_the_pegs_of_the_record_and_by_the_template() {
    let refusal = || contains("holds a text with moves at answer.a,");
    let mut record = json!({"disks": 1, "answer": {"a": "red to tan\ntan to sky"}});
    grade("", record.to_string()).success();
    record["pegs"] = json!("red,tan,sky");
    grade("", record.to_string()).code(2).stderr(refusal());

    let record = json!({"disks": 1, "answer": {"a": "B<A\nC<B"}});
    grade("", record.to_string()).success();
    for options in ["--template {to}<{from}", "--template {to}<{from} --strict"] {
        grade(options, record.to_string()).code(2).stderr(refusal());
    }
}
