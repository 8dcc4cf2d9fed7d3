//! Turns `--rule` and `--forbid` into a rule.

use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use hanoi::{Error, Peg, Rule};

use crate::text::names::Names;
use crate::text::quote::excerpt;

#[derive(Clone, Copy, Default)]
pub enum RuleName {
    #[default]
    Classic,
    Adjacent,
    Cyclic,
}

impl RuleName {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Adjacent, Self::Cyclic];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Adjacent => "adjacent",
            Self::Cyclic => "cyclic",
        }
    }
}

impl FromStr for RuleName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.into_iter().find(|rule| rule.as_str().eq_ignore_ascii_case(text));
        named.ok_or("use classic, adjacent or cyclic")
    }
}

/// Returns the rule of this `name`, without the moves in `forbidden`, which is like `A-C,C-A`.
pub fn rule(name: RuleName, forbidden: &str, names: &Names) -> Result<Rule> {
    let mut rule = match name {
        RuleName::Classic => Rule::CLASSIC,
        RuleName::Adjacent => Rule::ADJACENT,
        RuleName::Cyclic => Rule::CYCLIC,
    };
    let mut moves = forbidden.split(',').map(str::trim).filter(|text| !text.is_empty()).peekable();
    let is_classic = rule == Rule::CLASSIC && moves.peek().is_none();
    let pegs = names.pegs().get();
    ensure!(
        pegs == 3 || is_classic,
        "--rule and --forbid are for three pegs, not {pegs}; leave them out, or use three"
    );
    for text in moves {
        rule = forbid(rule, text, names)
            .with_context(|| format!("invalid value '{}' for '--forbid'", excerpt(text, 0)))?;
    }
    Ok(rule)
}

fn forbid(rule: Rule, text: &str, names: &Names) -> Result<Rule> {
    let Some((from, to)) = direction(text, names) else {
        let all = names.all().join(", ");
        let example = format!("{}-{}", names.of(Peg::A), names.of(Peg::C));
        bail!("it is no move; join two of {all} with a hyphen, as in {example}");
    };
    match rule.forbid(from, to) {
        Err(Error::Unreachable(from, to)) => {
            let [from, to] = [from, to].map(|peg| names.of(peg));
            bail!("it leaves no way from {from} to {to}; forbid fewer moves")
        }
        other => Ok(other?),
    }
}

/// Parses a direction between two different pegs, such as `A-C` or `A->C`.
fn direction(text: &str, names: &Names) -> Option<(Peg, Peg)> {
    let (from, to) = text.split_once("->").or(text.split_once('-'))?;
    let from = names.find(from.trim())?;
    let to = names.find(to.trim())?;
    (from != to).then_some((from, to))
}
