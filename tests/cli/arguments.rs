//! What every command does with its arguments.

use predicates::boolean::PredicateBooleanExt;
use predicates::str::contains;

use crate::common::{assert_refused, hanoi, output, printed, run};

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
fn a_power_is_exact() {
    for ten in ["1e1", "1E+01", "10^1", "2**3+2", "2^4 - 6", "2^3+2^1", "1^99999999999+9"] {
        assert_eq!(printed(["count", ten]), "1023\n", "{ten}");
    }
    assert_eq!(output("64 --skip 2^63-1 --limit 1e0"), "Move disk 64 from A to C\n");
    assert_eq!(output("1 --limit 9e9999"), output("1 --limit 2^33219"));
    assert_refused(["1", "--limit", "2^33220"], &["at most 10,000 digits"]);
}

#[test]
fn a_comma_that_could_part_two_counts_is_refused() {
    assert_refused(["count", "64,128"], &["64_128", "64 128"]);
    assert_eq!(output("count 1,064"), output("count 1064"));
    assert_eq!(output("count 1,234,567 --summary"), output("count 1234567 --summary"));
    assert_eq!(output("1,128 --limit 1"), "Move disk 1 from A to B\n");
}

#[test]
fn the_moves_point_from_json_to_their_format() {
    assert_refused(["3", "--json"], &["--format jsonl"]);
    assert_refused(["3", "--csv"], &["--format csv"]);
}

#[test]
fn a_bad_number_is_quoted_with_the_cause_and_what_would_work() {
    for (value, cause) in [
        ("2.5", "decimal point"),
        ("1..10", "a range"),
        ("3.txt", "plain digits"),
        ("2,5", "groups of three"),
        ("1000,000", "groups of three"),
        ("-3", "negative"),
        ("1.5e3", "decimal point"),
        ("1e-3", "plain digits"),
        ("2^3-9", "negative"),
        ("2^3-1-1", "plain digits"),
        ("2^2^2", "plain digits"),
        ("1-5", "plain digits"),
        ("2^99999999999999999999", "at most 10,000 digits"),
        ("1e10000", "at most 10,000 digits"),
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
    assert_refused([""; 0], &["Usage: hanoi", "\n  grade ", "hanoi play", "hanoi count 64"]);
    let help = String::from_utf8(hanoi([""; 0]).output().unwrap().stderr).unwrap();
    assert!(help.lines().count() <= 22 && help.lines().all(|line| line.len() < 80), "{help}");
}

#[test]
fn a_mistyped_or_misplaced_command_is_explained() {
    assert_refused(["cuont", "3"], &["'cuont'", "did you mean 'count'"]);
    assert_refused(["Count"], &["did you mean 'count'"]);
    assert_refused(["3", "count"], &["must come first"]);
    assert_refused(["3", "--tree"], &["`hanoi tree 3`"]);
    run(hanoi(["3", "--xyzzy"])).code(2).stderr(contains("-- --").not());
    assert_refused(["3", "4"], &["'4'", "one number of disks"]);
    assert_refused(["xyzzy", "4"], &["'xyzzy'", "neither a command nor DISKS"]);
}

#[test]
fn a_quoted_argument_is_escaped_and_cut() {
    assert_refused(["3\u{1b}[2J"], &[r"'3\u{1b}[2J'"]);
    assert_refused(["--\u{7}"], &[r"'--\u{7}'"]);
    assert_refused(["x".repeat(5000)], &[&format!("'{}…'", "x".repeat(100))]);
}

#[test]
fn bad_pegs_are_refused_with_the_reason() {
    for (pegs, reason) in [
        ("2", "from 3 to 9"),
        ("10", "from 3 to 9"),
        ("abc", "names with commas"),
        ("a,b", "3 to 9 pegs, not 2"),
        ("a,,c", "'' is no name"),
        ("a,b c,d", "'b c' is no name"),
        (&format!("a,b,{}", "x".repeat(33)), "1 to 32"),
        ("a,b,A", "two pegs are called 'A'"),
        ("é,b,E\u{301}", "two pegs"),
        ("straße,b,STRASSE", "two pegs"),
    ] {
        assert_refused(["3", "--pegs", pegs], &["--pegs", reason]);
    }
    assert_eq!(output("count 2 --pegs क्ष,b,c --from क्ष"), "3\n");
    assert_refused(["--pegs", "4", "count", "3"], &["must come first"]);
}

#[test]
fn a_bad_start_is_refused_with_the_reason_by_every_command() {
    for (start, reason) in [
        ("D", "use one of A, B, C"),
        ("[[3,2],[],[]]", "disk 1 is missing"),
        ("[[3,2,1],[2],[]]", "disk 2 is there more than once"),
        ("[[3,2,1],[4],[]]", "no disk 4"),
        ("[[2,1,0],[],[]]", "no disk 0"),
        ("[[3,1,2],[],[]]", "disk 2 lies on the smaller disk 1"),
        ("[[3,2,1],[]]", "3 pegs, not 2"),
        ("[[3,2,1],[],[]", "one list of disk numbers"),
        ("C", "--to A"),
        ("[[],[],[3,2,1]]", "--to A"),
    ] {
        for command in ["", "count", "show"] {
            let args = format!("{command} 3 --from {start}");
            assert_refused(args.split_whitespace(), &["--from", reason]);
        }
    }
}

#[test]
fn a_search_past_its_limit_is_refused() {
    for command in ["", "count", "tree", "show --after 1", "show --all", "check --optimal"] {
        let args = format!("{command} 10 --pegs 9 --from BAAAAAAAAA");
        assert_refused(args.split_whitespace(), &["on 9 pegs", "at most 9 disks", "disk 10"]);
    }
}

#[test]
fn a_bad_rule_is_refused_with_the_reason() {
    for (args, reason) in [
        ("3 --rule spiral", "adjacent"),
        ("3 --rule cyclic --pegs 4", "three pegs, not 4"),
        ("3 --forbid A-C --pegs 4", "three pegs, not 4"),
        ("3 --forbid A-D", "two of A, B, C"),
        ("3 --forbid A-A", "it is no move"),
        ("3 --forbid AC", "as in A-C"),
        ("3 --pegs x,y,z --forbid x-z,x-y", "no way from x to y"),
        ("3 --rule cyclic --forbid B-C", "no way from"),
        ("count 10001 --rule cyclic --summary", "at most 10,000"),
    ] {
        assert_refused(args.split(' '), &[reason]);
    }
}
