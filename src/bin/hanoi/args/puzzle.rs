//! The options that describe a puzzle.

use crate::puzzle::{CountOrNames, Options, RuleName};

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle (explained in `hanoi --help`)")]
pub struct PuzzleArgs {
    /// 3 to 9 pegs, or their names [default: A,B,C]
    #[arg(long, value_name = "COUNT|NAMES", allow_negative_numbers = true)]
    pegs: Option<CountOrNames>,
    /// The start [default: the first peg]
    #[arg(long, value_name = "WHERE")]
    from: Option<String>,
    /// The goal [default: the last peg]
    #[arg(long, value_name = "WHERE")]
    to: Option<String>,
    /// classic, adjacent or cyclic
    #[arg(long, value_enum, default_value_t, ignore_case = true, hide_possible_values = true)]
    rule: RuleName,
    /// Ban these directions too, such as A-C,B-A
    #[arg(long, value_name = "MOVES")]
    forbid: Vec<String>,
}

impl PuzzleArgs {
    pub fn options(&self) -> Options {
        Options {
            pegs: self.pegs.clone(),
            from: self.from.clone(),
            to: self.to.clone(),
            rule: self.rule,
            forbid: self.forbid.join(","),
        }
    }
}
