//! Printing does not abort where the shortcuts cannot have their memory.
#![cfg(target_os = "linux")]

use crate::common::oracle::textbook_text;
use crate::common::{output, run, shell};

/// The address space that is promised to be enough, in KiB. The code of a debug build alone takes
/// 11 MiB more than that of a release.
const LITTLE: u32 = if cfg!(debug_assertions) { 27 << 10 } else { 16 << 10 };

/// What `hanoi` prints with these `args` in so many `kibibytes` of address space.
fn printed_within(kibibytes: u32, args: &str) -> String {
    let done = run(shell(&format!("ulimit -v {kibibytes}; exec hanoi {args}")));
    let done = done.append_context("limit", kibibytes).success().stderr("");
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

#[test]
fn the_moves_are_the_textbooks() {
    assert!(printed_within(LITTLE, "17") == textbook_text(17));
}

#[test]
fn every_format_and_rule_gives_the_same_bytes() {
    for args in [
        "14 --skip 1 --format csv",
        "14 --skip 1 --format jsonl",
        "14 --skip 1 --trace",
        "14 --skip 1 --trace --format csv",
        "14 --skip 1 --trace --format jsonl",
        "14 --count-line --template {from}{to}",
        "14 --count-line --template {step}.{disk}",
        "9 --rule adjacent",
        "10 --rule cyclic --trace",
        "60 --pegs 4",
    ] {
        assert!(printed_within(LITTLE, args) == output(args), "{args}");
    }
}

#[test]
fn no_limit_lets_a_shortcut_begin_that_it_cannot_finish() {
    for args in ["14 --skip 1", "14 --skip 1 --trace"] {
        let expected = output(args);
        for kibibytes in (LITTLE..LITTLE + (64 << 10)).step_by(2 << 10) {
            assert!(printed_within(kibibytes, args) == expected, "{args} in {kibibytes}");
        }
    }
}

#[test]
fn an_endless_output_ends_with_its_reader() {
    let script = format!("(ulimit -v {LITTLE}; ulimit -t 20; hanoi 64; echo $? >&2) | head -1");
    run(shell(&script)).stdout("Move disk 1 from A to B\n").stderr("0\n");
}
