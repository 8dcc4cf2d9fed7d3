//! The README's examples print what it says they do.
#![cfg(unix)]

use crate::common::{run, shell};

#[test]
fn every_console_example_prints_what_is_shown() {
    let blocks = include_str!("../../README.md").split("```console").skip(1);
    let examples =
        blocks.flat_map(|block| block.split("\n```").next().unwrap().split("\n$ ").skip(1));
    let mut tried = 0;
    for example in examples {
        let (script, shown) = example.split_once('\n').unwrap();
        run(shell(&script.replace("cargo run --", "hanoi")))
            .append_context("example", script)
            .stderr("")
            .stdout(format!("{shown}\n"));
        tried += 1;
    }
    assert!(tried >= 10, "only {tried} examples were found");
}
