//! What the commands do differently on a terminal.
#![cfg(unix)]

use crate::common::{hanoi, output};
use crate::window::Window;

#[test]
fn a_picture_is_coloured_unless_that_is_switched_off() {
    for (setting, coloured) in
        [("", true), ("NO_COLOR=1", false), ("TERM=dumb", false), ("CLICOLOR=0", false)]
    {
        let mut window = Window::run(&format!("{setting} hanoi show 3 --after 2; echo done"));
        window.see("done");
        assert_eq!(window.has_colour(), coloured, "{setting}");
        assert_eq!(window.screen().contents().trim_end(), output("show 3 --after 2") + "done");
    }
}

#[test]
fn a_long_run_into_a_file_shows_its_progress_and_then_clears_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out").display().to_string();
    // Pausing it makes the run long on any machine, with a small file.
    let mut window = Window::run(&format!(
        "hanoi 22 --format csv > {file} & until [ -s {file} ]; do :; done; \
         kill -STOP $!; sleep 1.2; kill -CONT $!; wait; echo done"
    ));
    window.see("done");
    assert!(window.has_shown("million moves/s") && window.has_shown(" left"));
    assert_eq!(window.screen().contents().trim(), "done");
}

#[test]
fn a_long_run_into_a_pipe_shows_no_progress() {
    let mut window = Window::run("hanoi 18 | (sleep 1.2; wc -l)");
    window.see("262143");
    assert!(!window.has_shown("moves/s"));
}

#[test]
fn a_long_grading_shows_its_progress_and_then_clears_it() {
    let record = r#"echo '{"disks":1,"answer":"A to C"}'"#;
    let script = format!("({record}; sleep 2; {record}) | hanoi grade; echo ended");
    let mut window = Window::run(&script);
    window.see("ended");
    assert!(window.has_shown(" done in "));
    assert!(window.screen().contents().starts_with("disks  answers"));
}

#[test]
fn one_ctrl_d_ends_what_was_typed() {
    for (args, typed, result) in [
        ("check 1", "", "unfinished"),
        ("check 1", "\n", "unfinished"),
        ("check 1", "A to C\n", "optimal"),
        ("check 1 --format csv", "", "unfinished"),
        ("grade", "", "answers"),
    ] {
        let mut window = Window::run(&format!("exec hanoi {args}"));
        window.see("Ctrl-D");
        window.press(&format!("{typed}\x04"));
        window.see(result);
    }
}

#[test]
fn colour_can_be_forced_into_a_pipe_but_never_into_moves_or_json() {
    for (args, coloured) in [("show 3", true), ("show 3 --json", false), ("3", false)] {
        let mut command = hanoi(args.split(' '));
        let done = command.env("CLICOLOR_FORCE", "1").output().unwrap();
        assert_eq!(done.stdout.contains(&0x1b), coloured, "{args}");
    }
}

#[test]
fn a_flood_is_announced_first() {
    for (args, moves) in [("64", "18,446,744,073,709,551,615 moves"), ("show 100 --all", "1.26e30")]
    {
        let mut window = Window::run(&format!("exec hanoi {args}"));
        window.see("`hanoi count`");
        assert!([moves, "Ctrl-C", "--limit"].iter().all(|part| window.has_shown(part)));
        assert!(!window.has_shown("Move disk"));
    }
    let mut window = Window::run("exec hanoi 64 --limit 10_000_000");
    window.see("Move disk");
    assert!(!window.has_shown("Ctrl-C"));
}
