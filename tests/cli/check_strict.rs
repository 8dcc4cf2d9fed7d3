//! `hanoi check --template T --strict`: a judge's exact format.

use predicates::str::starts_with;

use crate::common::{assert_refused, check, judged, printed};

const JUDGE: [&str; 6] = ["2", "--pegs", "1,2,3", "--template", "{from} {to}", "--strict"];

#[test]
fn each_line_is_the_template_and_nothing_else() {
    for list in ["1 2\n1 3\n2 3", "\u{feff}1 2 \r\n\r\n1 3\t\r\n  \r\n2 3\r\n"] {
        assert_eq!(judged(JUDGE, list), "optimal 3");
    }
    for line in
        ["1 3 oops", " 1 3", "1  3", "1\t3", "1 3 2 3", "01 3", "A C", "1 4", "<think>", "3"]
    {
        check(JUDGE, format!("1 2\n{line}\n2 3\n"))
            .code(2)
            .stdout(starts_with("unreadable: line 2 is not in the format"));
    }
    assert_eq!(judged(JUDGE, "1 2\n1 2\noops"), "illegal 1 larger-on-smaller");
    assert_eq!(judged(JUDGE, "1 2\n1 3\n2 3\n3 1"), "unfinished 4");
}

#[test]
fn what_a_template_prints_it_reads_and_a_late_slip_is_found() {
    for template in
        ["{from}-{to} ", "{step}) {disk}: {from} → {to}", "{before} {from}>{to} {after}"]
    {
        let args = ["10", "--template", template, "--strict"];
        let list = printed(&args[..3]);
        assert_eq!(judged(args, list.as_str()), "optimal 1023");

        let mut lines = Vec::from_iter(list.lines().map(String::from));
        lines[999] += "x";
        check(args, lines.join("\n")).code(2).stdout(starts_with("unreadable: line 1000 "));
    }
}

#[test]
fn strict_needs_a_template() {
    assert_refused("check 1 --strict".split(' '), &["--template"]);
    assert_refused("grade --strict".split(' '), &["--template"]);
    assert_refused("check 1 --strict --format csv".split(' '), &["cannot be used with"]);
}

#[test]
fn a_count_line_must_be_the_number_of_the_moves() {
    let judge = [&JUDGE[..], &["--count-line"]].concat();
    for (text, verdict) in [
        ("3\n1 2\n1 3\n2 3\n", "optimal 3"),
        ("\u{feff}\r\n03 \r\n1 2\r\n1 3\r\n2 3\r\n", "optimal 3"),
        ("4\n1 2\n1 3\n2 1\n1 3", "solved 4"),
        ("3\n1 2\n1 3\n2 1\n1 3", "miscounted 4"),
        ("18446744073709551619\n1 2\n1 3\n2 3", "miscounted 3"),
        ("3\n1 2\n1 3", "unfinished 2"),
        ("9\n1 2\n1 2", "illegal 1 larger-on-smaller"),
        ("1 2\n1 3\n2 3", "unreadable 0"),
        ("3.0\n1 2\n1 3\n2 3", "unreadable 0"),
        ("3\n3\n1 2\n1 3\n2 3", "unreadable 0"),
        ("\n", "unreadable 0"),
    ] {
        assert_eq!(judged(&judge, text), verdict, "{text:?}");
    }
    check(&judge, "7\r\n1 2\r\n1 3\r\n2 3\r\n")
        .code(1)
        .stdout("miscounted: line 1 says 7, but the list reaches the goal in 3 moves\n");
    check(&judge, "1 2").code(2).stdout(starts_with("unreadable: line 1 is no whole number"));
}

#[test]
fn what_is_printed_with_a_count_line_is_read_with_and_without_the_option() {
    for (disks, optimal) in [("0", "optimal 0"), ("3", "optimal 7"), ("14", "optimal 16383")] {
        let args = [disks, "--template", "{from} {to}", "--count-line", "--strict"];
        assert_eq!(judged(args, printed(&args[..4])), optimal);
        assert_eq!(judged([disks], printed([disks, "--count-line"])), optimal);
    }
}

#[test]
fn a_count_line_needs_strict() {
    assert_refused(["check", "1", "--count-line", "--template", "{from} {to}"], &["--strict"]);
    assert_refused("check 1 --count-line --format text".split(' '), &["cannot be used with"]);
}
