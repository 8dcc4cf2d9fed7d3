//! Guards against an output that is far longer than its author meant.

use anyhow::{Result, bail};
use hanoi::BigUint;
use indicatif::DecimalBytes;

use crate::io::Stdout;

/// Refuses an output that would fill the disk, which at this speed takes about a minute. `size`
/// gives bytes that it takes at least, and `option` would shorten it.
pub fn ensure_room(stdout: &Stdout, size: impl FnOnce() -> BigUint, option: &str) -> Result<()> {
    if let Some(free) = stdout.free_space()
        && let size = size()
        && size > free.into()
    {
        bail!(
            "the output takes at least {}, but the file's disk has {} free; \
             print less with {option}, or write anyway with `| cat > FILE`",
            bytes_in_words(&size),
            DecimalBytes(free)
        );
    }
    Ok(())
}

fn bytes_in_words(size: &BigUint) -> String {
    if let Ok(bytes) = u64::try_from(size) {
        return DecimalBytes(bytes).to_string();
    }
    let digits = size.to_string();
    format!("{}.{}e{} bytes", &digits[..1], &digits[1..3], digits.len() - 1)
}
