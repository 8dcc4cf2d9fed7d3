//! `hanoi check` on samples of the kinds of text that programs and language models write.

use crate::common::check_json;

/// Before each sample stands `=== what it shows | arguments | verdict and legal moves`.
fn assert_samples(samples: &str) {
    let mut wrong = Vec::new();
    let samples = Vec::from_iter(samples.split("\n=== ").skip(1));
    assert!(!samples.is_empty());
    for sample in &samples {
        let (title, text) = sample.split_once('\n').unwrap();
        let text = text.split("\n#####").next().unwrap();
        let [what, args, expected] = title.split(" | ").collect::<Vec<_>>()[..] else { panic!() };
        let result = check_json(args.split(' '), text);
        let found = format!("{} {}", result["verdict"].as_str().unwrap(), result["moves"]);
        if expected != found.replace("unreadable 0", "unreadable") {
            wrong.push(format!("{what}: {found}, not {expected} ({})", result["error"]));
        }
    }
    assert!(wrong.is_empty(), "of {}:\n{}", samples.len(), wrong.join("\n"));
}

#[test]
fn each_kind_of_text_gets_its_verdict() {
    assert_samples(include_str!("data/samples.txt"));
}

#[test]
fn texts_that_invite_a_wrong_verdict_get_the_right_one_or_none() {
    assert_samples(include_str!("data/doubts.txt"));
}

#[test]
fn answers_in_the_manner_of_language_models_get_their_verdicts() {
    assert_samples(include_str!("data/answers.txt"));
}
