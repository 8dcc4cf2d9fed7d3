//! A real pseudo-terminal of 80 by 24, and what a person would see in it.

use std::io::{Read, Write};
use std::process::{Child, ExitStatus};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use rustix::termios::tcgetattr;
use vt100::{MouseProtocolMode, Screen};

use crate::common::environment;

/// Only a failing test waits this long.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// Asks until there is an answer or time is up. A wait without a deadline could hang the suite.
pub fn wait_for<T>(mut answer: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + LONGEST_WAIT;
    while Instant::now() < deadline {
        if let Some(answer) = answer() {
            return Some(answer);
        }
        thread::sleep(Duration::from_millis(5));
    }
    None
}

pub struct Window {
    pty: Arc<Pty>,
    program: Child,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    received: Vec<u8>,
    modes_before: String,
}

impl Window {
    /// Runs a line of shell, in which `hanoi` is the program under test.
    pub fn run(script: &str) -> Self {
        let (pty, terminal) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let modes_before = format!("{:?}", tcgetattr(&pty).unwrap());
        let shell = Command::new("sh").args(["-c", script]).env_clear().envs(environment());
        let program = shell.spawn(terminal).unwrap();
        // Bounded, so that a flood waits for the test instead of filling the memory.
        let (pty, (sender, output)) = (Arc::new(pty), mpsc::sync_channel(256));
        let reader = Arc::clone(&pty);
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(bytes @ 1..) = (&*reader).read(&mut buffer) {
                let _ = sender.send(buffer[..bytes].to_vec());
            }
        });
        let (emulator, received) = Default::default();
        Self { pty, program, output, emulator, received, modes_before }
    }

    pub fn press(&mut self, keys: &str) {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
    }

    /// Sends each byte alone, as a slow link may.
    pub fn trickle(&mut self, keys: &str) {
        for byte in keys.bytes() {
            (&*self.pty).write_all(&[byte]).unwrap();
            thread::sleep(Duration::from_millis(5));
        }
    }

    pub fn resize(&self, rows: u16, columns: u16) {
        self.pty.resize(Size::new(rows, columns)).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.program), signal).unwrap();
    }

    #[track_caller]
    pub fn wait_until_stopped(&self) {
        let program = Some(Pid::from_child(&self.program));
        let options = WaitOptions::UNTRACED | WaitOptions::NOHANG;
        let (_, status) = wait_for(|| waitpid(program, options).unwrap()).expect("it should stop");
        assert!(status.stopped());
    }

    pub fn screen(&self) -> &Screen {
        self.emulator.screen()
    }

    #[track_caller]
    pub fn wait_until(&mut self, done: impl Fn(&Screen) -> bool) {
        let deadline = Instant::now() + LONGEST_WAIT;
        while !done(self.screen()) {
            match self.output.recv_timeout(deadline - Instant::now()) {
                Ok(bytes) => {
                    self.emulator.process(&bytes);
                    self.received.extend(bytes);
                }
                Err(_) => panic!("stuck at\n{}", self.screen().contents()),
            }
        }
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) {
        self.wait_until(|screen| screen.contents().contains(text));
    }

    /// Whether `text` was written at any time, even if it is gone again.
    pub fn has_shown(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.received).contains(text)
    }

    pub fn has_colour(&self) -> bool {
        self.screen().contents_formatted().contains("38;5;")
    }

    /// Waits for the screen, the cursor and the mouse to be given back.
    #[track_caller]
    pub fn see_the_shells_screen(&mut self) {
        self.wait_until(|screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == MouseProtocolMode::None
        });
    }

    /// Waits for the program to end, and asserts that the terminal is as it was found.
    #[track_caller]
    pub fn close(mut self) -> ExitStatus {
        self.see_the_shells_screen();
        let status = wait_for(|| self.program.try_wait().unwrap()).expect("it should end");
        assert_eq!(format!("{:?}", tcgetattr(&*self.pty).unwrap()), self.modes_before);
        status
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Ok(None) = self.program.try_wait() {
            let _ = self.program.kill();
            let _ = self.program.wait();
        }
    }
}
