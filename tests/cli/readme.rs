//! The README's examples print what it says they do.
#![cfg(unix)]

use crate::common::{run, shell};

const README: &str = include_str!("../../README.md");

/// Each block is one script, and all share a directory, as they do for a reader who types along.
#[test]
fn every_console_example_prints_what_is_shown() {
    let directory = tempfile::tempdir().unwrap();
    let mut tried = 0;
    for rest in README.split("```console\n").skip(1) {
        let (block, _) = rest.split_once("```").unwrap();
        let mut script = String::new();
        let mut shown = String::new();
        for line in block.split_inclusive('\n') {
            match line.strip_prefix("$ ") {
                Some(command) => script.push_str(command),
                None => shown.push_str(line),
            }
        }
        let mut command = shell(&script.replace("cargo run --", "hanoi"));
        command.current_dir(&directory);
        tried += script.lines().count();
        run(command).append_context("example", script).stderr("").stdout(shown);
    }
    assert_eq!(tried, README.matches("\n$ ").count(), "some stand outside a console block");
}

#[test]
fn the_textbook_function_is_shown_as_it_is() {
    let source = include_str!("../../src/solve/recursion.rs");
    let function = &source[source.find("pub fn move_tower").unwrap()..];
    assert!(README.contains(function));
}
