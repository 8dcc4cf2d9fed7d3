//! `hanoi check` on lines that a program wrapped with terminal codes.

use predicates::str::{contains, starts_with};

use crate::common::{ABC, assert_judged, check, check_json, list, output};

/// The `text` as a program prints it that learns only at the `width` that a word does not fit.
fn wrapped(text: &str, width: usize) -> String {
    let mut printed = String::new();
    let mut column = 0;
    let mut word = String::new();
    for c in text.chars() {
        if column >= width && !word.is_empty() {
            column = word.chars().count();
            printed += &format!("\x1b[{column}D\x1b[K\n{word}");
        }
        printed.push(c);
        column = if c == '\n' { 0 } else { column + 1 };
        word.push(c);
        if c.is_whitespace() {
            word.clear();
        }
    }
    printed
}

#[test]
fn a_wrapped_list_gets_the_verdict_that_it_has_unwrapped() {
    for (args, pattern) in [
        ("3", "#. Move disk % from $ to &\n"),
        ("3", "Lege Scheibe % von $ auf &\n"),
        ("3", "[%, $, &], "),
        ("3", "$→&, "),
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
    let again = "Move disk 1 from A to B\x1b[23D\x1b[K\n";
    for args in [&["18"][..], &["18", "--template", "{from} to {to}"]] {
        for (text, line) in [(format!("{again}{right}"), 1), (format!("{right}{again}"), 262_144)] {
            let start = format!("unreadable: line {line} ");
            check(args, text).stdout(starts_with(start)).stdout(contains("terminal codes"));
        }
    }
}

#[test]
fn a_line_that_is_too_long_once_it_is_joined_makes_the_text_long() {
    let piece = format!("{}x\x1b[1D\x1b[K\n", " ".repeat(1000));
    let joined = |pieces: usize| format!("A to{} C", piece.repeat(pieces));
    assert_judged("1", &[(&joined(500), "optimal 1"), (&joined(530), "unreadable 0")]);
}
