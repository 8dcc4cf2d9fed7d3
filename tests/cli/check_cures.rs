//! `hanoi check`: an unreadable text gets a line of advice, and following it gives a verdict.

use crate::check_samples::{Sample, samples_in};
use crate::common::{ABC, check, check_json, hanoi, judged, list, output, run, written};

const RIGHT: &str = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n";

fn result(args: &str, text: &str) -> String {
    String::from_utf8(check(args.split(' '), text).get_output().stdout.clone()).unwrap()
}

/// Asserts that `text` is unreadable, and that its result ends with this `advice`.
#[track_caller]
fn assert_advised(args: &str, text: &str, advice: &str) {
    let result = result(args, text);
    let lines = Vec::from_iter(result.lines());
    assert!(lines[0].starts_with("unreadable: "), "{result}");
    assert_eq!(lines[1..], [format!("To get a verdict, {advice}.")], "{result}");
}

/// Asserts the `advice` for a `text`, and the `verdict` for that text `mended` as advised.
#[track_caller]
fn assert_cured(args: &str, text: &str, advice: &str, mended: &str, verdict: &str) {
    assert_advised(args, text, advice);
    assert_eq!(judged(args.split(' '), mended), verdict);
}

#[test]
fn other_text_is_to_be_removed() {
    let advice = "keep only the moves, one to a line and all worded alike";
    // A solver whose base case lacks its `return` makes that move twice.
    let doubled =
        output("3").replace("1 from A to C\n", "1 from A to C\nMove disk 1 from A to C\n");
    let prompted = format!("Enter number of disks: {doubled}");
    assert_cured("3", &prompted, advice, &doubled, "illegal 1 not-on-top");
    let one_more = format!("{RIGHT}Move disk 1 from C to A\n");
    assert_cured("2", &format!("{RIGHT}C/A"), advice, &one_more, "unfinished 4");
}

#[test]
fn reasoning_is_to_be_removed() {
    let advice = "remove the model's reasoning, and keep only its answer";
    assert_cured("2", &format!("{RIGHT}<think>Or else"), advice, RIGHT, "optimal 3");
    assert_cured("2", &format!("<think>{RIGHT}</think>"), advice, "", "unfinished 0");
    let interrupted = RIGHT.replacen('\n', "\n<think>Hm.</think>\n", 1);
    assert_cured("2", &interrupted, advice, RIGHT, "optimal 3");
}

#[test]
fn other_lists_are_to_be_removed() {
    let advice = "keep only the answer, as one list with no other text";
    let wrong = "A to C\nA to C\nB to C\n";
    let retried = format!("{RIGHT}Or rather:\n{wrong}");
    assert_cured("2", &retried, advice, wrong, "illegal 1 larger-on-smaller");
    let in_two = "moves = [[1,0,1],[2,0,2]] + [[1,1,2]]";
    assert_cured("2", in_two, advice, "[[1,0,1],[2,0,2],[1,1,2]]", "optimal 3");
}

#[test]
fn gaps_are_to_be_filled() {
    let advice = "write only the moves, all of them, one to a line and not numbered";
    let plain = "A to B\nA to C\nB to C\n";
    for text in ["A to B\nA to C\n...", "1. A to B\n2. A to C\n4. B to C"] {
        assert_cured("2", text, advice, plain, "optimal 3");
    }
}

#[test]
fn unclear_moves_are_to_be_written_like_the_example_with_the_puzzles_pegs() {
    let advice = "write only the moves, one to a line, each like 'Move disk 1 from X to Z'";
    let mended = list(2, "Move disk % from $ to &\n", ["X", "Y", "Z"]);
    for text in ["Just do it.", "X to Y\nX to Z\nY to Z or Y to X"] {
        assert_cured("2 --pegs X,Y,Z", text, advice, &mended, "optimal 3");
    }
}

#[test]
fn another_convention_is_to_be_replaced_by_ours() {
    let advice = "write each move like 'Move disk 1 from A to C', where disk 1 is the smallest \
                  and the tower starts on A";
    let from_largest = written(3, "[%, $, &]\n", ABC, |disk| (4 - disk).to_string());
    assert_cured("3", &from_largest, advice, &output("3"), "optimal 7");
    assert_cured("3 --any-peg", &output("3 --from C --to A"), advice, &output("3"), "optimal 7");
}

#[test]
fn unknown_pegs_are_to_be_named() {
    let text = list(2, "Move disk % from $ to &\n", ["X", "Y", "Z"]);
    assert_cured("2", &text, "give those options, or call the pegs A, B, C", RIGHT, "optimal 3");
    assert_cured("2 --forbid C-A", &text, "call the pegs A, B, C in the text", RIGHT, "optimal 3");
}

#[test]
fn an_exact_format_is_to_be_kept() {
    let advice = "correct or remove each line that is not in the format";
    assert_cured("2 --format text", &format!("Hello\n{RIGHT}"), advice, RIGHT, "optimal 3");
    let args = "1 --template {from}>{to} --strict --count-line";
    let advice = "put the number of moves alone on the first line";
    assert_cured(args, "A>C", advice, "1\nA>C", "optimal 1");
}

#[test]
fn a_template_is_to_match() {
    let advice = "word --template just as the text words a move";
    assert_advised("1 --template {from}>{to}", "C<A", advice);
    assert_eq!(judged(["1", "--template", "{to}<{from}"], "C<A"), "optimal 1");

    let args = "1 --template {to}<{from}";
    let late = |lines: usize| format!("{}C<A{}", "Hm.\n".repeat(lines), "\n".repeat(200_000));
    let advice = "remove the text before the list, or correct --template";
    assert_cured(args, &late(2000), advice, &late(1999), "optimal 1");
    assert!(result(args, &late(2000)).contains("2,000 lines"));
}

#[test]
fn a_long_text_is_to_be_its_list_alone() {
    let tuples = list(18, "[%, $, &],\n", ABC);
    let tried_twice = format!("[1, A, C],\nNo.\n<answer>\n{tuples}</answer>");
    let advice = "keep only the answer, as one list with no other text";
    assert_cured("18", &tried_twice, advice, &tuples, "optimal 262143");

    let indented = list(16, "{\n  \"from\": \"$\",\n  \"to\": \"&\"\n},\n", ABC);
    let advice = "write only the moves, one to a line, each like 'Move disk 1 from A to C'";
    assert_cured("16", &indented, advice, &output("16"), "optimal 65535");
}

#[test]
fn each_unreadable_sample_gets_advice_in_text_and_one_plain_line_in_json() {
    let samples = samples_in(include_str!("data/doubts.txt"));
    let mut tried = 0;
    for Sample { args, text, .. } in samples.filter(|sample| sample.expected == "unreadable") {
        let result = result(args, text);
        let (headline, advice) = result.split_once('\n').unwrap();
        assert!(
            advice.starts_with("To get a verdict, ") && advice.lines().count() == 1,
            "{result}"
        );
        let error = check_json(args.split(' '), text)["error"].clone();
        assert_eq!(error, headline.strip_prefix("unreadable: ").unwrap());
        assert!(!["draft", "block", "--template"].iter().any(|it| result.contains(it)), "{result}");
        tried += 1;
    }
    assert!(tried > 30, "{tried}");
}

#[test]
fn one_of_several_files_has_its_advice_on_its_line_and_a_missing_file_has_none() {
    let done = run(hanoi(["check", "1", "LICENSE", "nowhere"])).code(2);
    let stdout = String::from_utf8_lossy(&done.get_output().stdout);
    let advised = Vec::from_iter(stdout.lines().map(|line| line.contains("; to get a verdict, ")));
    assert_eq!(advised, [true, false], "{stdout}");
    assert_eq!(result("1 nowhere", "").lines().count(), 1);
}
