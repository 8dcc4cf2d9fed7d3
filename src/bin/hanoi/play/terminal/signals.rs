//! Catches signals on Unix, so that the game can give the terminal back before it ends or stops.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;
use std::{io, thread};

use rustix::io::retry_on_intr;
use rustix::process::{self, kill_current_process_group};
use rustix::termios::tcdrain;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};
use signal_hook::flag::{register_conditional_default, register_usize};
use signal_hook::low_level::{emulate_default_handler, raise};

use super::modes::{has_a_shell, is_in_background};

const ENDINGS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// The signals that begin and end a pause. SIGCONT also follows a stop that cannot be caught, after
/// which the shell has reset the terminal's modes.
const PAUSES: [i32; 2] = [SIGTSTP, SIGCONT];
/// A wait that is long enough for another thread to take a signal.
const MOMENT: Duration = Duration::from_millis(100);

/// A request to end the program, or the start or the end of a pause.
pub struct Signal(i32);

impl Signal {
    /// The request that the key Ctrl-Z makes, unless there is no shell to resume the game.
    ///
    /// It has the number of SIGSTOP, which is never caught.
    pub fn of_suspend_key() -> Option<Self> {
        has_a_shell().then_some(Self(SIGSTOP))
    }

    pub fn pauses_or_resumes(&self) -> bool {
        self.0 == SIGSTOP || PAUSES.contains(&self.0)
    }

    /// Ends the program as this signal would have, had it not been caught. Ctrl-C instead returns,
    /// since it is a normal way to quit.
    pub fn end_program(self) -> io::Result<()> {
        if self.0 == SIGINT { Ok(()) } else { emulate_default_handler(self.0) }
    }
}

pub struct Signals {
    /// Whether the [`ENDINGS`] end the program at once, so that a suspended game can be killed.
    are_released: Arc<AtomicBool>,
    latest_of_pauses: Arc<AtomicUsize>,
}

impl Signals {
    /// Starts to pass each signal to `caught`, on another thread.
    pub fn catch(caught: impl Fn(Signal) + Send + 'static) -> io::Result<Self> {
        // In the background, this call stops the job until `fg`, while a signal can still end it.
        retry_on_intr(|| tcdrain(io::stdin()))?;
        let signals = Self { are_released: Arc::default(), latest_of_pauses: Arc::default() };
        for number in ENDINGS {
            register_conditional_default(number, Arc::clone(&signals.are_released))?;
        }
        for number in PAUSES {
            register_usize(number, Arc::clone(&signals.latest_of_pauses), number as usize)?;
        }
        let mut numbers = signal_hook::iterator::Signals::new(ENDINGS.into_iter().chain(PAUSES))?;
        thread::Builder::new().spawn(move || numbers.forever().map(Signal).for_each(caught))?;
        Ok(signals)
    }

    /// Stops the program if the `signal` asks for that, and returns only in the foreground.
    pub fn pause(&self, signal: &Signal, give_back_the_terminal: impl FnOnce()) -> io::Result<()> {
        let is_asked_to_stop = || self.latest_of_pauses.load(Ordering::SeqCst) == SIGTSTP as usize;
        self.are_released.store(true, Ordering::SeqCst);
        if signal.0 == SIGSTOP {
            give_back_the_terminal();
            stop_the_job()?;
        } else if is_asked_to_stop() {
            give_back_the_terminal();
            // Under a script, the system may have stopped the job and the shell resumed it
            // meanwhile.
            if is_asked_to_stop() {
                self.latest_of_pauses.store(0, Ordering::SeqCst);
                raise(SIGSTOP)?;
            }
        }
        while is_in_background() {
            // The shell may have woken the game only so that another signal can end it.
            thread::sleep(MOMENT);
            if is_in_background() {
                stop_the_job()?;
            }
        }
        self.are_released.store(false, Ordering::SeqCst);
        Ok(())
    }
}

/// Stops the game and any script that started it, so that the shell takes over.
///
/// The signal is SIGSTOP. A script that ignores SIGTSTP would go on waiting for the stopped game,
/// and nothing would read the keys.
fn stop_the_job() -> io::Result<()> {
    Ok(kill_current_process_group(process::Signal::STOP)?)
}
