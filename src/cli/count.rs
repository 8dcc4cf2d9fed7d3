//! `hanoi count`: how many moves.

use anyhow::Result;
use hanoi::{PegCount, tower_move_count};

use super::{number, output};

/// Print the exact number of moves
#[derive(clap::Args)]
pub struct Args {
    /// How many disks, 0 to 1,000,000,000
    #[arg(value_parser = |text: &str| number::within(text, 0..=1_000_000_000), allow_negative_numbers = true)]
    disks: u32,
}

pub fn run(args: Args) -> Result<()> {
    output::print(format!(
        "{}\n",
        tower_move_count(args.disks, PegCount::THREE)
    ))
}
