//! The README's examples print what it says they do.
#![cfg(unix)]

use std::path::Path;
use std::process::{Command, Stdio};

#[test]
fn every_console_example_prints_what_is_shown() {
    let folder = Path::new(env!("CARGO_BIN_EXE_hanoi")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let blocks = include_str!("../../README.md").split("```console").skip(1);
    let examples =
        blocks.flat_map(|block| block.split("\n```").next().unwrap().split("\n$ ").skip(1));
    let mut tried = 0;
    for example in examples {
        let (script, shown) = example.split_once('\n').unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", &script.replace("cargo run --", "hanoi")]);
        shell.env("PATH", &path).stdin(Stdio::null());
        crate::common::run(shell)
            .append_context("example", script)
            .stderr("")
            .stdout(format!("{shown}\n"));
        tried += 1;
    }
    assert!(tried >= 10, "only {tried} examples were found");
}
