//! Signals on Unix, for a program that has the terminal to give back first.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, thread};

use rustix::io::retry_on_intr;
use rustix::process::{self, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{tcdrain, tcgetpgrp};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::flag::register_conditional_default;
use signal_hook::low_level::emulate_default_handler;

const ENDINGS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// Long enough for another thread to take a signal.
const MOMENT: Duration = Duration::from_millis(100);

/// A request from outside to end or to suspend the program.
pub struct Signal {
    number: i32,
    is_for_the_whole_job: bool,
}

impl Signal {
    /// What Ctrl-Z asks for, unless there is no shell to resume the job.
    pub fn of_suspend_key() -> Option<Self> {
        let has_a_shell = getsid(None) != Ok(getpgrp());
        has_a_shell.then_some(Self { number: SIGTSTP, is_for_the_whole_job: true })
    }

    pub fn suspends(&self) -> bool {
        self.number == SIGTSTP
    }

    /// Does what the signal would have done, had it not been caught. After a suspension it returns
    /// only in the foreground.
    pub fn obey(self) -> io::Result<()> {
        loop {
            if self.is_for_the_whole_job {
                kill_current_process_group(process::Signal::STOP)?;
            } else {
                emulate_default_handler(self.number)?;
            }
            let is_in_background = tcgetpgrp(io::stdin()).is_ok_and(|group| group != getpgrp());
            if !is_in_background {
                return Ok(());
            }
            // The shell may have woken it only so that another signal can end it.
            thread::sleep(MOMENT);
        }
    }
}

pub struct Signals {
    are_released: Arc<AtomicBool>,
}

impl Signals {
    /// From now on `caught` gets the signals, on another thread.
    pub fn catch(caught: impl Fn(Signal) + Send + 'static) -> io::Result<Self> {
        // This stops a job in the background until `fg`, while a signal can still end it.
        retry_on_intr(|| tcdrain(io::stdin()))?;
        let are_released = Arc::new(AtomicBool::new(false));
        for number in ENDINGS {
            register_conditional_default(number, Arc::clone(&are_released))?;
        }
        let mut numbers =
            signal_hook::iterator::Signals::new(ENDINGS.into_iter().chain([SIGTSTP]))?;
        let caught = move |number| caught(Signal { number, is_for_the_whole_job: false });
        thread::Builder::new().spawn(move || numbers.forever().for_each(caught))?;
        Ok(Self { are_released })
    }

    /// Runs `work` with the signals that end a program let through, so that one that is suspended
    /// can be killed.
    pub fn released<T>(&self, work: impl FnOnce() -> T) -> T {
        self.are_released.store(true, Ordering::SeqCst);
        let outcome = work();
        self.are_released.store(false, Ordering::SeqCst);
        outcome
    }
}
