//! What every command does with its arguments.

mod common;

use common::{assert_refused, output, printed};

#[test]
fn numbers_are_read_as_people_type_them() {
    for ten in [" 10 ", "+10", "0010", "10\r"] {
        assert_eq!(printed(["count", ten]), "1023\n");
    }
    for thousand in ["1,000", "1_000", "+1,000"] {
        assert_eq!(printed(["count", thousand]), output("count 1000"));
    }
}

#[test]
fn a_bad_number_is_quoted_with_the_cause_and_what_would_work() {
    for (value, cause) in [
        ("2.5", "decimal point"),
        ("2,5", "groups of three"),
        ("1000,000", "groups of three"),
        ("-3", "negative"),
        ("1e3", "plain digits"),
        ("three", "plain digits"),
        ("1,", "plain digits"),
        ("", "empty"),
    ] {
        let quoted = format!("'{value}'");
        assert_refused([value], &[&quoted, cause, "from 0 to 10,000"]);
        assert_refused(["count", value], &[&quoted, cause, "whole number"]);
    }
    for value in ["10001", "99999999999999999999999"] {
        assert_refused([value], &[value, "too large", "from 0 to 10,000"]);
    }
}

#[test]
fn no_arguments_give_short_help() {
    assert_refused([""; 0], &["Usage: hanoi"]);
}

#[test]
fn a_mistyped_or_misplaced_command_is_explained() {
    assert_refused(["cuont", "3"], &["'cuont'", "did you mean 'count'"]);
    assert_refused(["Count"], &["did you mean 'count'"]);
    assert_refused(["3", "count"], &["must come first"]);
    assert_refused(["3", "4"], &["'4'", "one number of disks"]);
    assert_refused(["xyzzy", "4"], &["'xyzzy'", "neither a command nor DISKS"]);
}

#[test]
fn a_quoted_argument_is_escaped_and_cut() {
    assert_refused(["3\u{1b}[2J"], &[r"'3\u{1b}[2J'"]);
    assert_refused(["--\u{7}"], &[r"'--\u{7}'"]);
    assert_refused(["x".repeat(5000)], &[&format!("'{}…'", "x".repeat(100))]);
}
