//! `hanoi check`: what it reads as a move, and what it does not.

use crate::common::{
    assert_judged, assert_refused, check, check_json, judged, list, oracle, output, printed, seeded,
};
use predicates::str::contains;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::Value;

#[test]
fn every_sample_wording_is_read_right_and_with_any_move_spoiled() {
    let wordings: Vec<Value> = serde_json::from_str(include_str!("data/wordings.json")).unwrap();
    for wording in wordings {
        let text = |key: &str, default| wording[key].as_str().unwrap_or(default);
        let options = wording["options"].as_array().into_iter().flatten();
        let args = Vec::from_iter(["3"].into_iter().chain(options.flat_map(Value::as_str)));
        for spoiled in 0..=7 {
            let line = |(step, (disk, from, to)): (usize, (u32, usize, usize))| {
                let peg = |index: usize| wording["pegs"][index].as_str().unwrap();
                (text("line", "").replace("{k}", &step.to_string()))
                    .replace("{d}", &disk.to_string())
                    .replace("{f}", peg(from))
                    .replace("{t}", peg(if step == spoiled { from } else { to }))
            };
            let lines = Vec::from_iter((1..).zip(oracle::textbook(3)).map(line));
            let input = [text("before", ""), &lines.join(text("between", "\n")), text("after", "")];
            let expected = match spoiled {
                0 => "optimal 7".to_owned(),
                // The last block may then be only a part.
                1..=4 if text("before", "").starts_with("First try") => "unreadable 0".to_owned(),
                // That line is worded unlike the rest, so it may be a heading.
                1 if text("before", "").ends_with(": ") => "unreadable 0".to_owned(),
                step => format!("illegal {} same-peg", step - 1),
            };
            assert_eq!(judged(&args, input.concat()), expected, "{wording}");
        }
    }
}

#[test]
fn everything_that_hanoi_prints_reads_back_as_optimal() {
    let puzzles = [
        "0",
        "11",
        "7 --pegs 9",
        "3 --from [[2,1],[],[3]] --to [[3],[1],[2]]",
        "4 --pegs 3,2,1,0 --from 1 --to 3",
        "4 --pegs from,to,disk",
        "4 --pegs the,peg,Move",
        "4 --pegs 1,10,p1",
        "4 --pegs 左,中,e\u{301}",
        "4 --pegs a,ab,abc",
        "4 --pegs Step,discs,m",
    ];
    let formats = ["--format=text", "--format=csv", "--format=jsonl"];
    let templates = [
        r"--template=-{to}\t{{{disk}}} {from} ({to}) ",
        "--template=从{from}到{to}。",
        "--template={from} {to}",
    ];
    for puzzle in puzzles {
        let optimal = format!("optimal {}", output(&format!("count {puzzle}")).trim_end());
        for style in formats.iter().chain(&templates) {
            let args = || puzzle.split(' ').chain([*style]);
            assert_eq!(judged(args(), printed(args())), optimal, "{puzzle} {style}");
            if formats.contains(style) {
                assert_eq!(judged(puzzle.split(' '), printed(args())), optimal, "{puzzle} {style}");
            }
        }
    }
}

#[test]
fn files_are_read_as_they_are_really_saved() {
    for clean in [output("3"), output("3 --format csv"), output("3 --format jsonl")] {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{}", clean.replace('\n', "\r\n"))
                .encode_utf16()
                .flat_map(bytes)
                .collect()
        };
        let variants: [Vec<u8>; 11] = [
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            clean.replace('\n', " \n\n\t").into(),
            clean.trim_end().into(),
            clean.to_uppercase().into(),
            clean.to_lowercase().into(),
            clean.replace(' ', "\u{a0} ").replace(',', " , ").into(),
            format!("\u{feff}{clean}").into(),
            [b"T\xfcrme von Hanoi\n", clean.as_bytes()].concat(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for variant in variants {
            let result = check_json(["3"], variant.clone());
            assert!(result["verdict"] == "optimal" && result["skipped"] == 0, "{variant:?}");
        }
    }
}

#[test]
fn one_move_is_read_in_many_wordings() {
    let wordings = [
        "Move disk 1 from Peg 1 to Peg 3.",
        "- **Disk #1**: `A` → `C`",
        "from the left post to the right post",
        "2) 'A' ==> 'C'",
        "Step 2 from A to C",
        "(2) from A to C",
        "PegA to PegC",
        "peg_1 to peg_3",
        r"$A \rightarrow C$",
        "\u{1b}[1;32mA\u{1b}[0m to \u{1b}[31mC",
        "A -> C (disk 1)",
        "A -> C   A: B: C: 1",
        "Move disk 1 from A to C: done",
        "`[(\"A\", \"C\")]`. // it's all",
        "\"1\",\"A\",\"C\",,",
        r#"  {"to": 2, "step": 5, "From": 0},"#,
        "disk 0 from 0 to 2",
    ];
    assert_judged("1", &wordings.map(|wording| (wording, "optimal 1")));
    let unknown = [
        "Move 2: A ➡️ C",
        "Move disk [1] from [A] to [C]",
        "1 -> A -> C",
        "{1, 3},",
        "1\tleft\tright",
    ];
    assert_judged("1", &unknown.map(|wording| (wording, "unreadable 0")));
}

#[test]
fn a_named_disk_is_checked() {
    let wordings = [
        "ring 2: A -> C",
        "2 from A to C\n2 from A to B",
        "A -> C (disk 2)",
        "2,A,C\n2,A,B",
        r#"{"disk":2,"from":"A","to":"C"}"#,
    ];
    assert_judged("2", &wordings.map(|wording| (wording, "illegal 0 not-on-top")));
    assert_judged(
        "2",
        &[
            ("0,A,B\n1,A,C\n0,B,C", "optimal 3"),
            ("0,A,B\n2,A,C", "illegal 1 not-on-top"),
            ("1,A,B\n0,B,C", "illegal 1 not-on-top"),
            ("from 1 to 2 from 1 to 3 from 2 to 3", "optimal 3"),
            ("A->B (disk 1)\nA->C (disk 2)\nB->C (disk 1)", "optimal 3"),
            ("A to B, disk 2 from A to C, B to C onto disk 2", "optimal 3"),
            ("1: A->B 2: A->C 3: B->C", "optimal 3"),
        ],
    );
}

#[test]
fn titles_prompts_and_prose_are_no_moves() {
    for before in [
        "Move 2 disks from 1 to 3\n",
        "Any height from 1 to 20\n",
        "Move the tower from 1 to 3:\n",
        "**From 1 to 3 using 2:**\n",
        "Height (from 1 to 8): ",
        "Shall I go from 1 to 3 now? Yes.\n",
        "How many disks? ",
        "[[2,1],[],[]] -> [[],[],[2,1]]\n",
    ] {
        assert_judged("2", &[(&format!("{before}1 -> 2\n1 -> 3\n2 -> 3"), "optimal 3")]);
    }
    assert_judged(
        "1",
        &[
            ("A to C\nC to C:", "unreadable 0"),
            ("It took 0.1 to 2.5 ms\n1 -> 3", "unreadable 0"),
            ("[[3, 2, 1], [], []]", "unreadable 0"),
            ("from peg 1 [3] to peg 3 [2]", "unreadable 0"),
        ],
    );
}

#[test]
fn pegs_are_never_guessed() {
    for (args, input) in [
        ("1", "A to D"),
        ("1", "0 to 3"),
        ("1 --from B", "2 to 3"),
        ("1 --pegs 4", "left to right"),
        ("1 --pegs S,H,D", "A to C"),
        ("1 --pegs src,aux,dst", "1 to 3"),
        ("1", "X to Z"),
    ] {
        assert_judged(args, &[(input, "unreadable 0")]);
    }
    // One stray link does not outweigh one move.
    assert_judged("2", &[("S to D\n1 to 2", "unreadable 0")]);
    assert_judged(
        "1 --pegs S,H,D",
        &[("s to h, H to X", "illegal 1 no-such-peg"), ("S to D, 1 to 2", "unreadable 0")],
    );
    assert_judged(
        "1 --pegs 1,2,3 --from 2",
        &[("2 to 3", "optimal 1"), ("2 to 1, 1 to 0", "illegal 1 no-such-peg")],
    );
}

#[test]
fn only_the_last_answer_block_with_a_move_is_judged() {
    assert_judged(
        "1",
        &[
            ("moves = [[1,0,1]] no: MOVES=[[1,0,2]] so 0 to 1", "optimal 1"),
            ("moves = [[1,0,2]]\nFormat: moves = [[disk, from, to], ...]", "optimal 1"),
            ("moves = [[1,0,1],\nno, wait\nfinal_moves =\n[\n [\n 1,\n 0,\n 2\n ]\n]", "optimal 1"),
            ("moves = [\n# not [1,0,1]]\n(1,0,2) // (1,2,0)\n", "optimal 1"),
            ("moves = [\n[1,0,2]\n]\n[1,0,2]\n", "optimal 1"),
            ("moves = [\"A->C\"]", "optimal 1"),
            (
                "A to B <answer>A to B</answer> <ANSWER>1 3</ANSWER> C to A <answer></answer>",
                "optimal 1",
            ),
            ("In <answer> tags. Draft: A to B\n<answer>\nA to C", "optimal 1"),
            ("<answer>A to B, or moves = [[1,0,2]]</answer>", "optimal 1"),
            ("moves = [[1,0,1]] <answer>A to C</answer>", "optimal 1"),
            ("Moves\n=====\n[[1,0,1]]\n[[1,1,2]]", "solved 2"),
            ("moves = [[1,0,0], [1,2,-1]]", "illegal 0 same-peg"),
        ],
    );
}

#[test]
fn a_block_is_abridged_if_it_fails_after_an_ellipsis() {
    assert_judged(
        "2",
        &[
            ("moves = [[1,0,1], ..., [1,1,1]]", "abridged 1"),
            ("moves = [[1,0,1], # and so on…\n]", "abridged 1"),
            ("<answer>A to B ... B to B</answer>", "abridged 1"),
            ("moves = [[1,0,1], [1,1,1],\n...]", "unreadable 0"),
            ("<answer>A to B, B to B\n...</answer>", "unreadable 0"),
            ("So... moves = [[1,0,1]] ...", "unfinished 1"),
            ("A to B\n...\n", "unreadable 0"),
            ("moves = [[1,0,1], ... [2,0,2], [1,1,2]]", "optimal 3"),
        ],
    );
}

#[test]
fn only_text_between_moves_counts_as_skipped() {
    for (input, skipped) in [
        ("Title\n1. A to B\n\nnow\nthe big one\n2. A to C\n3. B to C\nTotal", 2),
        ("moves = [\n[1,\n0,\n1],\n[\n2, 0, 2\n]\n]", 0),
        ("moves = [\n[1,0,1],\n# next\n[2,0,2]]", 0),
    ] {
        assert_eq!(check_json(["2"], input)["skipped"], skipped, "{input:?}");
    }
}

#[test]
fn a_format_is_strict() {
    assert_judged(
        "1 --format text",
        &[
            ("\u{feff}Move disk 1 from A to C\r\n \r\n", "optimal 1"),
            ("Move disk 1 from A to A\njunk", "illegal 0 same-peg"),
            ("Move disk 1 from A to C\njunk", "unreadable 0"),
            ("Move disk 1 from A to C.", "unreadable 0"),
            ("move disk 1 from A to C", "unreadable 0"),
            ("Move disk 01 from A to C", "unreadable 0"),
            ("Move disk 1 from 1 to 3", "unreadable 0"),
            ("disk,from,to", "unreadable 0"),
        ],
    );
}

#[test]
fn a_template_reads_any_other_wording() {
    let read = |input| judged(["2", "--template", "{from} a {to}"], input);
    assert_eq!(read("de 1 a 2, DE 1  A 3; de 2 a 3"), "optimal 3");
    assert_eq!(read("va a B, A a Bueno, 11 a 2, 1 a 22, A to B"), "unreadable 0");
    assert_judged("1 --template [{disk},{from},{to}]", &[("x [ 1, left, RIGHT ]", "optimal 1")]);
    assert_judged("1 --template {from}>{to}:{from}", &[("A>B:C A>C:A", "optimal 1")]);
    assert_refused(["check", "2", "--template", "{from}"], &["both {from} and {to}"]);
    assert_refused(["check", "2", "--template", "{from}{to}"], &["between any two fields"]);
}

#[test]
fn a_spreadsheets_error_is_no_disk() {
    assert_judged("2", &[("disk,from,to\n1,A,B\n#DIV/0!,A,C\n1,B,C", "unreadable 0")]);
}

#[test]
fn a_template_finds_moves_that_run_together() {
    let args = ["3", "--template", "Move disk {disk} from {from} to {to}"];
    assert_eq!(judged(args, output("3").replace('\n', "")), "optimal 7");
}

#[test]
fn the_end_of_a_draft_is_seen_in_a_long_list_that_has_failed() {
    let draft = "Move disk 1 from A to B\n".repeat(2000);
    let text = format!("{draft}so much for </think> that\n{}", output("3"));
    assert_eq!(judged(["3"], text), "optimal 7");
}

#[test]
fn records_with_sentences_under_any_key_are_a_results_file() {
    let record = "{\"text\": \"A to B, A to C, B to C\"}\n";
    check(["2"], record.repeat(2)).code(2).stdout(contains("`hanoi grade`"));
}

#[test]
fn a_cell_may_give_a_size_and_a_template_matches_any_script_in_any_case() {
    assert_judged("2", &[("disk,from,to\nsmall,A,B\nsmall disk,A,C", "illegal 1 not-on-top")]);
    assert_eq!(judged(["1", "--template", "с {from} на {to}"], "С A НА C"), "optimal 1");
}

#[test]
fn a_learned_wording_does_not_hide_a_wrong_disk() {
    let wording = "Move the smallest disk from {from} to {to}";
    let moves = printed(["3", "--pegs", "X,Y,Z", "--template", wording]);
    assert_judged("3 --any-peg", &[(&moves, "illegal 1 not-on-top")]);
}

#[test]
fn given_names_may_have_digits_in_every_notation() {
    for template in
        ["{from} -> {to}", "({from}, {to})", "von {from} nach {to}", "{disk}|{from}|{to}"]
    {
        let list = printed(["3", "--pegs", "P1,P2,P10", "--template", template]);
        for text in [list.clone(), format!("disk|from|to\n{list}")] {
            assert_eq!(judged(["3", "--pegs", "p1,p2,p10"], text), "optimal 7", "{template}");
        }
    }
}

#[test]
fn a_name_is_the_same_in_the_moves_as_in_the_options() {
    for (given, typed) in [
        ("kırmızı", "KIRMIZI"),
        ("straße", "STRASSE"),
        ("STRASSE", "straße"),
        ("café", "CAFE\u{301}"),
        ("cafe\u{301}", "CAFÉ"),
        ("οδός", "ΟΔΌΣ"),
        ("kırmızı1", "KIRMIZI1"),
    ] {
        let pegs = format!("{given},mid,top");
        assert_eq!(printed(["count", "3", "--pegs", &pegs, "--from", typed]), "7\n");
        let judge =
            |more: &[&str], text: String| judged([&["3", "--pegs", &pegs], more].concat(), text);
        let moves = |pattern| list(3, pattern, [typed, "mid", "top"]);
        for (header, pattern) in [
            ("", "Move disk % from $ to &\n"),
            ("", "(%, $, &)\n"),
            ("", "$ &\n"),
            ("", "von $ nach &\n"),
            ("", "{\"from\": \"$\", \"to\": \"&\"}\n"),
            ("from,to\n", "$,&\n"),
        ] {
            assert_eq!(
                judge(&[], header.to_owned() + &moves(pattern)),
                "optimal 7",
                "{typed} {pattern}"
            );
        }
        assert_eq!(judge(&["--template", "{from}>{to}"], moves("$>&\n")), "optimal 7", "{typed}");
    }
}

/// Names that mean something else to one of the notations.
const AWKWARD_NAMES: [&str; 24] = [
    "b",
    "D",
    "null",
    "NaN",
    "from",
    "to",
    "disk",
    "Move",
    "moves",
    "step",
    "not",
    "tower",
    "left",
    "small",
    "0",
    "1",
    "10",
    "007",
    "1e5",
    "P1",
    "assistantfinal",
    "左",
    "e\u{301}",
    "बीच",
];

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn whatever_hanoi_prints_is_optimal(
        disks in 0..5u32,
        names in subsequence(&AWKWARD_NAMES, 3..=5).prop_shuffle(),
        format in select(&["text", "csv", "jsonl"]),
        is_traced: bool,
        start in prop::option::of(prop::collection::vec(0..3usize, 4)),
        rule in select(&["classic", "classic", "cyclic", "adjacent"]),
    ) {
        let rule = if names.len() == 3 { rule } else { "classic" };
        let mut puzzle = format!("{disks} --pegs {} --rule {rule}", names.join(","));
        if let Some(start) = start {
            let position = oracle::json(&start[..disks as usize].to_vec(), names.len());
            puzzle += &format!(" --from {position} --to {}", names[2]);
        }
        let trace = if is_traced { " --trace" } else { "" };
        let list = output(&format!("{puzzle} --format {format}{trace}"));
        let count = output(&format!("count {puzzle}"));
        prop_assert_eq!(judged(puzzle.split(' '), list), format!("optimal {}", count.trim_end()));
    }
}
