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
