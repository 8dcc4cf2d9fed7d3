//! `hanoi count`: how many moves.

use anyhow::{Result, bail, ensure};
use hanoi::{BigUint, PegCount, Rule, tower_move_count};

use crate::args::number;
use crate::args::puzzle::PuzzleArgs;
use crate::args::setup::Job;
use crate::count::{Failure, Summary, digit_estimate, write_mersenne};
use crate::io::Progress;
use crate::io::output;
use crate::text::quote::excerpt;
use crate::text::words::grouped;

const MOST_DISKS: u32 = 1_000_000_000;
const MOST_DIGITS_OF_DISKS: u32 = 1000;

const EXAMPLES: &str = "Examples:
  hanoi count 64                   # 2^64 - 1
  hanoi count 1_000_000 --summary  # the ends and the length
  hanoi count 64 --pegs 4          # with a peg more";

/// Print the exact number of moves
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many disks, 0 to 1,000,000,000
    ///
    /// Under a rule, at most 10,000. For the --summary of a classic tower on three pegs, the number
    /// may have up to 1,000 digits.
    #[arg(value_parser = disks, allow_negative_numbers = true)]
    disks: BigUint,
    /// Give only the first and last digits, their number, and the time at one move a second
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

fn disks(text: &str) -> Result<BigUint, String> {
    let disks = number::any(text)?;
    if disks >= BigUint::from(10u8).pow(MOST_DIGITS_OF_DISKS) {
        return Err("it is too large; even --summary takes at most 1,000 digits".to_owned());
    }
    Ok(disks)
}

/// A number of moves, in the form that is cheapest to print.
enum Count {
    /// 2ⁿ − 1, for n disks. It is never worked out in binary.
    Mersenne,
    Number(BigUint),
}

pub fn run(args: Args) -> Result<()> {
    let disks = u32::try_from(&args.disks).unwrap_or(u32::MAX);
    let setup = args.puzzle.setup(disks)?;
    ensure!(
        setup.rule == Rule::CLASSIC || disks <= number::MOST_DISKS,
        "'{}' disks are too many under a rule; use at most {}",
        excerpt(&args.disks.to_string(), 0),
        grouped(number::MOST_DISKS)
    );
    let job = setup.job();
    let pegs = setup.names.pegs();
    let summary_is_free = matches!((job, pegs), (Job::Nothing, _) | (Job::Tower, PegCount::THREE));
    ensure!(
        disks <= MOST_DISKS || args.summary && summary_is_free,
        "'{}' disks are too many; use at most {}, or --summary with three pegs",
        excerpt(&args.disks.to_string(), 0),
        grouped(MOST_DISKS)
    );
    let count = match job {
        Job::Nothing => Count::Number(BigUint::ZERO),
        Job::Tower if pegs == PegCount::THREE => Count::Mersenne,
        Job::Tower => Count::Number(tower_move_count(disks, pegs)),
        Job::Other => Count::Number(setup.solution()?.move_count()),
    };
    match count {
        Count::Mersenne if args.summary => {
            output::print(Summary::of_mersenne(&args.disks).to_string())
        }
        Count::Mersenne => print_mersenne(disks),
        Count::Number(count) if args.summary => output::print(Summary::of(&count).to_string()),
        Count::Number(count) => output::print(format!("{count}\n")),
    }
}

fn print_mersenne(disks: u32) -> Result<()> {
    let mut stdout = output::open()?;
    let progress = Progress::of_output(&stdout, &digit_estimate(disks).into(), "digits");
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
