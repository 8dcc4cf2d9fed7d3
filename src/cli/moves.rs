//! `hanoi DISKS`: print the moves.

use anyhow::{Result, bail};
use hanoi::{BigUint, Puzzle};
use indicatif::DecimalBytes;

use super::progress::Progress;
use super::{number, output};
use crate::print::{Wording, print_moves, size_beyond};

#[derive(clap::Args)]
pub struct Args {
    /// How many disks, 0 to 10,000
    #[arg(required = true, value_parser = number::disks, allow_negative_numbers = true)]
    disks: Option<u32>,
}

pub fn run(args: Args) -> Result<()> {
    let disks = args.disks.expect("required when there is no command");
    let solution = Puzzle::classic(disks).solve()?;
    let wording = Wording { disks };

    let mut stdout = output::open()?;
    if let Some(free) = stdout.free_space()
        && let Some(size) = size_beyond(free, &solution, &wording)
    {
        bail!(
            "the moves take at least {}, but the file's disk has {} free; \
             print fewer with --limit, or write anyway with `| cat > FILE`",
            bytes_in_words(&size),
            DecimalBytes(free)
        );
    }
    let total = u64::try_from(solution.move_count()).unwrap_or(u64::MAX);
    let progress = Progress::of_output(&stdout, total, "moves");
    let advance = |moves| progress.advance(moves);
    output::written(print_moves(&solution, &wording, &mut stdout, advance))
}

fn bytes_in_words(size: &BigUint) -> String {
    if let Ok(bytes) = u64::try_from(size) {
        return DecimalBytes(bytes).to_string();
    }
    let digits = size.to_string();
    format!(
        "{}.{}e{} bytes",
        &digits[..1],
        &digits[1..3],
        digits.len() - 1
    )
}
