//! `hanoi check`: what stands around a list gives the right verdict, or a doubt with its own cause.

use predicates::str::{contains, starts_with};

use crate::common::{ABC, assert_judged, check, check_json, list, output, written};

const DIGITS: [&str; 3] = ["1", "2", "3"];

/// The message must start with the line and its cause.
#[track_caller]
fn assert_doubted(disks: &str, text: &str, cause: &str) {
    let result = check_json([disks], text);
    let message = result["error"].as_str().unwrap_or_default();
    assert!(message.starts_with(cause), "{text}\n{result}");
}

#[test]
fn a_heading_is_named_with_what_the_list_comes_to_without_it() {
    check(["3"], format!("Goal: A -> C\n{}", output("3")))
        .code(2)
        .stdout(starts_with("unreadable: line 1 is worded differently from the other moves"))
        .stdout(contains("as read, move 2 is illegal"))
        .stdout(contains("without such lines, the list on lines 2 to 8 is optimal"));
    let faulty = list(3, "$ => &\n", DIGITS).replace("2 => 1", "1 => 2");
    check(["3"], format!("Solving 1 to 3\n{faulty}"))
        .code(2)
        .stdout(contains("without such lines, move 5 is illegal: on line 6"));
}

#[test]
fn a_closing_line_neither_spoils_a_list_nor_finishes_it() {
    let right = list(3, "peg $ to peg &\n", DIGITS);
    let (short, _) = right.trim_end().rsplit_once('\n').unwrap();
    assert_doubted("3", &format!("{right}Finished, 1 to 3"), "line 8 is worded differently");
    assert_doubted("3", &format!("{short}\nFinished, 1 to 3"), "line 7 is worded differently");
}

#[test]
fn debug_lines_and_traces_of_calls_are_not_played() {
    let traced = "enter n=2 1->3\nenter n=1 1->2\n1 to 2\n1 to 3\nenter n=1 2->3\n2 to 3";
    assert_doubted("2", traced, "line 1 is worded differently");
    let debugged = output("3").replace("Move disk 3", "[log] A => B\nMove disk 3");
    assert_doubted("3", &debugged, "line 4 is worded differently");
}

#[test]
fn a_fault_in_a_list_that_is_worded_alike_stands_before_any_last_line() {
    let faulty = list(3, "$ -> &\n", ABC).replace("B -> A", "A -> B");
    for ending in ["", "\n…Process exited", "...Program finished with exit code 0"] {
        assert_judged("3", &[(&format!("{faulty}{ending}"), "illegal 4 empty-peg")]);
    }
    assert_doubted("3", &format!("{faulty}...and so on"), "line 8 has dots that may mean");
}

#[test]
fn a_disks_number_may_stand_apart_from_its_word() {
    let right = list(3, "Ring: % | $ => &\n", ABC);
    let misnamed = right.replace("Ring: 3", "Ring: 2");
    assert_judged("3", &[(&right, "optimal 7"), (&misnamed, "illegal 3 not-on-top")]);
}

#[test]
fn any_mark_with_a_drafts_word_sets_off_a_draft() {
    let right = list(2, "$ -> &\n", ABC);
    let wrong = "A -> C\nA -> C\n";
    for (open, close) in [
        ("◁think▷", "◁/think▷"),
        ("<seed:think>", "</seed:think>"),
        ("<|START_THINKING|>", "<|END_THINKING|>"),
        ("[Begin of my reasoning]", "[End of my reasoning]"),
        ("<extended_thinking>", "</extended_thinking>"),
        (r#"<section id="a" class="scratch work">"#, "</section>"),
        ("<|channel>thought", "<channel|>"),
        ("Thinking...", "...done thinking."),
    ] {
        assert_judged("2", &[(&format!("{open}\n{wrong}{close}\n{right}"), "optimal 3")]);
        assert_doubted("2", &format!("{open}\n{right}{close}\nNo idea."), "no move stands outside");
        let endless = "line 4 starts a model's reasoning that never ends";
        assert_doubted("2", &format!("{right}{open}\n{right}"), endless);
        assert_doubted("2", &format!("\n\n\n{open}\nIt ends at `</think>`.\n{right}"), endless);
    }
}

#[test]
fn moves_between_drafts_leave_no_answer() {
    for (pattern, line) in
        [("[THINK]Hm.[/THINK] $ to &\n", 2), ("<reason>Hm.</reason>\n[%, $, &] ", 3)]
    {
        let cause = format!("line {line} starts a model's reasoning after some moves");
        assert_doubted("2", &list(2, pattern, ABC), &cause);
    }
    let twice = "<think>A to C</think>Wait.<think>A to C</think>A to B, A to C, B to C";
    assert_judged("2", &[(twice, "optimal 3")]);
}

#[test]
fn an_answer_that_fails_at_once_may_continue_the_moves_before_a_draft() {
    for (args, pattern) in [
        ("3", "Move disk % from $ to &\n"),
        ("3", "[%, $, &]\n"),
        ("3", "{\"from\": \"$\", \"to\": \"&\"}\n"),
        ("3 --template {to}<{from}", "&<$\n"),
    ] {
        let right = list(3, pattern, ABC);
        let lines = Vec::from_iter(right.split_inclusive('\n'));
        let [first, second] = [&lines[..4], &lines[4..]].map(<[&str]>::concat);
        let draft = "<think>Half done.</think>\n";
        for opening in ["\n", draft] {
            let done = check(args.split(' '), format!("{opening}{first}{draft}{second}"));
            done.stdout(starts_with("unreadable: line 6 starts a model's reasoning after"));
        }
        assert_judged(args, &[(&format!("{first}{draft}{right}"), "optimal 7")]);
        assert_judged(args, &[(&format!("Well.\n{draft}{first}"), "unfinished 4")]);
        assert_judged(args, &[(&format!("Well.\n{draft}{second}"), "illegal 0 empty-peg")]);
    }
}

#[test]
fn the_text_between_many_drafts_is_read_as_one() {
    let learned = list(3, "<think>Hm.</think>Lege % von $ auf &\n", ABC);
    assert_doubted("3", &format!("{learned}<think>Hm.</think>A to C"), "line 8 starts a model's");
}

#[test]
fn a_field_with_a_drafts_name_is_never_judged() {
    let (right, wrong) = ("A to B, A to C, B to C", "A to C, A to C");
    for message in [
        r#"{"Scratchpad" :  "DRAFT", "text": "ANSWER"}"#,
        r#"{'content': 'ANSWER', 'reasoning': "It's \"DRAFT\""}"#,
        "Message(thinking='DRAFT', content='ANSWER')",
        r#"{"content": "ANSWER", "reasoning_content": "DRAFT, and th"#,
    ] {
        let filled = |draft, answer| message.replace("DRAFT", draft).replace("ANSWER", answer);
        assert_judged("2", &[(&filled(wrong, right), "optimal 3")]);
        assert_doubted("2", &filled(right, "No."), "no move stands outside");
    }
    for part in [r#""thought": true"#, "'thought': True", r#""type":"reasoning.text""#] {
        assert_doubted("2", &format!(r#"{{"text": "{right}", {part}}}"#), "line 1 marks some part");
    }
}

#[test]
fn no_verdict_hangs_on_a_list_under_a_drafts_name() {
    let reasoning = r#""reasoning": ["A to B", "A to C", "B to C"]"#;
    let cause = "line 1 has moves that may be a model's reasoning";
    assert_doubted("2", &format!(r#"{{{reasoning}, "content": "No."}}"#), cause);
    let in_both = format!(r#"{{{reasoning}, "content": ["A to B", "A to C", "B to C"]}}"#);
    assert_doubted("2", &in_both, cause);
    let with_answer = format!(r#"{{{reasoning}, "moves": [[1, 0, 2], [2, 0, 2]]}}"#);
    assert_judged("2", &[(&with_answer, "illegal 1 larger-on-smaller")]);
}

#[test]
fn a_list_that_is_cut_inside_a_tuple_is_judged_without_it_and_cannot_pass() {
    for cut in ["(", "('B", "('B', 'C'", "(\n'B',\n"] {
        assert_judged("2", &[(&format!("('A', 'B'), ('A', 'C'), {cut}"), "unfinished 2")]);
        let too_many = format!("('A', 'B'),\n('A', 'C'),\n('B', 'C'),\n{cut}");
        check(["2"], too_many).code(2).stdout(contains("ends in the middle of a move"));
    }
}

#[test]
fn a_broken_object_or_two_rows_in_one_is_never_dropped() {
    let objects = list(2, "{\n'src': '$',\n'dst': '&'\n}\n", ABC);
    let broken = format!("{objects}{{\nsrc: C,\ndst: A\n}}");
    assert_doubted("2", &broken, "line 13 starts a move that is not valid JSON");
    let table = format!("From;To\n{}", list(2, "$;&\n", ABC));
    assert_doubted("2", &format!("{};C;A", table.trim_end()), "line 4 has enough cells for two");
    assert_doubted("2", "A B\nA C\nB C\nC A C B", "line 4 may be a move");
    assert_doubted("2", "A,B\nA,C\n2,B,C", "line 3 has more or fewer values");
}

#[test]
fn a_numbered_stage_that_cannot_be_a_beginning_is_not_blamed() {
    let stages =
        "Part one\n1) 1 to 3\n2) 1 to 2\nPart two\n1) 2 to 3\n2) 1 to 3\n3) 2 to 1\n4) 2 to 3";
    let text = stages.replacen("2) 1 to 2", "2) 1 to 3", 1);
    assert_doubted("3", &text, "line 5 numbers the steps anew");
}

#[test]
fn a_list_that_reads_better_by_another_convention_is_not_blamed() {
    let size = |disk: u32| if disk == 1 { "smallest" } else { "biggest" }.to_owned();
    let largest = written(4, "The % ring goes from $ to &\n", ABC, size);
    assert_doubted("4", &largest, "line 1 starts a list that gets further if 'the largest'");
    let disk_last = list(4, "$ & %\n", ["0", "1", "2"]);
    assert_doubted("4", &disk_last, "line 1 starts a list that gets further if disks come after");
    let counted = list(3, "Take % ring(s) from $ to &\n", ABC).replace("1 ring(s)", "1 ring");
    assert_doubted("3", &counted.replace("ring(s)", "rings"), "line 2 has text where a move");
}

#[test]
fn a_list_that_a_test_expected_is_no_answer() {
    let log = format!("FAILED\n--- EXPECTED ---\n\n{}--- got ---\nNone", list(3, "$ &\n", DIGITS));
    assert_doubted("3", &log, "line 2 calls the list below it the expected");
}

#[test]
fn a_failing_block_is_doubted_where_the_text_around_it_says_otherwise() {
    let corrected = format!("\\boxed{{A to C, A to C}}\nSorry.\n{}", list(2, "($, &)\n", ABC));
    assert_doubted("2", &corrected, "line 3 starts a right list after a wrong");
    let in_parts = list(2, "Next, moves = [[%, $, &]]\nGood.\n", ABC);
    assert_doubted("2", &in_parts, "line 3 is marked as the answer");
    let without_brackets = format!("Here are the moves:\n{}", list(3, "[%, $, &]\n", ABC));
    assert_doubted("3", &without_brackets, "line 3 has a move after the main list");
}

#[test]
fn a_line_that_ends_like_a_move_is_never_dropped() {
    let behind_prompt = format!("Disks (1 to 10): {}", list(3, "$ &\n", ["0", "1", "2"]));
    assert_doubted("3", &behind_prompt, "line 1 may be a move");
    assert_doubted("4", &list(4, "$ -> &\n", ["orig", "aux", "dest"]), "line 2 may be a move");
    let given = ["3", "--pegs", "T1,T2,T3"];
    let with_stranger = list(3, "$ -> &\n", ["T1", "T2", "T3"]).replacen("T1", "top", 1);
    check(given, with_stranger).code(2).stdout(contains("line 1 may be a move"));
}

#[test]
fn a_list_under_a_drafts_heading_gets_no_verdict() {
    let right = list(3, "$ -> &\n", ABC);
    for heading in ["## Thinking", "**Thought process:**", "💭", "---start_reasoning---"] {
        for moves in [&right, &right.replace("B -> A", "A -> B")] {
            assert_doubted(
                "3",
                &format!("{heading}\n{moves}"),
                "line 1 may be the heading of a model's",
            );
        }
        for answer in ["# Moves", "**Final answer**", "Solution:"] {
            assert_judged("3", &[(&format!("{heading}\nHm.\n{answer}\n{right}"), "optimal 7")]);
        }
    }
}

#[test]
fn only_a_slash_or_an_end_of_its_own_ends_a_draft() {
    for mark in ["[Analysis/Plan]", "<recommended_reasoning>", "[Appendix: analysis]"] {
        let text = format!("{mark}\nA to B, A to C, B to C");
        assert_doubted("2", &text, "line 1 starts a model's reasoning that never ends");
    }
}

#[test]
fn a_reason_for_finishing_is_not_called_a_draft() {
    assert_doubted("2", r#"{"content": "No.", "finish_reason": "stop"}"#, "no move was found");
}

#[test]
fn a_choice_between_moves_is_named() {
    assert_doubted("2", "A to B\nA to C\nB to C or B to A", "line 3 has 'or' between two moves");
}

#[test]
fn a_heading_does_not_make_wrong_letters_of_other_names() {
    let text = format!("Solving from A to C\n{}", list(3, "$ to &\n", ["X", "Y", "Z"]));
    assert_doubted("3", &text, "line 1 is worded differently");
}
