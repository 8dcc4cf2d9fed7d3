//! How a Unix terminal hands over keys and clicks during a game.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
// In a sandbox these functions may give 0, which their namesakes in `rustix` take to be impossible.
use nix::unistd::{getpgrp, getsid, tcgetpgrp};
use rustix::io::ioctl_fionread;
use rustix::termios::{LocalModes, OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

/// The escape sequences that ask for reports of clicks and drags, at any column.
///
/// `crossterm` would ask for all motion too, and a report that comes in pieces gives digits that
/// pick pegs.
const REPORT_THE_BUTTONS: &[u8] = b"\x1b[?1000h\x1b[?1002h\x1b[?1006h";
/// The code that switches a special key off, which POSIX calls `_POSIX_VDISABLE`.
const NO_KEY: u8 = if cfg!(any(target_os = "linux", target_os = "android")) { 0 } else { 0xff };
const MOST_MILLISECONDS_TO_READ: u32 = 100;

/// Makes the terminal hand over each key and click at once.
///
/// Ctrl-C stays a signal, because `crossterm` swallows keys after an unfinished sequence. Ctrl-Z is
/// a key. As a signal it would at once stop a script that started the game, and the shell would
/// take the terminal before the game has given it back.
pub fn take_input(output: &mut impl Write) -> io::Result<()> {
    enable_raw_mode()?;
    let mut modes = tcgetattr(io::stdin())?;
    // `crossterm` sets raw mode only once, but a shell may have undone it since.
    modes.make_raw();
    // A terminal sends signals only to a program that it controls.
    if is_in_foreground() {
        modes.local_modes |= LocalModes::ISIG | LocalModes::NOFLSH;
    }
    modes.special_codes[SpecialCodeIndex::VSUSP] = NO_KEY;
    tcsetattr(io::stdin(), OptionalActions::Now, &modes)?;
    output.write_all(REPORT_THE_BUTTONS)?;
    output.flush()
}

pub fn give_input_back() -> io::Result<()> {
    // In the background, the shell has set modes of its own, and to touch them would stop the
    // program.
    if is_in_background() {
        return Ok(());
    }
    // A signal overtakes the keys typed before it. Wait until they are read, so that the shell does
    // not get them.
    for _ in 0..MOST_MILLISECONDS_TO_READ {
        if ioctl_fionread(io::stdin()).unwrap_or(0) == 0 {
            break;
        }
        thread::sleep(Duration::from_millis(1));
    }
    disable_raw_mode()
}

pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|group| group != getpgrp())
}

/// Whether the terminal controls the program, and the program's job has the terminal.
fn is_in_foreground() -> bool {
    tcgetpgrp(io::stdin()) == Ok(getpgrp())
}

/// Whether a shell started the program's job on this terminal, and so could resume the job.
pub fn has_a_shell() -> bool {
    is_in_foreground() && getsid(None) != Ok(getpgrp())
}
