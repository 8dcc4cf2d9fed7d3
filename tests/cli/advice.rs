//! Each command that the help or a refusal quotes runs when it is pasted into a shell.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::common::{assert_refused, output, run, shell};
use crate::generate::{COMMANDS, help};
use crate::window::Window;

/// With the files that the examples name.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let record = r#"{"disks": 1, "answer": "A to C", "task": {"n": 1},
        "choices": [{"message": {"role": "assistant", "content": "A to C"}}]}"#;
    for name in ["results.json", "class.jsonl", "log.jsonl"] {
        fs::write(folder.path().join(name), record).unwrap();
    }
    fs::write(folder.path().join("moves.txt"), output("5")).unwrap();
    folder
}

fn quoted_commands(text: &str) -> Vec<String> {
    let quoted = text.split('`').skip(1).step_by(2).filter(|it| it.starts_with("hanoi"));
    quoted.map(|command| Vec::from_iter(command.split_whitespace()).join(" ")).collect()
}

#[track_caller]
fn assert_runs(command: &str, folder: &Path) {
    // With `extendedglob`, zsh takes a bare `^` for a pattern.
    let (code, _) = command.split_once(" # ").unwrap_or((command, ""));
    assert!(code.split('\'').step_by(2).all(|unquoted| !unquoted.contains('^')), "{command}");
    if command.starts_with("hanoi play") {
        return Window::run(command).see("q quit");
    }
    // The tests cannot count on `man` or `jq`.
    let stand_ins = r#"man() { test -s "$1"; }; jq() { cat results.json; }"#;
    let mut script = shell(&format!("{stand_ins}; {command}"));
    script.current_dir(folder);
    let done = run(script).append_context("command", command.to_owned());
    // With no input, `check` rightly finds the moves wrong.
    let may_find_wrong = command.starts_with("hanoi check 3");
    done.code(i32::from(may_find_wrong));
}

#[test]
fn every_command_in_the_help_runs() {
    let folder = folder();
    for command in COMMANDS {
        let help = help(command);
        let (notes, examples) = help.rsplit_once("\nExamples:\n").unwrap();
        for example in examples.lines().map(str::trim) {
            assert_runs(example, folder.path());
        }
        for quoted in quoted_commands(notes) {
            assert_runs(&quoted, folder.path());
        }
    }
}

#[test]
fn every_command_in_a_refusal_runs() {
    let folder = folder();
    let records = r#"{"text": "A to B, A to C"}"#;
    let mut slips = vec![
        "hanoi 3 help".to_owned(),
        "hanoi 3 A C B".to_owned(),
        "hanoi play 5".to_owned(),
        format!("printf '%s\\n' '{records}' '{records}' | hanoi check 2 >&2"),
    ];
    for command in &COMMANDS[1..] {
        slips.extend([format!("hanoi --{command}"), format!("hanoi 3 {command}")]);
    }
    for slip in slips {
        let refusal = run(shell(&slip)).code(2);
        let quoted = quoted_commands(&String::from_utf8_lossy(&refusal.get_output().stderr));
        assert_eq!(quoted.len(), 1, "{slip}");
        assert_runs(&quoted[0], folder.path());
    }
}

#[test]
fn the_textbooks_call_points_to_the_options_for_pegs() {
    assert_refused("3 A C B".split(' '), &["'A'", "--pegs", "--from", "--to"]);
}
