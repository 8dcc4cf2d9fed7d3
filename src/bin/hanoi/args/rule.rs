//! `--rule` and `--forbid`.

use anyhow::{Context, Result, bail, ensure};
use hanoi::{Error, Rule};

use crate::text::names::Names;
use crate::text::quote::excerpt;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum RuleName {
    /// From any peg to any other
    #[default]
    Classic,
    /// Only between neighbours in the row
    Adjacent,
    /// Only to the next peg, and from the last to the first
    Cyclic,
}

/// The named rule, without the moves in `forbidden`: `A-C,C-A`.
pub fn rule(name: RuleName, forbidden: &str, names: &Names) -> Result<Rule> {
    let rule = match name {
        RuleName::Classic => Rule::CLASSIC,
        RuleName::Adjacent => Rule::ADJACENT,
        RuleName::Cyclic => Rule::CYCLIC,
    };
    let mut moves = forbidden.split(',').map(str::trim).filter(|text| !text.is_empty()).peekable();
    let pegs = names.pegs().get();
    ensure!(
        pegs == 3 || rule == Rule::CLASSIC && moves.peek().is_none(),
        "--rule and --forbid are for three pegs, not {pegs}; leave them out, or use three"
    );
    moves.try_fold(rule, |rule, text| {
        forbid(rule, text, names)
            .with_context(|| format!("invalid value '{}' for '--forbid'", excerpt(text, 0)))
    })
}

fn forbid(rule: Rule, text: &str, names: &Names) -> Result<Rule> {
    let pegs = text.split_once("->").or(text.split_once('-'));
    let pegs = pegs.and_then(|(from, to)| names.find(from.trim()).zip(names.find(to.trim())));
    let Some((from, to)) = pegs.filter(|(from, to)| from != to) else {
        let all = names.all();
        bail!(
            "it is no move; join two of {} with a hyphen, as in {}-{}",
            all.join(", "),
            all[0],
            all[2]
        );
    };
    match rule.forbid(from, to) {
        Err(Error::Unreachable(from, to)) => {
            bail!(
                "it leaves no way from {} to {}; forbid fewer moves",
                names.of(from),
                names.of(to)
            )
        }
        other => Ok(other?),
    }
}
