//! `hanoi check`: an unreadable text gets a line of advice, and following it gives a verdict.
//!
//! Each test makes the mended text from the refused one, by doing what the advice says.

use predicates::str::contains;
use serde_json::json;

use crate::check_samples::{Sample, samples_in};
use crate::common::{ABC, check, check_json, grade, hanoi, judged, list, output, run, written};

const RIGHT: &str = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n";
const LIKE_OURS: &str = "each like 'Move disk 1 from A to C'";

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

/// Asserts the `advice` for a `text`, and the `verdict` for what `mend` makes of that text.
#[track_caller]
fn assert_cured(args: &str, text: &str, advice: &str, mend: fn(&str) -> String, verdict: &str) {
    assert_advised(args, text, advice);
    assert_eq!(judged(args.split(' '), mend(text)), verdict);
}

/// The text with each line as `rewrite` gives it, and without those for which it gives nothing.
fn each_line(text: &str, rewrite: impl Fn(&str) -> Option<String>) -> String {
    text.lines().filter_map(rewrite).map(|line| line + "\n").collect()
}

/// Keeps of each line what starts with "Move", and drops the lines that have no such part.
fn only_moves(text: &str) -> String {
    each_line(text, |line| Some(line[line.find("Move")?..].to_owned()))
}

/// Rewrites each line that has a disk and two pegs in the words of the advice's example.
fn like_the_example(text: &str) -> String {
    each_line(text, |line| {
        let words = line.split(|c: char| !c.is_alphanumeric());
        let is_value = |word: &&str| word.len() == 1 || word.parse::<u32>().is_ok();
        let [disk, from, to, ..] = Vec::from_iter(words.filter(is_value))[..] else { return None };
        Some(format!("Move disk {disk} from {from} to {to}"))
    })
}

fn between<'t>(text: &'t str, opening: &str, closing: &str) -> &'t str {
    let (_, onwards) = text.split_once(opening).unwrap();
    onwards.split(closing).next().unwrap()
}

#[test]
fn other_text_is_to_be_removed() {
    let advice = "keep only the moves, one to a line and all worded alike";
    // A solver whose base case lacks its `return` makes that move twice.
    let doubled =
        output("3").replace("1 from A to C\n", "1 from A to C\nMove disk 1 from A to C\n");
    let prompted = format!("Enter number of disks: {doubled}");
    assert_cured("3", &prompted, advice, only_moves, "illegal 1 not-on-top");
    let reword = |text: &str| text.replace("C/A", "Move disk 1 from C to A");
    assert_cured("2", &format!("{RIGHT}C/A"), advice, reword, "unfinished 4");
}

#[test]
fn reasoning_is_to_be_removed() {
    let advice = "remove the model's reasoning, and keep only its answer";
    let remove = |text: &str| {
        let reasoning = format!("<think>{}", between(text, "<think>", "</think>"));
        text.replace(&reasoning, "").replace("</think>", "")
    };
    assert_cured("2", &format!("{RIGHT}<think>Or else"), advice, remove, "optimal 3");
    assert_cured("2", &format!("<think>{RIGHT}</think>"), advice, remove, "unfinished 0");
    let interrupted = RIGHT.replacen('\n', "\n<think>Hm.</think>\n", 1);
    assert_cured("2", &interrupted, advice, remove, "optimal 3");
}

#[test]
fn other_lists_are_to_be_removed() {
    let advice = "keep only the answer, as one list with no other text";
    let retried = format!("{RIGHT}Or rather:\nA to C\nA to C\nB to C\n");
    let keep_last = |text: &str| text.rsplit(":\n").next().unwrap().to_owned();
    assert_cured("2", &retried, advice, keep_last, "illegal 1 larger-on-smaller");
    let join = |text: &str| text.replace("moves = ", "").replace("] + [", ",");
    assert_cured("2", "moves = [[1,0,1],[2,0,2]] + [[1,1,2]]", advice, join, "optimal 3");
}

#[test]
fn gaps_are_to_be_filled() {
    let advice = "write only the moves, all of them, one to a line and not numbered";
    let fill = |text: &str| text.replace("...", "B to C");
    assert_cured("2", "A to B\nA to C\n...", advice, fill, "optimal 3");
    let unnumber = |text: &str| each_line(text, |line| Some(line.split_once(". ")?.1.to_owned()));
    assert_cured("2", "1. A to B\n2. A to C\n4. B to C", advice, unnumber, "optimal 3");
}

#[test]
fn unclear_moves_are_to_be_written_like_the_example_with_the_puzzles_pegs() {
    let args = "2 --pegs X,Y,Z";
    let advice = "write only the moves, one to a line, each like 'Move disk 1 from X to Z'";
    for (text, verdict) in [
        ("Ring 1 leaves X for Y.\nThen ring 2 goes off X and lands on Z.", "unfinished 2"),
        ("disk 1: X to Y\ndisk 2: X to Z\ndisk 1: Y to X or Y to Z", "unfinished 3"),
    ] {
        assert_cured(args, text, advice, like_the_example, verdict);
    }
}

#[test]
fn a_broken_move_is_to_be_joined() {
    let advice = format!("write only the moves, one to a line, {LIKE_OURS}");
    let broken = "Move disk 1 from A to B. Move disk 2 from A to C. Move disk 2 from A to\n\
                  C. Move disk 1 from B to C.";
    let one_to_a_line = |text: &str| text.replace('\n', " ").replace(". ", "\n");
    assert_cured("2", broken, &advice, one_to_a_line, "illegal 2 empty-peg");
}

#[test]
fn placeholders_are_to_be_filled_in() {
    let advice = "check what the program prints, with the values filled in";
    let fill = |text: &str| {
        let values = [("{n}", "2"), ("{a}", "A"), ("{c}", "C"), ("%d", "2"), ("disk n", "disk 2")];
        values.iter().fold(text.to_owned(), |text, (name, value)| text.replace(name, value))
    };
    for unfilled in ["disk {n} from {a} to {c}", "disk %d from A to C", "disk n from A to C"] {
        let text = RIGHT.replace("disk 2 from A to C", unfilled);
        assert_cured("2", &text, advice, fill, "optimal 3");
        let result = result("2", &text);
        assert!(result.starts_with("unreadable: line 2 ") && result.contains(unfilled), "{result}");
        assert!(!result.contains("no disk"), "{result}");
    }
}

#[test]
fn another_convention_is_to_be_replaced_by_ours() {
    let advice = "write each move like 'Move disk 1 from A to C', where disk 1 is the smallest \
                  and the tower starts on A";
    let from_largest = written(3, "[%, $, &]\n", ABC, |disk| (4 - disk).to_string());
    let renumber = |text: &str| like_the_example(&swapped(text, '1', '3'));
    assert_cured("3", &from_largest, advice, renumber, "optimal 7");
    let start_on_a = |text: &str| swapped(text, 'A', 'C');
    assert_cured("3 --any-peg", &output("3 --from C --to A"), advice, start_on_a, "optimal 7");
}

fn swapped(text: &str, one: char, other: char) -> String {
    let swap = |c| match c {
        _ if c == one => other,
        _ if c == other => one,
        _ => c,
    };
    text.chars().map(swap).collect()
}

#[test]
fn unknown_pegs_are_to_be_named() {
    let text = list(2, "Move disk % from $ to &\n", ["X", "Y", "Z"]);
    let rename = |text: &str| text.replace('X', "A").replace('Y', "B").replace('Z', "C");
    let advice = "call the pegs A, B, C in the text";
    assert_cured("2 --forbid C-A", &text, advice, rename, "optimal 3");
    let with_offer =
        format!("\nTo get a verdict, {advice}, or if this is their order, add --pegs X,Y,Z\n");
    assert!(result("2", &text).ends_with(&with_offer));
}

#[test]
fn the_line_with_other_names_is_quoted_and_is_to_get_those_of_the_rest() {
    let advice = "call each peg by the same name in every move";
    let rename =
        |text: &str| text.replace("source", "A").replace("spare", "B").replace("target", "C");
    for (args, disks, verdict) in [("2", 2, "optimal 3"), ("3 --any-peg", 3, "optimal 7")] {
        let pattern = "Move disk % from $ to &\n";
        let by_role = list(disks, pattern, ["source", "spare", "target"]);
        let by_letter = list(disks, pattern, ABC);
        for (at, odd) in by_role.lines().enumerate() {
            let mut lines = Vec::from_iter(by_letter.lines());
            lines[at] = odd;
            let text = lines.join("\n");
            assert_cured(args, &text, advice, rename, verdict);
            let result = result(args, &text);
            assert!(result.starts_with(&format!("unreadable: line {} ", at + 1)), "{result}");
            assert!(result.contains(odd), "{result}");
        }
    }
}

#[test]
fn a_results_file_is_to_be_graded() {
    let records = format!("{}\n", json!({"disks": 2, "answer": RIGHT})).repeat(2);
    assert_advised("2", &records, "give the file to `hanoi grade`, which referees each");
    grade("", records).success().stdout(contains("100.0%"));
}

#[test]
fn an_exact_format_is_to_be_kept() {
    let advice = "write only the moves, each line like 'Move disk 1 from A to C'";
    let text = format!("Hello\n{}", list(2, "disk %: $ -> &\n", ABC));
    assert_cured("2 --format text", &text, advice, like_the_example, "optimal 3");
    let args = "1 --template {from}>{to} --strict --count-line";
    let advice = "put the number of moves alone on the first line";
    let count = |text: &str| format!("{}\n{text}", text.lines().count());
    assert_cured(args, "A>B\nB>C", advice, count, "solved 2");
}

#[test]
fn a_template_is_to_match() {
    let advice = "word --template just as the text words a move";
    assert_advised("1 --template {from}>{to}", "C<A", advice);
    assert_eq!(judged(["1", "--template", "{to}<{from}"], "C<A"), "optimal 1");

    let args = "1 --template {to}<{from}";
    let late = |lines: usize| format!("{}C<A{}", "Hm.\n".repeat(lines), "\n".repeat(200_000));
    let advice = "remove the text before the list, or correct --template";
    assert_cured(args, &late(2000), advice, |text| text.replace("Hm.\n", ""), "optimal 1");
    assert!(result(args, &late(2000)).contains("2,000 lines"));
    assert_eq!(judged(args.split(' '), late(1999)), "optimal 1");
}

#[test]
fn a_long_text_is_to_be_its_list_alone() {
    let advice = format!("keep the list alone, one move to a line, {LIKE_OURS}");
    let tuples = list(18, "[%, $, &],\n", ABC);
    let tried_twice = format!("[1, A, C],\nNo.\n<answer>\n{tuples}</answer>");
    let keep_answer = |text: &str| like_the_example(between(text, "<answer>", "</answer>"));
    assert_cured("18", &tried_twice, &advice, keep_answer, "optimal 262143");

    let indented = list(16, "{\n  \"disk\": %,\n  \"from\": \"$\",\n  \"to\": \"&\"\n},\n", ABC);
    let join = |text: &str| like_the_example(&text.replace('\n', "").replace("},", "\n"));
    assert_cured("16", &indented, &advice, join, "optimal 65535");
}

#[test]
fn each_unreadable_sample_gets_its_advice_once_in_every_form() {
    let samples = samples_in(include_str!("data/doubts.txt"));
    let mut tried = 0;
    for Sample { args, text, .. } in samples.filter(|sample| sample.expected == "unreadable") {
        let result = result(args, text);
        let [headline, last_line] = Vec::from_iter(result.lines())[..] else { panic!("{result}") };
        let error = headline.strip_prefix("unreadable: ").unwrap();
        let advice = last_line.strip_prefix("To get a verdict, ").unwrap().trim_end_matches('.');
        let comment = format!("{error}; to get a verdict, {advice}");
        let fields = check_json(args.split(' '), text);
        assert_eq!([&fields["error"], &fields["comment"]], [error, &comment]);
        let row = self::result(&format!("{args} --csv"), text);
        assert!(row.ends_with(&format!("; to get a verdict, {advice}\"\n")), "{row}");
        assert!(!["draft", "block", "--template"].iter().any(|it| result.contains(it)), "{result}");
        assert!(!error.contains("--pegs"), "{result}");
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
