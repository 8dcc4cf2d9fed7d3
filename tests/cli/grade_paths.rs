//! `hanoi grade`: paths into a record, and records that have nothing there.

use predicates::prelude::PredicateBooleanExt;
use predicates::str::{contains, ends_with, starts_with};
use serde_json::{Value, json};

use crate::common::{assert_refused, grade};
use crate::grade::results;

fn log_record(disks: u32, content: &str) -> Value {
    let message = json!({"reasoning": "A to C", "content": content});
    json!({
        "task": {"n": disks, "goal": "B", "temperature": 0.5},
        "reply": {"choices": [{"message": {"content": "No."}}, {"message": message}]},
        "answer": "A to C",
    })
}

const LOG_KEYS: &str = "--key answer=reply.choices.1.message.content --key disks=task.n";

#[test]
fn a_key_may_stand_at_any_path() {
    let records = [log_record(1, "A to B"), log_record(2, "A to B")];
    let of =
        |args: &str| Vec::from_iter(results(args, &records).iter().map(|it| it["verdict"].clone()));
    assert_eq!(of(LOG_KEYS), ["wrong-peg", "unfinished"]);
    assert_eq!(of(&format!("{LOG_KEYS} --key to=task.goal")), ["optimal", "unfinished"]);
    assert_eq!(of(&format!("{LOG_KEYS} --key answer=answer")), ["optimal", "unfinished"]);
    assert_eq!(results(LOG_KEYS, &records)[0]["record"], records[0]);
}

#[test]
fn a_path_is_first_a_key_and_only_such_an_answer_is_left_out_of_the_result() {
    let record = json!({"disks": 1, "a.0": "A to C", "a": ["No."], "answer": "kept"});
    let result = &results("--key answer=a.0", &[record])[0];
    assert_eq!(result["verdict"], "optimal");
    assert_eq!(result["record"], json!({"disks": 1, "a": ["No."], "answer": "kept"}));
    let escaped = r#"{"disks": 1, "a": {"\u00e9": {"0": "A to C"}}}"#;
    grade("--key answer=a.é.0", escaped).success().stdout(contains("100.0%"));
}

/// The verdict for a record of one disk, with its answer at `path`.
pub fn verdict_at(path: &str, mut record: Value) -> Value {
    record["disks"] = 1.into();
    let done = grade(&format!("--json --key answer={path}"), record.to_string());
    let result: Value = serde_json::from_slice(&done.get_output().stdout).unwrap();
    done.code(if result["verdict"] == "unreadable" { 2 } else { 0 });
    result["verdict"].clone()
}

#[test]
fn a_record_without_its_answer_counts_as_unreadable() {
    let records = r#"{"disks":1,"r":{"text":"A to C"}}
        {"disks":1,"r":null}
        {"disks":1,"r":{"id":7}}
        {"disks":1}"#;
    let cause = r#"there is no "answer" at r.text: r has no "text" (it is null)"#;
    let message =
        format!("error: -, line 2: {cause}; in all, 3 such records counted as unreadable\n");
    grade("--key answer=r.text", records).code(2).stderr(starts_with(&message)).stdout(
        "\
disks  answers  optimal  unreadable  at goal
    1        4        1           3    25.0%  ██▌
  all        4        1           3    25.0%  ██▌
",
    );
    let rows = grade("--key answer=r.text --csv", records).code(2).stderr(message.clone());
    rows.stdout(contains("1,-,unreadable").count(3));
    let objects = grade("--key answer=r.text --json", records).code(2).stderr(message);
    objects.stdout(contains(format!(r#""error":{}"#, json!(cause))));
}

#[test]
fn only_a_path_that_was_not_given_gets_the_advice_to_give_one() {
    grade("--csv", r#"{"disks": 1, "reply": ""}"#).code(2).stdout(contains("unreadable")).stderr(
        "error: -, line 1: the record has no \"answer\" (its keys are: disks, reply); say where it \
         is with --key answer=PATH; in all, 1 such record counted as unreadable\n",
    );
}

#[test]
fn a_draft_is_no_answer() {
    for (mark, verdict) in [
        (json!({"thought": true}), "unreadable"),
        (json!({"type": "thinking"}), "unreadable"),
        (json!({"type": "Reasoning_Text"}), "unreadable"),
        (json!({"thought": false}), "optimal"),
        (json!({"type": "logical_reasoning"}), "optimal"),
        (json!({"type": "non-thinking"}), "optimal"),
        (json!({"type": "output_text", "thought": "none"}), "optimal"),
    ] {
        let mut part = mark.clone();
        part["text"] = "A to C".into();
        part["summary"] = json!([{"text": "A to C"}]);
        for path in ["parts.0.text", "parts.-1.summary.0.text"] {
            assert_eq!(verdict_at(path, json!({"parts": [part]})), verdict, "{mark} {path}");
        }
    }
    let whole_part = json!({"part": {"type": "thinking", "text": "A to C"}});
    assert_eq!(verdict_at("part", whole_part), "unreadable");
    let record = r#"{"disks":1,"parts":[{"text":"A to C","thought":true}]}"#;
    grade("--key answer=parts.0.text", record)
        .stderr(contains("parts.0 is a model's reasoning (its keys are: text, thought)"));
}

#[test]
fn the_type_of_a_task_marks_no_draft() {
    assert_eq!(verdict_at("answer", json!({"type": "reasoning", "answer": "A to C"})), "optimal");
    let record = json!({"task": {"type": "reasoning", "n": 1}, "answer": "A to C"});
    assert_eq!(results("--key disks=task.n --by task.type", &[record])[0]["verdict"], "optimal");
}

#[test]
fn minus_one_is_the_last_item() {
    let draft = json!({"type": "reasoning", "text": "A to C"});
    let reply = json!({"type": "message", "text": "A to B"});
    for (output, verdict) in [
        (json!([reply]), "wrong-peg"),
        (json!([draft, draft, reply]), "wrong-peg"),
        (json!([draft]), "unreadable"),
        (json!([]), "unreadable"),
        (json!({"-1": reply}), "wrong-peg"),
    ] {
        assert_eq!(verdict_at("output.-1.text", json!({"output": output})), verdict, "{output}");
    }
}

#[test]
fn the_longest_key_that_fits_is_taken_at_every_level() {
    let short = r#""gpt-4": ["No.", {"text": "A to B"}]"#;
    let long = r#""gpt-4.1": {"text": "A to C"}, "gpt-4.1.te": ["No."]"#;
    for models in [format!("{short}, {long}"), format!("{long}, {short}")] {
        for (path, record) in [
            ("gpt-4.1.text", format!(r#"{{"disks": 1, {models}}}"#)),
            ("a.b.0.gpt-4.1.text", format!(r#"{{"disks": 1, "a.b": [{{{models}}}]}}"#)),
        ] {
            grade(&format!("--key answer={path}"), record).success().stdout(contains("100.0%"));
        }
    }
}

#[test]
fn a_slip_in_a_path_is_named_once_with_the_step_where_it_ended() {
    let records = log_record(1, "").to_string().repeat(30);
    for (path, dead_end) in [
        ("tsak.goal", r#"the record has no "tsak" (its keys are: answer, reply, task)"#),
        ("task.gaol", r#"task has no "gaol" (its keys are: goal, n, temperature)"#),
        ("task.goal.0", r#"task.goal has no "0" (it is "B")"#),
        ("reply.choices.2.x", r#"reply.choices has no "2" (it is a list of 2 items)"#),
    ] {
        for name in ["disks", "to"] {
            grade(&format!("{LOG_KEYS} --key {name}={path}"), records.as_str()).code(2).stderr(
                format!(
                    "error: -, line 1: there is no \"{name}\" at {path}: {dead_end}; \
                     in all, 30 such records left out\n"
                ),
            );
        }
        grade(&format!("{LOG_KEYS} --by {path}"), records.as_str())
            .success()
            .stderr(starts_with("warning").and(ends_with(format!("{dead_end}\n"))));
    }
}

#[test]
fn a_record_that_lacks_its_puzzle_stops_no_other() {
    let records = format!("{{\"task\": 3}}\n{}", log_record(1, "A to C"));
    grade(LOG_KEYS, records).code(2).stdout(contains("100.0%"));
}

#[test]
fn a_key_needs_a_known_name_and_a_path() {
    let names = "answer, disks, pegs, from, to, rule, forbid";
    assert_refused(["grade", "--key", "reply=text"], &["'reply'", names]);
    assert_refused(["grade", "--key", "answer"], &["no path", "answer=result.answer"]);
}

#[test]
fn groups_take_a_path_or_the_file() {
    let own_file = json!({"file": "mine", "task": {"n": 1}, "answer": ""});
    let records = format!("{}\n{own_file}", log_record(1, ""));
    let args = "--key disks=task.n --by task.temperature --by file";
    let table = grade(args, records.as_str()).success().stderr("");
    table
        .stdout(contains("\n0.5               -          1"))
        .stdout(contains("\n(none)            mine "));
    let rows = grade(&format!("{args} --csv"), records).success();
    rows.stdout(contains("\n0.5,-,1,-,optimal")).stdout(contains("\n,mine,1,-,unfinished"));
}
