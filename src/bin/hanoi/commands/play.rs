//! `hanoi play`: the game.

use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::args::puzzle::PuzzleArgs;
use crate::args::usage::help;
use crate::io::output;
use crate::play::{MOST_DISKS, Settings, play};
use crate::puzzle::solving;
use crate::text::number;

const MILLISECONDS_IN_A_DAY: u32 = 86_400_000;

const NOTES: &str = "\
    Pick a peg to lift its top disk, then pick another to put the disk down. You can pick a peg by \
    its name if that is one character, by its place from 1 to 9, with the arrows and space or \
    enter, or with the mouse. After a whole tower, enter starts a game with one disk more.\n\n\
    The other keys are:
  Esc     put the lifted disk back
  u       undo a move
  r       restart
  ?       show the best move from here
  s       start or pause the solver, which shows its calls as it works
  + -     make the solver faster or slower
  .       let the solver make one move
  q       quit; so does Ctrl-C
  Ctrl-Z  suspend the game";

const EXAMPLES: &str = "Examples:
  hanoi play             # three disks
  hanoi play 8 --auto    # watch the recursion
  hanoi play 6 --pegs 4  # on four pegs";

#[derive(clap::Args)]
#[command(after_help = help(NOTES, EXAMPLES))]
pub struct Args {
    /// How many disks, 1 to 16
    #[arg(default_value = "3", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number::within(text, 1..=MOST_DISKS))]
    disks: u32,
    /// Start with the solver running
    #[arg(long)]
    auto: bool,
    /// The solver's time for a move in milliseconds, up to a day [default: suits the puzzle]
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number::within(text, 0..=MILLISECONDS_IN_A_DAY))]
    delay: Option<u32>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: Args) -> Result<()> {
    let setup = args.puzzle.options().setup(args.disks)?;
    if args.auto {
        solving::ensure_possible(&setup.puzzle()).context("--auto has no solution to play")?;
    }
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "play needs a terminal for both input and output; to print the moves, use `hanoi {}`",
        args.disks
    );
    let settings = Settings {
        auto: args.auto,
        delay: args.delay.map(|millis| Duration::from_millis(millis.into())),
        colour: output::wants_colour(io::stdout()),
    };
    play(setup.puzzle(), setup.names, &settings).context("cannot use the terminal")
}
