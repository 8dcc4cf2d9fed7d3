//! `check` and `grade` never read the file that their output goes to.
#![cfg(unix)]

use std::fs;

use assert_cmd::assert::Assert;
use predicates::str::{contains, starts_with};

use crate::common::{run, shell};

const RECORD: &str = r#"{"answer":"A to C"}"#;
const COMMANDS: [&str; 2] = ["hanoi check 1", "hanoi grade --disks 1"];

/// Runs `script` beside the files `in`, which has a record, and `out`, which is empty. Returns the
/// run and what `out` then holds.
///
/// The size of files is limited, so that a bug cannot fill the disk.
fn run_beside_files(script: &str) -> (Assert, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), RECORD).unwrap();
    fs::write(folder.path().join("out"), "").unwrap();
    let mut command = shell(&format!("ulimit -f 100; {script}"));
    command.current_dir(&folder);
    let done = run(command).append_context("script", script.to_owned());
    (done, fs::read_to_string(folder.path().join("out")).unwrap())
}

#[test]
fn the_output_gets_no_row_under_any_name_and_the_other_inputs_are_read() {
    for command in COMMANDS {
        for form in ["--json", "--csv"] {
            let (_, expected) = run_beside_files(&format!("{command} {form} in in > out"));
            assert_eq!(expected.matches("optimal").count(), 2);
            for (before, input, name) in [
                ("", "out", "'out'"),
                ("ln out hard;", "hard", "'hard'"),
                ("ln -s out soft;", "soft", "'soft'"),
                ("exec < out;", "-", "standard input"),
            ] {
                let script = format!("{before} {command} {form} in {input} in > out");
                let (done, written) = run_beside_files(&script);
                done.code(2).stderr(starts_with(format!("error: {name} is the file that the")));
                assert_eq!(written, expected, "{script}");
            }
        }
    }
}

#[test]
fn a_file_that_is_appended_to_keeps_what_it_had() {
    for command in COMMANDS {
        let (done, written) = run_beside_files(&format!("cp in out; {command} < out >> out"));
        done.code(2).stderr(contains("standard input"));
        assert_eq!(written, RECORD);
    }
}

#[test]
fn the_one_file_that_is_left_is_still_named() {
    let (done, written) = run_beside_files("hanoi check 1 * > out");
    done.code(2);
    assert!(written.starts_with("in: optimal") && written.lines().count() == 1, "{written}");
}

#[test]
fn a_device_may_be_both_input_and_output_and_a_named_pipe_is_read_whole() {
    for command in ["hanoi check 0", "hanoi grade"] {
        let (done, _) = run_beside_files(&format!("{command} --csv - /dev/null > /dev/null"));
        done.success().stderr("");
    }
    for command in COMMANDS {
        let script = format!("mkfifo pipe; cat in > pipe & {command} pipe > out");
        let (done, written) = run_beside_files(&script);
        done.success().stderr("");
        assert!(written.contains("optimal"), "{written}");
    }
}
