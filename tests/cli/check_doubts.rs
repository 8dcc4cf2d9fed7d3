//! `hanoi check`: each kind of text that invites a wrong verdict, in several notations.

use predicates::str::contains;

use crate::common::{ABC, assert_judged, check, check_json, judged, list, written};

const PATTERNS: [&str; 5] =
    ["Move disk % from $ to &\n", "#. $ → &\n", "(%, $, &)\n", "$ &\n", "%: $ -> &\n"];

/// The list with its fourth move aimed at the wrong peg, which makes that move illegal.
fn spoiled(text: &str) -> String {
    let mut lines = Vec::from_iter(text.lines().map(String::from));
    let fourth = lines.len() - 4;
    lines[fourth] = lines[fourth].replace('C', "B");
    lines.join("\n") + "\n"
}

#[track_caller]
fn assert_right_and_spoiled(args: &str, list: &str, frame: impl Fn(&str) -> String) {
    assert_judged(args, &[(&frame(list), "optimal 7")]);
    assert_judged(args, &[(&frame(&spoiled(list)), "illegal 3 larger-on-smaller")]);
}

/// For frames that leave a failure in doubt in some notations.
#[track_caller]
fn assert_only_the_right_list_passes(list: &str, frame: impl Fn(&str) -> String) {
    assert_judged("3", &[(&frame(list), "optimal 7")]);
    let verdict = judged(["3"], frame(&spoiled(list)));
    assert!(["illegal 3 larger-on-smaller", "unreadable 0"].contains(&&*verdict), "{verdict}");
}

#[test]
fn a_draft_of_any_name_is_dropped() {
    let draft = list(3, PATTERNS[0], ABC);
    for (open, close) in [("<think>", "</think>"), ("[THINK]", "[/THINK]"), ("", "</reasoning>")] {
        for pattern in PATTERNS {
            let frame = |answer: &str| format!("{open}\n{draft}{close}\n{answer}");
            assert_right_and_spoiled("3", &list(3, pattern, ABC), frame);
        }
        assert_eq!(judged(["3"], format!("{open}{draft}{close}Done.")), "unreadable 0");
    }
    assert_eq!(judged(["3"], format!("<thinking><answer>{draft}</answer>")), "unreadable 0");
}

#[test]
fn an_outline_is_no_list_but_may_come_before_one() {
    for outline in [
        "1. Move the top 2 disks from A to B.\n2. Move disk 3 from A to C.\n3. Move both from B to C.\n",
        "- Recursively go from A to B\n- Move the largest disk from A to C\n- Recursively go from B to C\n",
        "## Plan\nShift the n-1 discs A -> B.\nThen disc 3: A -> C.\nThen the n-1 discs B -> C.\n",
    ] {
        assert_judged("3", &[(outline, "unreadable 0")]);
        for pattern in PATTERNS {
            let frame = |moves: &str| format!("{outline}\nThe moves:\n{moves}");
            assert_only_the_right_list_passes(&list(3, pattern, ABC), frame);
        }
    }
}

#[test]
fn disks_may_have_letters() {
    let letter = |disk: u32| ["A", "B", "C"][disk as usize - 1].to_owned();
    for (header, pattern) in [
        ("", "#) move ring % from pole $ to pole &\n"),
        ("disk,from,to\n", "%,$,&\n"),
        ("| Disc | Source | Target |\n|-|-|-|\n", "| **%** | $ | & |\n"),
        ("", "{\"disk\": \"%\", \"from\": $, \"to\": &}\n"),
    ] {
        let right = header.to_owned() + &written(3, pattern, ["1", "2", "3"], letter);
        let misnamed = right.replace('C', "B");
        assert_judged("3", &[(&right, "optimal 7"), (&misnamed, "illegal 3 not-on-top")]);
    }
}

#[test]
fn headings_and_notes_that_name_pegs_are_no_moves() {
    for pattern in PATTERNS {
        for heading in ["### Part 2: from B to C\n", "Phase 2 (B → C)\n"] {
            let with_heading = |moves: &str| {
                let lines = Vec::from_iter(moves.split_inclusive('\n'));
                lines[..4].concat() + heading + &lines[4..].concat()
            };
            assert_only_the_right_list_passes(&list(3, pattern, ABC), with_heading);
        }
    }
}

#[test]
fn a_heading_may_announce_the_largest_disks_move() {
    for pattern in [PATTERNS[0], PATTERNS[1], PATTERNS[4]] {
        for heading in [
            "## Step 2: move the largest disk from A to C\n",
            "2. **Move disk 3 from A to C**.\n",
            "Now disk 3 goes from A to C:\n",
        ] {
            let right = list(3, pattern, ABC);
            let lines = Vec::from_iter(right.split_inclusive('\n'));
            let text = lines[..3].concat() + heading + &lines[3..].concat();
            let without_last = text.strip_suffix(lines[6]).unwrap();
            assert_judged("3", &[(&text, "optimal 7"), (without_last, "unfinished 6")]);
            assert_eq!(check_json(["3"], text)["skipped"], 1);
        }
    }
    let twice = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 2 from A to C\n";
    assert_judged("2", &[(twice, "illegal 2 empty-peg")]);
}

#[test]
fn steps_in_two_columns_get_no_verdict() {
    for (pattern, gap) in [("#. $ -> &\n", "    "), ("#) Move disk % from $ to &\n", "\t")] {
        let moves = list(3, pattern, ABC);
        let lines = Vec::from_iter(moves.lines().chain([""]));
        let rows = (0..4).map(|row| format!("{}{gap}{}\n", lines[row], lines[row + 4]));
        assert_judged("3", &[(&String::from_iter(rows), "unreadable 0")]);
    }
}

#[test]
fn a_first_move_behind_a_prompt_belongs_to_the_list() {
    let doubled = "Disks? Mover 1 de A para B\nMover 1 de A para B\nMover 2 de A para C\n\
                   Mover 1 de B para C\nMover 1 de B para C\n";
    check(["2"], doubled).code(2).stdout(contains("as read, move 2 is illegal: on line 2"));
}

#[test]
fn other_numberings_of_the_disks_are_noted_in_every_notation() {
    for (header, pattern) in [
        ("", "Move disk % from $ to &\n"),
        ("", "Disk % to &\n"),
        ("", "[%, $, &]\n"),
        ("", "% $ &\n"),
        ("from,disk,to\n", "$,%,&\n"),
        ("", "Scheibe % von $ nach &\n"),
    ] {
        let numbered = |number: fn(u32) -> u32| {
            header.to_owned() + &written(4, pattern, ABC, |disk| number(disk).to_string())
        };
        check(["4"], numbered(|disk| disk - 1)).code(0).stdout(contains("counts disks from 0"));
        check(["4"], numbered(|disk| 5 - disk))
            .code(2)
            .stdout(contains("right if disks were numbered from the largest"));
    }
}

const WRONG_PAIRS: &str = "1-3 1-2 3-2 1-2 2-1 2-3 1-3";

#[test]
fn a_right_working_does_not_save_a_wrong_final_answer() {
    let working = list(3, "Step #: peg $ -> peg &\n", ["1", "2", "3"]);
    let wrong = WRONG_PAIRS.replace('-', "→").replace(' ', "; ");
    for (ending, verdict) in [
        (format!("<ANSWER>\n{WRONG_PAIRS}\n</ANSWER>"), "illegal 3 larger-on-smaller"),
        (format!(r"So $\boxed{{{wrong}}}$"), "illegal 3 larger-on-smaller"),
        (format!("\nResult = {WRONG_PAIRS}"), "unreadable 0"),
        ("\nMy answer is 1→3; 1→2".to_owned(), "unreadable 0"),
        ("\n1/3\n1/2\n3/2 !\n(1/2)".to_owned(), "unreadable 0"),
    ] {
        assert_judged("3", &[(&format!("{working}{ending}"), verdict)]);
    }
    let block = format!("moves = [{}]\n", list(3, "[%, $, &], ", ["0", "1", "2"]));
    assert_judged("3", &[(&format!("{block}Correction:\n{WRONG_PAIRS}"), "unreadable 0")]);
}

#[test]
fn a_solution_that_stands_only_in_a_draft_is_not_judged() {
    let draft = list(3, "$ &\n", ABC);
    for (open, close) in [
        ("[SCRATCH_PAD]", "[/SCRATCH_PAD]"),
        ("<Thoughts>", "</Thoughts>"),
        ("<reasons>", "</reasons><answer>seven</answer>"),
        ("<|channel|>analysis<|message|>", "<|end|>"),
        ("analysis", "assistantFinal"),
    ] {
        assert_judged("3", &[(&format!("{open}\n{draft}{close} No."), "unreadable 0")]);
    }
}

#[test]
fn no_move_is_dropped_and_no_disk_is_excused() {
    let right = list(3, "Disc %: $ => &\n", ABC);
    assert_judged(
        "3",
        &[
            (&format!("Height? Disc 2: A => C\n{right}"), "unreadable 0"),
            (&format!("{right}Bonus: disc 2: C => B"), "unreadable 0"),
            (&format!("{right}Disc 2: C => B"), "illegal 7 not-on-top"),
            (&list(3, "Sposta il disco 2 da $ a &\n", ABC), "illegal 0 not-on-top"),
            (&list(3, "(2; $; &)\n", ABC), "illegal 0 not-on-top"),
            (&right.replace("Disc 3", "Invalid: disc 3: A => B\nDisc 3"), "optimal 7"),
        ],
    );
}

#[test]
fn wrapping_and_spacing_give_the_right_verdict_or_none() {
    assert_judged(
        "2",
        &[
            ("First disc 1 goes A to B, then A\nto C, and at last B to C.", "unreadable 0"),
            ("[('A', 'B'),\n['A',\n'C'], ['B', 'C']]", "optimal 3"),
            ("답은A→B，A→C，B→C입니다", "optimal 3"),
            ("A-B, A-C, B-C", "optimal 3"),
        ],
    );
    let longer = "disk 1 from rod 3 to rod 1\ndisk 2 from rod 3 to rod 4\ndisk 2 from rod 4 to rod 2\n\
                  disk 1 from rod 1 to rod 2\n";
    assert_judged("2 --pegs 1,2,3,4 --from 3 --to 2", &[(longer, "solved 4")]);
}

#[test]
fn what_may_be_another_attempt_or_one_more_move_leaves_no_verdict() {
    let digits = ["1", "2", "3"];
    let right = list(3, "$ -> &\n", digits);
    assert_judged(
        "3",
        &[
            (&format!("1 -> 3\n1 -> 3\n\n{right}"), "unreadable 0"),
            (&right.replacen("3 -> 2\n", "3 -> 2\n[3, 1, 2]\n", 1), "unreadable 0"),
            (&format!("{right}disk,from,to\n3,1,3\n"), "unreadable 0"),
            (&format!("from,to,note\n{}", list(3, "$,&,\"\n", digits)), "unreadable 0"),
            (&list(3, "Move disk % from $ to &\n", ["BEG", "AUX", "END"]), "unreadable 0"),
            (&list(3, "Move disk % to &\n", ["0", "1", "2"]), "unreadable 0"),
        ],
    );
    assert_judged("2", &[("1 2\n1 3\n2 3\nNo:\nshift(A, C);\nshift(B, C);", "unreadable 0")]);
}
