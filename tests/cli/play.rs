//! `hanoi play`, in a real pseudo-terminal.
#![cfg(unix)]

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::common::assert_refused;
use portable_pty::{Child, CommandBuilder, ExitStatus, PtyPair, PtySize, native_pty_system};
use vt100::{MouseProtocolMode, Screen};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A terminal of 80 by 24 that runs the game.
struct Window {
    pty: PtyPair,
    game: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    modes_before: String,
}

impl Window {
    fn open(args: &str, no_color: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios().unwrap());
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_hanoi"));
        command.args(args.split(' '));
        command.env("TERM", "xterm-256color");
        command.env("NO_COLOR", no_color);
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(bytes @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..bytes].to_vec());
            }
        });
        let mut window = Self {
            game: pty.slave.spawn_command(command).unwrap(),
            keyboard: pty.master.take_writer().unwrap(),
            emulator: vt100::Parser::default(),
            pty,
            output,
            modes_before,
        };
        window.see("q quit");
        window
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    #[track_caller]
    fn wait_until(&mut self, done: impl Fn(&Screen) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !done(self.emulator.screen()) {
            match self.output.recv_timeout(deadline - Instant::now()) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(_) => panic!("stuck at\n{}", self.emulator.screen().contents()),
            }
        }
    }

    #[track_caller]
    fn see(&mut self, text: &str) {
        self.wait_until(|screen| screen.contents().contains(text));
    }

    fn has_colour(&self) -> bool {
        self.emulator.screen().contents_formatted().contains("38;5;")
    }

    /// Waits for the game to end, and asserts that the terminal is as it was found.
    #[track_caller]
    fn close(mut self) -> ExitStatus {
        self.wait_until(|screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == MouseProtocolMode::None
        });
        let status = self.game.wait().unwrap();
        let modes = format!("{:?}", self.pty.master.get_termios().unwrap());
        assert_eq!(modes, self.modes_before);
        status
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Ok(None) = self.game.try_wait() {
            let _ = self.game.kill();
        }
    }
}

#[test]
fn a_game_is_won_by_keys_and_the_terminal_is_restored() {
    let mut window = Window::open("play", "");
    assert!(window.emulator.screen().alternate_screen() && window.has_colour());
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
    let mut window = Window::open(args, "1");
    window.see("Solved in the minimum, 6 moves, with help");
    assert!(!window.has_colour());
    window.press("\x1b");
    assert!(window.close().success());
}

#[test]
fn the_game_follows_the_mouse_and_a_resize() {
    let mut window = Window::open("play 1", "");
    // A click on the first peg, and one on the last.
    window.press("\x1b[<0;32;12M\x1b[<0;32;12m\x1b[<0;50;12M");
    window.see("Solved");
    let small = PtySize { rows: 5, ..PtySize::default() };
    window.pty.master.resize(small).unwrap();
    window.see("too small");
    window.press("\x03");
    assert!(window.close().success());
}

#[test]
fn a_signal_ends_the_game_with_the_terminal_restored() {
    for name in ["TERM", "INT", "HUP"] {
        let window = Window::open("play", "");
        let kill = format!("kill -{name} {}", window.game.process_id().unwrap());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(window.close().signal().is_some(), "{name}");
    }
}

#[test]
fn what_cannot_be_played_is_refused() {
    assert_refused(["play", "5"], &["needs a terminal", "`hanoi 5`"]);
    assert_refused(["play", "0"], &["'0'", "1 to 16"]);
    assert_refused(["play", "17"], &["'17'", "1 to 16"]);
    assert_refused(["play", "--delay", "-5"], &["'-5'", "negative"]);
    let unknown = "play 2 --auto --pegs 4 --from [[2],[1],[],[]]";
    assert_refused(unknown.split(' '), &["--auto", "whole towers"]);
}
