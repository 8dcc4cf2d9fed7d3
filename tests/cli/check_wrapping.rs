//! `hanoi check` on lines that a program wrapped, with terminal codes or without.

use predicates::str::{contains, starts_with};
use unicode_width::UnicodeWidthChar;

use crate::common::{ABC, assert_judged, check, check_json, judged, list, output, printed};

/// The `text` as a program prints it that learns only at the `width` that a word does not fit.
///
/// It takes back the word that it has begun, if there is one. A wide character ends a word. It also
/// hides and shows the cursor as it goes.
fn wrapped(text: &str, width: usize) -> String {
    let mut printed = String::new();
    let mut column = 0;
    let mut word = String::new();
    for c in text.chars() {
        if column >= width && c != '\n' {
            column = word.chars().count();
            if column > 0 {
                printed += &format!("\x1b[{column}D");
            }
            printed += &format!("\x1b[K\n{word}");
        }
        printed.push(c);
        column = if c == '\n' { 0 } else { column + 1 };
        word.push(c);
        if c.is_whitespace() || c.width() == Some(2) {
            word.clear();
            printed += "\x1b[?25l\x1b[?25h";
        }
    }
    printed
}

#[test]
fn a_wrapped_list_gets_the_verdict_that_it_has_unwrapped() {
    for (args, pattern) in [
        ("3", "#. Move disk % from $ to &\n"),
        ("3", "Lege Scheibe % von $ auf &\n"),
        ("3", "把第%个盘子从$柱子上面移动到&柱子上面\n"),
        ("3", "[%, $, &], "),
        ("3", "$→&, "),
        ("3", "{\n\"the disk\": %, \"from\": \"$\",\n\"to\": \"&\"\n},\n"),
        ("3 --template {from}>{to}", "$>& "),
    ] {
        let right = list(3, pattern, ABC);
        let misaimed = right.replacen('C', "B", 1);
        for width in 12..20 {
            let texts = [wrapped(&right, width), wrapped(&misaimed, width).replace('\n', "\r\n")];
            assert_judged(
                args,
                &[(&texts[0], "optimal 7"), (&texts[1], "illegal 1 larger-on-smaller")],
            );
        }
    }
}

#[test]
fn lines_that_a_search_coloured_stay_apart_whatever_they_end_with() {
    for (pattern, matched) in [("$ &\n", "C"), ("$ & \n", " "), ("$ to & ✓\n", "✓")] {
        let plain = list(3, pattern, ABC);
        let coloured = plain.replace(matched, &format!("\x1b[01;31m\x1b[K{matched}\x1b[m\x1b[K"));
        assert_eq!(check_json(["3"], coloured), check_json(["3"], plain));
    }
}

#[test]
fn other_codes_are_stripped_and_none_hides_a_later_line() {
    let right = output("2");
    assert_judged(
        "2",
        &[
            (&right.replace(" to", "\x1b(B\x1b[m to"), "optimal 3"),
            (&format!("\x1b]0;B to A\x07{right}"), "optimal 3"),
            (&format!("{right}\x1b]\nMove disk 1 from C to A"), "unfinished 4"),
        ],
    );
}

#[test]
fn a_template_passes_over_codes_unless_it_has_its_own() {
    for (disks, verdict) in [("3", "optimal 7"), ("18", "optimal 262143")] {
        let partly_coloured = output(disks).replace("to B", "to \x1b[1mB\x1b[0m");
        assert_eq!(judged([disks, "--template", "{from} to {to}"], partly_coloured), verdict);
        let args = [disks, "--template", "\x1b[32m {from} \x1b[0m {to}"];
        assert_eq!(judged(args, printed(args)), verdict);
    }
}

#[test]
fn a_faulty_paragraph_never_passes_wherever_a_plain_line_end_breaks_it() {
    for pattern in ["$ to &, ", "Move disk % from $ to &. "] {
        let right = list(3, pattern, ABC);
        let length = right.len() / 7;
        for repeated in [0, 3, 6] {
            let faulty = [&right[..(repeated + 1) * length], &right[repeated * length..]].concat();
            for (space, _) in faulty.match_indices(' ') {
                let text = format!("{}\n{}", &faulty[..space], &faulty[space + 1..]);
                assert_eq!(check_json(["3"], text.as_str())["passed"], false, "{text}");
            }
        }
    }
}

#[test]
fn a_joined_line_is_next_to_the_line_below_it() {
    let right = output("2");
    for text in [
        format!("{right}Then C goes on A"),
        format!("Move disk 1 from C to A\n{}", list(2, "[%, $, &], ", ABC)),
        "A to B, A to C, A to\nC, B to C".to_owned(),
    ] {
        assert_judged("2", &[(&text, "unreadable 0"), (&wrapped(&text, 12), "unreadable 0")]);
    }
}

#[test]
fn lines_keep_the_numbers_that_they_have_in_the_file() {
    let text = wrapped("Here is how it goes, step by step:\nA to B\nA to C\nB to C\nB to C", 12);
    let last_line = text.lines().count();
    assert!(last_line > 5, "{text}");
    assert_eq!(check_json(["2"], text)["line"], last_line);
}

#[test]
fn a_wrapped_list_may_be_cut_off() {
    let tuples = list(6, "[%, $, &], ", ABC);
    let cut = wrapped(&tuples[..tuples.len() - 6], 20);
    assert_judged("6", &[(&format!("moves = [{cut}\n\n"), "unfinished 62")]);
}

#[test]
fn a_long_text_with_a_wrapped_line_is_refused() {
    let right = output("18");
    for again in ["Move disk 1 from A to B\x1b[23D\x1b[K\n", "Here it is: \x1b[K\n"] {
        let texts = [(format!("{again}{right}"), 1), (format!("{right}{again}"), 262_144)];
        for args in [&["18"][..], &["18", "--template", "{from} to {to}"]] {
            for (text, line) in texts.clone() {
                let start = format!("unreadable: line {line} ");
                check(args, text).stdout(starts_with(start)).stdout(contains("terminal codes"));
            }
        }
    }
}

#[test]
fn a_line_that_is_too_long_once_it_is_joined_makes_the_text_long() {
    let piece = format!("{}x\x1b[1D\x1b[K\n", " ".repeat(1000));
    let joined = |pieces: usize| format!("A to{} C", piece.repeat(pieces));
    assert_judged("1", &[(&joined(500), "optimal 1"), (&joined(530), "unreadable 0")]);
}
