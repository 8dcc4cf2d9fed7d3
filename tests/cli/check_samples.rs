//! `hanoi check` on samples of the kinds of text that programs and language models write.

use crate::common::check_json;

/// A text, with `check`'s arguments for it and the result that it must get.
pub struct Sample {
    pub what: &'static str,
    pub args: &'static str,
    pub expected: &'static str,
    pub text: &'static str,
}

/// The samples in a `file`. Before each stands
/// `=== what it shows | arguments | verdict and legal moves`, and `#####` starts a group.
pub fn samples_in(file: &'static str) -> impl Iterator<Item = Sample> {
    file.split("\n=== ").skip(1).map(|sample| {
        let (title, text) = sample.split_once('\n').unwrap();
        let text = text.split("\n#####").next().unwrap();
        let [what, args, expected] = title.split(" | ").collect::<Vec<_>>()[..] else { panic!() };
        Sample { what, args, expected, text }
    })
}

/// The texts of all samples. They have every notation, and many are easy to misjudge.
pub fn sample_texts() -> Vec<&'static str> {
    let files = [
        include_str!("data/samples.txt"),
        include_str!("data/answers.txt"),
        include_str!("data/doubts.txt"),
    ];
    files.into_iter().flat_map(samples_in).map(|sample| sample.text).collect()
}

fn assert_samples(file: &'static str) {
    let mut wrong = Vec::new();
    let samples = Vec::from_iter(samples_in(file));
    assert!(!samples.is_empty());
    for &Sample { what, args, expected, text } in &samples {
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
