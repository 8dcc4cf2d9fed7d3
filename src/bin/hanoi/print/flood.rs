//! Guards against an output that is far longer than its author meant.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use hanoi::BigUint;
use indicatif::DecimalBytes;

use crate::io::{Stdout, output};
use crate::text::words::roughly;

/// The largest output that is tried whatever the free space. File systems that compress, or that
/// free space late, report too little.
const MOST_UNCHECKED_BYTES: u64 = 1_000_000_000;
const MOST_UNANNOUNCED_MOVES: u32 = 10_000_000;
const TIME_TO_READ: Duration = Duration::from_secs(3);

/// Warns a person at a terminal of very many `moves`, and waits so that they can think again.
/// `advice` says how to get fewer.
pub fn warn_of_many(moves: &BigUint, advice: &str) {
    let is_watched = || io::stdout().is_terminal() && io::stderr().is_terminal();
    if *moves > MOST_UNANNOUNCED_MOVES.into() && is_watched() {
        output::say(format!(
            "That is {} moves.\nThey start in three seconds, and Ctrl-C stops them.\n\
             `hanoi count` gives only their number, and {advice}.",
            roughly(moves)
        ));
        thread::sleep(TIME_TO_READ);
    }
}

/// Refuses an output that would fill the disk, which at this program's speed takes about a minute.
///
/// `size` gives the least bytes that the output takes, and is called only for a file. The message
/// names the `option` that would shorten the output.
pub fn ensure_room(stdout: &Stdout, size: impl FnOnce() -> BigUint, option: &str) -> Result<()> {
    let Some(free) = stdout.free_space() else { return Ok(()) };
    let size = size();
    ensure!(
        !is_too_large(&size, free),
        "the output takes at least {}, but the file's disk has {} free; \
         print less with {option}, or write anyway with `| cat > FILE`",
        bytes_in_words(&size),
        DecimalBytes(free)
    );
    Ok(())
}

fn is_too_large(size: &BigUint, free: u64) -> bool {
    *size > free.max(MOST_UNCHECKED_BYTES).into()
}

fn bytes_in_words(size: &BigUint) -> String {
    match u64::try_from(size) {
        Ok(size) => DecimalBytes(size).to_string(),
        Err(_) => roughly(size) + " bytes",
    }
}

#[test]
fn only_more_than_both_a_gigabyte_and_the_free_space_is_refused() {
    const GB: u64 = 1_000_000_000;
    let cases = [(GB, 0), (GB + 1, 0), (5 * GB, 5 * GB), (5 * GB + 1, 5 * GB)];
    assert_eq!(
        cases.map(|(size, free)| is_too_large(&size.into(), free)),
        [false, true, false, true]
    );
}
