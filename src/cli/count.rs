//! `hanoi count`: how many moves.

use anyhow::{Result, bail};
use hanoi::BigUint;

use super::progress::Progress;
use super::{number, output};
use crate::count::{Failure, Summary, digit_estimate, write_mersenne};
use crate::quote::excerpt;

const MOST_DISKS: u32 = 1_000_000_000;
const MOST_DIGITS_OF_DISKS: u32 = 1000;

/// Print the exact number of moves
#[derive(clap::Args)]
pub struct Args {
    /// How many disks, 0 to 1,000,000,000; with --summary, any number of up to 1,000 digits
    #[arg(value_parser = disks, allow_negative_numbers = true)]
    disks: BigUint,
    /// Give only the first and last digits, their number, and the time at one move a second
    #[arg(long)]
    summary: bool,
}

fn disks(text: &str) -> Result<BigUint, String> {
    match number::any(text)? {
        disks if disks < BigUint::from(10u8).pow(MOST_DIGITS_OF_DISKS) => Ok(disks),
        _ => Err("it is too large; even --summary takes at most 1,000 digits".to_owned()),
    }
}

pub fn run(args: Args) -> Result<()> {
    if args.summary {
        return output::print(Summary::of_mersenne(&args.disks).to_string());
    }
    let Ok(disks @ ..=MOST_DISKS) = u32::try_from(&args.disks) else {
        bail!(
            "'{}' disks are too many to print every digit; use at most {}, or --summary",
            excerpt(&args.disks.to_string(), 0),
            number::grouped(MOST_DISKS)
        );
    };
    print_mersenne(disks)
}

fn print_mersenne(disks: u32) -> Result<()> {
    let mut stdout = output::open()?;
    let progress = Progress::of_output(&stdout, digit_estimate(disks) as u64, "digits");
    match write_mersenne(disks, &mut stdout, |digits| progress.advance(digits as u64)) {
        Ok(()) => Ok(()),
        Err(Failure::Write(error)) => output::written(Err(error)),
        Err(Failure::NoMemory) => {
            bail!("there is not enough memory for every digit of {disks} disks; use --summary")
        }
        Err(Failure::Inexact) => {
            bail!(
                "the digits for {disks} disks failed their check, so none were printed; use --summary"
            )
        }
    }
}
