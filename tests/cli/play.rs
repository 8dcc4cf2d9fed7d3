//! `hanoi play`, in a real pseudo-terminal.
#![cfg(unix)]

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;
use vt100::MouseProtocolMode;

use crate::common::{assert_refused, output};
use crate::window::Window;

fn game(args: &str, no_color: &str) -> Window {
    let mut window = Window::run(&format!("set -f; NO_COLOR={no_color} exec hanoi {args}"));
    window.see("q quit");
    window
}

#[test]
fn a_game_is_won_by_keys_and_the_terminal_is_restored() {
    let mut window = game("play", "");
    assert!(window.screen().alternate_screen() && window.has_colour());
    window.press("acac");
    window.see("disk 2 cannot go on the smaller disk 1");
    // By name, by place, and last by arrows with space and enter.
    window.press("ABcb1321bc\x1b[C \x1b[D\r");
    window.see("Solved in the minimum, 7 moves, without help");
    window.see("Moves 7 / 7");
    window.press("q");
    assert!(window.close().success());
}

#[test]
fn the_solver_plays_any_puzzle_without_colour() {
    let args = "play --auto --delay 1 --pegs x,y,z --from [[2,1],[],[3]] --to [[3],[1],[2]]";
    let mut window = game(args, "1");
    window.see("Solved in the minimum, 6 moves, with help");
    assert!(!window.has_colour());
    window.press("\x1b");
    assert!(window.close().success());
}

#[test]
fn the_game_follows_the_mouse_and_a_resize() {
    let mut window = game("play 1", "");
    // A click on the first peg, and one on the last.
    window.press("\x1b[<0;32;12M\x1b[<0;32;12m\x1b[<0;50;12M");
    window.see("Solved");
    window.resize(5, 80);
    window.see("too small");
    window.press("\x03");
    assert!(window.close().success());
}

#[test]
fn a_key_or_a_click_that_comes_in_pieces_means_the_same() {
    let mut window = game("play 2 --pegs я,b,c", "");
    assert_eq!(window.screen().mouse_protocol_mode(), MouseProtocolMode::ButtonMotion);
    window.trickle("\x1b[<0;10;10mя\x1b[C ");
    window.see("Moves 1 / 3");
    window.trickle("\x1b[<0;30;12M\x1b[<32;52;12M\x1b[<0;52;12m\x1bOD\rc");
    window.see("Solved in the minimum, 3 moves");
}

#[test]
fn a_resize_is_followed_after_a_sequence_that_is_unknown_or_unfinished() {
    for sequence in ["\x1b[99~", "\x1b[?1;2$y", "\x1b[<0;"] {
        let mut window = game("play", "");
        window.trickle(sequence);
        window.resize(5, 80);
        window.see("too small");
        window.press("\x03");
        assert!(window.close().success());
    }
}

#[test]
fn a_rule_is_shown_and_kept() {
    let mut window = game("play --rule adjacent", "");
    window.see("Moves 0 / 26   Goal: the tower on C   Rule: only A↔B, B↔C");
    window.press("ac");
    window.see("Illegal: the rule allows no move from A to C.");
}

#[test]
fn keys_work_during_a_search() {
    let mut window = game("play 13 --pegs 4 --from BAAAAAAAAAAAA", "");
    window.press("bc?");
    window.see("Moves 1 / ");
    window.press("q");
    assert!(window.close().success());
    game("play 13 --pegs 4 --from BBBBBBBBBBBBA --to BBBBBBBBBBBBC --auto", "")
        .see("Solved in the minimum, 1 move");
}

#[test]
fn a_signal_ends_the_game_with_the_terminal_restored() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let window = game("play", "");
        window.signal(signal);
        assert_eq!(window.close().signal(), Some(signal.as_raw()));
    }
}

#[test]
fn no_key_of_a_long_paste_is_held_back() {
    let mut window = game("play 12", "");
    window.press(&output("12 --template {from}{to}").replace('\n', ""));
    window.see("Solved in the minimum, 4095 moves");
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_is_resumed() {
    let mut window = Window::run("set -m; hanoi play; echo stopped; read line; fg; echo ended");
    window.see("q quit");
    window.press("ac\x1a");
    window.see("stopped");
    window.see_the_shells_screen();
    window.press("\n");
    window.see("Moves 1 / 7");
    window.see("q quit");
    window.press("q");
    window.see("ended");
    assert!(window.close().success());
}

#[test]
fn a_suspending_signal_gives_the_terminal_back() {
    let mut window = game("play", "");
    window.signal(Signal::TSTP);
    window.see_the_shells_screen();
    window.wait_until_stopped();
    window.signal(Signal::CONT);
    window.see("q quit");
    window.press("q");
    assert!(window.close().success());
}

#[test]
fn a_suspended_game_can_be_killed() {
    let kill = "kill %1; bg; while kill -0 %1; do sleep 0.1; jobs > /dev/null; done; echo ended";
    let mut window = Window::run(&format!("set -m; hanoi play; {kill}"));
    window.see("q quit");
    window.press("\x1a");
    window.see("ended");
}

#[test]
fn what_cannot_be_played_is_refused() {
    assert_refused(["play", "5"], &["needs a terminal", "`hanoi 5`"]);
    assert_refused(["play", "0"], &["'0'", "1 to 16"]);
    assert_refused(["play", "17"], &["'17'", "1 to 16"]);
    assert_refused(["play", "--delay", "-5"], &["'-5'", "negative"]);
    let unknown = "play 10 --auto --pegs 9 --from BAAAAAAAAA";
    assert_refused(unknown.split(' '), &["--auto", "at most 9 disks"]);
}
