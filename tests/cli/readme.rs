//! The README's examples print what it says they do.
#![cfg(unix)]

use crate::common::{run, shell};

const README: &str = include_str!("../../README.md");

#[test]
fn every_console_example_prints_what_is_shown() {
    let blocks = README.split("```console").skip(1);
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
    assert_eq!(tried, README.matches("\n$ ").count(), "some stand outside a console block");
}

#[test]
fn the_textbook_function_is_shown_as_it_is() {
    let source = include_str!("../../src/solve/recursion.rs");
    let function = &source[source.find("pub fn move_tower").unwrap()..];
    assert!(README.contains(function));
}
