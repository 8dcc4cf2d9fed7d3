//! `hanoi play`, in a real pseudo-terminal.
#![cfg(unix)]

use std::io::Read;
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::thread;
use std::time::Duration;

use rustix::io::ioctl_fionbio;
use rustix::process::Signal;
use vt100::MouseProtocolMode;

use crate::common::{assert_refused, hanoi, output, run, shell};
use crate::window::{Window, wait_for};

const KILL_THE_JOB: &str =
    "kill %1; bg; while kill -0 %1; do sleep 0.1; jobs > /dev/null; done; echo ended";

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
    window.press("q");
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
fn a_disk_is_dragged_and_a_letter_may_come_in_pieces() {
    let mut window = game("play 2 --pegs я,b,c", "");
    assert_eq!(window.screen().mouse_protocol_mode(), MouseProtocolMode::ButtonMotion);
    window.trickle("яb");
    window.see("Moves 1 / 3");
    window.press("\x1b[<0;30;12M\x1b[<32;52;12M\x1b[<0;52;12m\x1bOD\rc");
    window.see("Solved in the minimum, 3 moves");
}

#[test]
fn esc_only_puts_a_lifted_disk_back() {
    let mut window = game("play", "");
    window.press("a");
    window.see("Now pick the peg");
    window.press("\x1b");
    window.see("Move one disk at a time");
    window.press("ab");
    window.see("Moves 1 / 7");
}

#[test]
fn no_other_key_ends_or_restarts_a_game_or_leaves_it_deaf() {
    let alt_keys = ["\x1b]", "\x1bP"];
    let shift_f2_in_konsole = "\x1bO2Q";
    let shift_delete_in_rxvt = "\x1b[3$";
    let others = [shift_f2_in_konsole, shift_delete_in_rxvt, "\x1bOR", "\x1bOS", "QRUS"];
    for sequence in alt_keys.into_iter().chain(others) {
        for send in [Window::press, Window::trickle] {
            let mut window = game("play", "");
            window.press("ac");
            window.see("Moves 1 / 7");
            send(&mut window, sequence);
            // A letter ends a sequence that is still open, and Esc undoes what its digits picked.
            window.press("z\x1b\x1bab");
            window.see("Moves 2 / 7");
            send(&mut window, sequence);
            window.press("\x03");
            assert!(window.close().success());
        }
    }
}

#[test]
fn a_resize_and_ctrl_c_are_followed_after_a_sequence_that_is_unknown_or_unfinished() {
    for sequence in ["\x1b[99~", "\x1b[?1;2$y", "\x1b[<0;", "\x1b[?", "\x1b[200~"] {
        let mut window = game("play", "");
        window.press(sequence);
        // The resize must come while the game waits for more.
        thread::sleep(Duration::from_millis(50));
        window.resize(5, 80);
        window.see("too small");
        window.press("\x03");
        assert!(window.close().success());
    }
}

#[test]
fn a_terminal_of_no_size_or_a_vast_one_shows_a_game() {
    for side in [0, u16::MAX] {
        let resize = format!("stty rows {side} columns {side}");
        let mut window = Window::run(&format!("ulimit -v 1000000; {resize}; exec hanoi play"));
        // The emulator keeps its own size, so a vast screen's lines all fall on its last.
        window.wait_until(|screen| screen.hide_cursor());
        assert!(window.has_shown("quit"));
        window.resize(25, 80);
        window.press("ac");
        window.see("Moves 1 / 7");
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
    for signal in [Signal::TERM, Signal::HUP] {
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
fn ctrl_z_does_nothing_where_no_shell_could_resume_the_game() {
    let mut window = game("play", "");
    window.press("\x1aac");
    window.see("Moves 1 / 7");
    window.press("q");
    assert!(window.close().success());
}

/// `sh` does not reset the terminal when a job stops, as long as it is not interactive.
#[test]
fn ctrl_z_under_a_script_gives_the_terminal_back_before_the_shell_takes_it() {
    let compare_modes = r#"[ "$(stty -g)" = "$modes" ] && echo modes: kept || echo modes: changed"#;
    for trap in ["", r#"trap "" TSTP;"#, "trap : TSTP;"] {
        let job = format!("sh -c '{trap} hanoi play; true'");
        let script = format!("modes=$(stty -g); set -m; {job}; {compare_modes}; read line; fg");
        let mut window = Window::run(&script);
        window.see("q quit");
        window.press("\x1a");
        window.see("modes: ");
        window.see_the_shells_screen();
        assert!(window.screen().contents().contains("modes: kept"), "{trap}");
        window.press("\n");
        window.see("q quit");
        window.press("ac");
        window.see("Moves 1 / 7");
        window.press("q");
        assert!(window.close().success());
    }
}

#[test]
fn a_script_that_is_sent_to_the_background_stops_with_its_game() {
    let script = "set -m; sh -c 'hanoi play; true'; bg; wait %1; echo stopped; read line; fg";
    let mut window = Window::run(script);
    window.see("q quit");
    window.press("\x1a");
    window.see("stopped");
    window.press("\n");
    window.see("q quit");
    window.press("q");
    assert!(window.close().success());
}

#[test]
fn the_keys_work_again_after_a_stop_that_cannot_be_caught() {
    // An interactive shell resets the terminal's modes too.
    let script =
        "set -m; sh -c 'echo $$ > pid; exec hanoi play'; stty sane; echo stopped; read line; fg";
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::run(&format!("cd {}; {script}", folder.path().display()));
    window.see("q quit");
    let stop = format!("kill -STOP $(cat {}/pid)", folder.path().display());
    run(shell(&stop)).success();
    window.see("stopped");
    window.press("\n");
    window.wait_until(|screen| !screen.contents().contains("stopped"));
    window.press("ac");
    window.see("Moves 1 / 7");
    window.press("\x03");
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
    for job in ["hanoi play", "sh -c 'hanoi play; true'"] {
        let mut window = Window::run(&format!("set -m; {job}; {KILL_THE_JOB}"));
        window.see("q quit");
        window.press("\x1a");
        window.see("ended");
    }
}

#[test]
fn a_game_that_was_started_in_the_background_can_be_killed() {
    Window::run(&format!("set -m; hanoi play & wait %1; {KILL_THE_JOB}")).see("ended");
}

#[test]
fn a_game_ends_when_its_terminal_is_closed() {
    let (pty, terminal) = pty_process::blocking::open().unwrap();
    pty.resize(pty_process::Size::new(24, 80)).unwrap();
    // It does not control the terminal, so the system sends it no signal.
    let stream = || terminal.as_fd().try_clone_to_owned().unwrap();
    let mut command = hanoi(["play"]);
    let mut game = command.stdin(stream()).stdout(stream()).stderr(stream()).spawn().unwrap();
    ioctl_fionbio(&pty, true).unwrap();
    let mut bytes = Vec::new();
    let first_frame = wait_for(|| {
        // It fails when there is no more to read for now.
        let _ = (&pty).read_to_end(&mut bytes);
        let shown = String::from_utf8_lossy(&bytes);
        assert!(game.try_wait().unwrap().is_none(), "the game ended early: {shown}");
        shown.contains("quit").then_some(())
    });
    drop(pty);
    let ending = wait_for(|| game.try_wait().unwrap());
    game.kill().unwrap();
    assert!(first_frame.is_some() && ending.is_some(), "{first_frame:?}, {ending:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_game_is_played_in_a_sandbox_where_its_process_group_has_no_number() {
    let sandbox = "unshare --map-root-user --pid --fork --kill-child";
    if !shell(&format!("{sandbox} true")).status().unwrap().success() {
        return eprintln!("not tested: this system allows no sandbox");
    }
    let mut window = Window::run(&format!("trap '' INT; {sandbox} hanoi play"));
    window.see("q quit");
    window.press("\x1aac");
    window.see("Moves 1 / 7");
    window.press("\x1b[?\x03");
    assert!(window.close().success());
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
