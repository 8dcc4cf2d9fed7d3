//! `hanoi count`: how many moves.

use std::io::Write;

use anyhow::{Context, Result, anyhow, bail, ensure};
use hanoi::{BigUint, Rule, tower_move_count};

use crate::args::puzzle::PuzzleArgs;
use crate::args::usage::help;
use crate::count::{CountForm, Failure, Summary, digit_estimate, has_memory_for, write_mersenne};
use crate::io::Progress;
use crate::io::output;
use crate::puzzle::{Job, Setup};
use crate::text::number;
use crate::text::quote::excerpt;
use crate::text::words::grouped;

const MOST_DISKS: u32 = 1_000_000_000;
/// The most disks for which 2ⁿ − 1 is worked out in binary and then changed to decimal.
///
/// Past this, squaring in decimal is faster. As measured, the two take about equally long from
/// 20,000 to 30,000 disks.
const MOST_PLAIN_DISKS: u32 = 25_000;
const MOST_DIGITS_OF_DISKS: u32 = 1000;

const NOTES: &str = "\
    With --summary or --mod, a classic tower on three pegs can be far taller: DISKS may have up \
    to 1,000 digits. With --rule or --forbid, DISKS is at most 10,000.";

const EXAMPLES: &str = "Examples:
  hanoi count 64                   # 2^64 - 1
  hanoi count 1e6 --summary        # without every digit
  hanoi count 1e18 --mod 1e9+7     # as a contest asks
  hanoi count $(seq 10) --pegs 4   # 1 to 10 disks on four pegs";

#[derive(clap::Args)]
#[command(after_help = help(NOTES, EXAMPLES))]
pub struct Args {
    /// How many disks, 0 to 1,000,000,000. Several numbers get a line each
    #[arg(required = true, value_parser = disks, allow_negative_numbers = true)]
    disks: Vec<BigUint>,
    /// Print only the first and last digits, how many there are, and how long the moves would take
    #[arg(long)]
    summary: bool,
    /// Print only the remainder after division by M
    #[arg(long = "mod", value_name = "M", value_parser = modulus, allow_negative_numbers = true)]
    #[arg(conflicts_with = "summary")]
    modulus: Option<BigUint>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

fn disks(text: &str) -> Result<BigUint, String> {
    let disks = number::any(text)?;
    if let [before, after] = text.trim().split(',').collect::<Vec<_>>()[..]
        && !after.starts_with('0')
    {
        let [before, after] = [before, after].map(|part| excerpt(part, 0));
        return Err(format!(
            "it could be one number or two; write {before}_{after} for one, or {before} {after} for two"
        ));
    }
    if disks >= BigUint::from(10u8).pow(MOST_DIGITS_OF_DISKS) {
        return Err("it is too large; even --summary takes at most 1,000 digits".to_owned());
    }
    Ok(disks)
}

fn modulus(text: &str) -> Result<BigUint, String> {
    let modulus = number::any(text)?;
    if modulus == BigUint::ZERO {
        return Err("nothing can be divided by 0; use a whole number from 1".to_owned());
    }
    Ok(modulus)
}

/// What to print for one number of disks.
enum Count {
    Text(String),
    /// Every digit of 2ⁿ − 1 for so many disks, to be worked out in decimal as it is printed.
    Long(u32),
}

pub fn run(args: Args) -> Result<()> {
    let form = match args.modulus {
        Some(modulus) => CountForm::Remainder(modulus),
        None if args.summary => CountForm::Summary,
        None => CountForm::Digits,
    };
    // One bad number refuses the whole command, so nothing is printed until each is accepted.
    let mut counts = Vec::new();
    for disks in &args.disks {
        if args.summary && !counts.is_empty() {
            counts.push(Count::Text("\n".to_owned()));
        }
        let mut count = count(disks, &args.puzzle, &form);
        if args.disks.len() > 1 {
            count = count.with_context(|| format!("for DISKS '{}'", shown(disks)));
        }
        counts.push(count?);
    }
    print(&counts)
}

fn count(disks: &BigUint, puzzle: &PuzzleArgs, form: &CountForm) -> Result<Count> {
    // The options mean the same for any tower that is taller than a `u32` can say.
    let setup = puzzle.options().setup(disks.try_into().unwrap_or(u32::MAX))?;
    match setup.classic_pegs() {
        Some(_) => classic_count(disks, form),
        None => Ok(Count::Text(form.of(&other_count(disks, &setup, form)?))),
    }
}

/// Counts the moves of a classic tower on three pegs, which are 2ⁿ − 1 for n disks.
fn classic_count(disks: &BigUint, form: &CountForm) -> Result<Count> {
    if let Ok(disks @ ..=MOST_PLAIN_DISKS) = u32::try_from(disks) {
        let moves = (BigUint::from(1u8) << disks) - 1u8;
        return Ok(Count::Text(form.of(&moves)));
    }
    // For a taller tower, each form has a shortcut that never holds 2ⁿ − 1 in binary.
    match form {
        CountForm::Digits => {
            let disks = within_limit(disks, form)?;
            ensure!(has_memory_for(disks), no_memory(disks));
            Ok(Count::Long(disks))
        }
        CountForm::Summary => Ok(Count::Text(Summary::of_mersenne(disks).to_string())),
        CountForm::Remainder(modulus) => {
            let power = BigUint::from(2u8).modpow(disks, modulus);
            Ok(Count::Text(form.of(&(power + modulus - 1u8))))
        }
    }
}

fn other_count(disks: &BigUint, setup: &Setup, form: &CountForm) -> Result<BigUint> {
    ensure!(
        setup.rule == Rule::CLASSIC || *disks <= number::MOST_DISKS.into(),
        "'{}' disks are too many under a rule; use at most {}",
        shown(disks),
        grouped(number::MOST_DISKS)
    );
    match setup.job() {
        Job::Nothing if *form != CountForm::Digits => Ok(BigUint::ZERO),
        Job::Nothing => within_limit(disks, form).map(|_| BigUint::ZERO),
        Job::Tower => Ok(tower_move_count(within_limit(disks, form)?, setup.names.pegs())),
        Job::Other => Ok(setup.solution()?.move_count()),
    }
}

fn within_limit(disks: &BigUint, form: &CountForm) -> Result<u32> {
    if let Ok(disks @ ..=MOST_DISKS) = u32::try_from(disks) {
        return Ok(disks);
    }
    let option = if matches!(form, CountForm::Remainder(_)) { "--mod" } else { "--summary" };
    bail!(
        "'{}' disks are too many; use at most {}, or {option} with three pegs",
        shown(disks),
        grouped(MOST_DISKS)
    )
}

fn print(counts: &[Count]) -> Result<()> {
    let mut stdout = output::open()?;
    let slow_digits = counts.iter().map(|count| match count {
        Count::Long(disks) => digit_estimate(*disks),
        Count::Text(_) => 0,
    });
    let progress = Progress::of_output(&stdout, &slow_digits.sum(), "digits");
    let advance = |digits: usize| progress.advance(digits as u64);
    for count in counts {
        let written = match *count {
            Count::Text(ref text) => stdout.write_all(text.as_bytes()),
            Count::Long(disks) => match write_mersenne(disks, &mut stdout, advance) {
                Ok(()) => Ok(()),
                Err(Failure::Write(error)) => Err(error),
                Err(Failure::NoMemory) => return Err(no_memory(disks)),
                Err(Failure::Inexact) => bail!(
                    "the digits for {disks} disks failed their check, so none were printed; \
                     use --summary"
                ),
            },
        };
        if written.is_err() {
            return output::written(written);
        }
    }
    Ok(())
}

fn shown(disks: &BigUint) -> String {
    excerpt(&disks.to_string(), 0)
}

fn no_memory(disks: u32) -> anyhow::Error {
    anyhow!("there is not enough memory for every digit of {disks} disks; use --summary")
}
