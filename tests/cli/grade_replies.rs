//! `hanoi grade`: answers in the wrappings that models' APIs put around a reply.

use predicates::str::contains;
use proptest::prelude::{Strategy, any};
use proptest::sample::{Index, select};
use proptest::{collection, prop_assert_eq, prop_oneof, proptest};
use serde_json::{Value, json};

use crate::check_samples::sample_texts;
use crate::common::{check_json, grade, output, seeded};
use crate::grade::results;
use crate::grade_paths::verdict_at;

/// The records of these answers, for three disks.
pub fn records(answers: impl IntoIterator<Item = Value>) -> Vec<Value> {
    answers.into_iter().map(|answer| json!({"disks": 3, "answer": answer})).collect()
}

/// A part that is no piece of the reply's text, though most of these have moves.
fn other_part() -> impl Strategy<Value = Value> {
    select(vec![output("3"), "A to C\nA to C\n".to_owned()]).prop_flat_map(|moves| {
        select(vec![
            json!({"type": "thinking", "thinking": moves}),
            json!({"type": "thinking", "text": moves}),
            json!({"type": "reasoning", "summary": [{"text": moves}]}),
            json!({"thought": true, "text": moves}),
            json!({"type": "redacted_thinking", "data": "QSB0byBD"}),
            json!({"function_call": {"args": moves}, "text": null}),
        ])
    })
}

/// The `text` as parts: cut anywhere, and with other parts anywhere among the pieces.
fn in_parts(text: &'static str) -> impl Strategy<Value = Value> {
    let cuts = collection::vec((any::<Index>(), any::<bool>()), 0..5);
    let others = collection::vec((any::<Index>(), other_part()), 0..3);
    (cuts, others).prop_map(move |(cuts, others)| {
        let mut parts = Vec::new();
        let mut rest = Vec::from_iter(text.chars());
        for (cut, is_bare) in cuts {
            let piece = String::from_iter(rest.drain(..cut.index(rest.len() + 1)));
            parts.push(if is_bare { json!(piece) } else { json!({"type": "text", "text": piece}) });
        }
        parts.push(json!({"text": String::from_iter(rest)}));
        for (place, other) in others {
            parts.insert(place.index(parts.len() + 1), other);
        }
        json!(parts)
    })
}

/// The `text` in any wrapping.
fn wrapped(text: &'static str) -> impl Strategy<Value = Value> {
    let plain = select(vec![json!(text), json!([text]), json!([[[text]]])]);
    prop_oneof![1 => plain, 3 => in_parts(text)].prop_flat_map(|body| {
        select(vec![
            json!({"role": "assistant", "content": body, "reasoning_content": "A to C"}),
            json!({"role": "model", "parts": body}),
            json!({"role": "model", "content": null, "parts": body}),
            json!({"role": "model", "content": "", "parts": body}),
            body,
        ])
    })
}

#[test]
fn a_text_gets_the_same_result_in_any_wrapping() {
    let texts = sample_texts();
    let alone = results("", &records(texts.iter().map(|text| json!(text))));
    let wrappings = Vec::from_iter(texts.iter().map(|text| wrapped(text)));
    proptest!(seeded(8), |(answers in wrappings)| {
        let found = results("", &records(answers.clone()));
        prop_assert_eq!(found.len(), texts.len());
        for (at, answer) in answers.iter().enumerate() {
            prop_assert_eq!(&found[at], &alone[at], "{}", answer);
        }
    });
}

#[test]
fn each_usual_path_of_the_help_leads_to_the_reply() {
    let draft = json!({"type": "reasoning", "text": "A to C"});
    let parts = json!([draft, {"text": "A t"}, {"text": "o B"}]);
    let message = json!({"role": "assistant", "content": parts});
    for (path, response) in [
        ("choices.0.message", json!({"choices": [{"message": message}]})),
        ("content", message.clone()),
        ("candidates.0.content", json!({"candidates": [{"content": message}]})),
        ("output.-1", json!({"output": [draft, message]})),
    ] {
        assert!(output("grade --help").contains(&format!(" {path} (")), "{path}");
        assert_eq!(verdict_at(path, response), "wrong-peg");
    }
}

#[track_caller]
pub fn assert_has_no_text(answer: &str, cause: &str) {
    let record = format!(r#"{{"disks": 1, "answer": {answer}}}"#);
    let done = grade("--csv", record).code(2);
    done.stdout(contains("\n1,-,unreadable,")).stderr(contains(format!("line 1: answer {cause}")));
}

#[test]
fn a_conversation_or_a_whole_response_is_no_answer() {
    let cause = "holds chat messages, and is not itself the model's reply";
    for role in ["assistant", "model", "user", "system", "developer", "tool", "USER"] {
        let message = json!({"role": role, "content": "A to C"});
        assert_has_no_text(&format!("[{message:#}]"), &format!("{cause} (it is a list of 1 item)"));
        let response = json!({"id": 7, "choices": [{"message": message}]}).to_string();
        assert_has_no_text(&response, &format!("{cause} (its keys are: choices, id)"));
    }
    assert_has_no_text(r#"{"r\u006fle" : "\u0075ser", "content": "A to C"}"#, cause);
    assert_has_no_text(r#"[{"role": "tool", "text": "A to C"}]"#, cause);
}

#[test]
fn a_reply_that_is_only_a_draft_is_no_answer() {
    let draft = json!({"type": "thinking", "text": "A to C"});
    for answer in [
        json!([draft]),
        json!([draft, {"type": "tool_use"}]),
        json!({"role": "assistant", "content": [draft]}),
        json!({"role": "assistant", "content": draft}),
        json!({"role": "model"}),
    ] {
        assert_has_no_text(&answer.to_string(), "has no text, or only a model's reasoning");
    }
}

#[test]
fn an_empty_message_is_no_answer() {
    let cause = "has no text, or only a model's reasoning";
    for content in ["null", r#""""#, r#""\n\n""#, "[ ]", r#"[""]"#, r#"[{"text": ""}]"#] {
        for beside in [r#""reasoning": "A to C""#, r#""tool_calls": [{"id": 1}]"#] {
            let message = format!(r#"{{"role": "assistant", "content": {content}, {beside}}}"#);
            assert_has_no_text(&message, cause);
        }
        assert_has_no_text(&format!(r#"{{"role": "model", "parts": {content}}}"#), cause);
    }
}

#[test]
fn an_answer_that_is_itself_empty_is_blank() {
    for answer in ["null", r#""""#, "[]", "[ ]"] {
        let record = format!(r#"{{"disks": 1, "answer": {answer}}}"#);
        grade("--csv", record).success().stdout(contains(",unfinished,0,"));
    }
}

#[test]
fn a_string_among_parts_is_a_part() {
    let parts = json!([{"type": "thinking", "text": "A to C"}, "A t", "o B"]);
    assert_eq!(verdict_at("answer", json!({"answer": parts})), "wrong-peg");
}

#[test]
fn moves_as_data_are_read_as_their_json_text() {
    for answer in [
        json!([[1, 0, 2]]),
        json!(["A to B", "B to C"]),
        json!([["A to B"], ["B to C"]]),
        json!([{"from": "A", "to": "C", "text": null}]),
        json!({"moves": [[1, 0, 2]], "role": "solver", "words": ["role", "user"]}),
        json!({"moves": [[1, 0, 2]], "note": r#"{"role": "user"}"#}),
        json!({"moves": [[1, 0, 2]], "explanation": "Not A to B,\nthen A to B, B to C."}),
        json!({"moves": ["A to B, B to C"]}),
        json!({"moves": [{"from": "A", "to": "C", "why": "It beats A to B, B to C."}]}),
        json!({"reasoning": "A to B, B to C", "steps": [{"from": "A", "to": "C"}]}),
        json!({"thoughts": [{"first": "Try.\nMore."}, 7], "steps": ["A to C"]}),
    ] {
        let mut expected = check_json(["1"], answer.to_string());
        expected["record"] = json!({"disks": 1});
        assert_eq!(expected["passed"], true, "{answer}");
        assert_eq!(results("", &[json!({"disks": 1, "answer": answer})]), [expected]);
    }
}

#[test]
fn an_answer_may_be_nested_to_any_depth() {
    const DEPTH: usize = 100_000;
    let nested = |open: &str, inside: &str, close: &str| {
        format!("{}{inside}{}", open.repeat(DEPTH), close.repeat(DEPTH))
    };
    let string = nested("[ ", r#""A to B\nB to C""#, " ]");
    let record = format!(r#"{{"disks": 1, "answer": {string}}}"#);
    grade("--csv", record).success().stdout(contains(",solved,2,"));
    let message = nested(r#"{"a":["#, r#"{"role": "user"}"#, "]}");
    assert_has_no_text(&message, "holds chat messages");
    let messages = nested(r#"{"role":"model","content":"#, r#""A to C""#, "}");
    assert_has_no_text(&messages, "holds chat messages");
    let text = nested(r#"{"a":["#, r#""A to B, B to C""#, "]}");
    let path = format!("answer{}.…,", ".a.0".repeat(8));
    assert_has_no_text(&text, &format!("holds a text with moves at {path}"));
}
