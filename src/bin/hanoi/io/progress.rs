//! Progress bars and notices on stderr, for runs that turn out to be long.

use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use hanoi::BigUint;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use crate::io::{Stdout, output};

const QUIET_START: Duration = Duration::from_secs(1);

/// A progress bar, or none. It draws nothing in the first second, and clears itself when dropped.
pub struct Progress(Option<ProgressBar>);

impl Progress {
    pub fn none() -> Self {
        Self(None)
    }

    /// Makes a bar for writing `total` units to `stdout`, if that is a regular file.
    ///
    /// With a pipe the bar could draw over a pager, and with a terminal over the output itself.
    pub fn of_output(stdout: &Stdout, total: &BigUint, unit: &str) -> Self {
        if !stdout.is_regular_file() {
            return Self::none();
        }
        Self::new(total.try_into().unwrap_or(u64::MAX), unit)
    }

    /// Makes a bar for work of `total` units. `unit` is their name in the plural, such as "moves".
    pub fn new(total: u64, unit: &str) -> Self {
        let layout =
            format!("{{wide_bar}} {{percent:>3}}%  {{rate}} million {unit}/s  {{eta}} left");
        Self::with_layout(Some(total), &layout)
    }

    /// Makes a bar for slow work on so many `bytes` of input, or a spinner if their number is
    /// unknown.
    pub fn of_input(bytes: Option<u64>) -> Self {
        let layout = match bytes {
            Some(_) => "{wide_bar} {percent:>3}%  {eta} left",
            None => "{spinner} {decimal_bytes} done in {elapsed}",
        };
        Self::with_layout(bytes, layout)
    }

    fn with_layout(total: Option<u64>, layout: &str) -> Self {
        if !io::stderr().is_terminal() {
            return Self::none();
        }
        let style = ProgressStyle::with_template(layout).expect("the layout is valid");
        let rate = |state: &ProgressState, text: &mut dyn Write| {
            let _ = write!(text, "{:.1}", state.per_sec() / 1e6);
        };
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        Self(Some(bar.with_style(style.with_key("rate", rate))))
    }

    /// Writes a line to stderr, above the bar.
    pub fn say(&self, message: String) {
        match &self.0 {
            Some(bar) => bar.suspend(|| output::say(message)),
            None => output::say(message),
        }
    }

    /// Iterates over `items`, and advances the bar by one for each.
    pub fn counting<T>(&self, items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        items.into_iter().inspect(|_| self.advance(1))
    }

    pub fn advance(&self, amount: u64) {
        let Some(bar) = &self.0 else { return };
        if bar.is_hidden() && bar.elapsed() > QUIET_START {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.inc(amount);
    }
}

/// Runs `work`, and shows `message` on a terminal if that takes over a second. It is for work whose
/// progress is unknown.
pub fn say_if_slow<T>(message: &'static str, work: impl FnOnce() -> T) -> T {
    let (_until_done, done) = mpsc::channel::<()>();
    if io::stderr().is_terminal() {
        // Without a thread to spare, the work is simply silent.
        let _ = thread::Builder::new().spawn(move || {
            if done.recv_timeout(QUIET_START) == Err(RecvTimeoutError::Timeout) {
                output::say(message);
            }
        });
    }
    work()
}
