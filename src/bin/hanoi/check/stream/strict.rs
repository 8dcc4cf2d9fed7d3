//! Judges an exact format. Each line is blank or one move, and the first line that is neither ends
//! the reading.

use std::io::Read;

use super::LineReader;
use crate::check::meaning::Meaning;
use crate::check::outcome::{Outcome, Unreadable, Verdict};
use crate::check::read::chars::number;
use crate::check::read::line::{Line, Quote};
use crate::check::read::matcher::Matcher;
use crate::check::read::written::Written;
use crate::check::referee::Referee;
use crate::puzzle::Task;
use crate::text::format::Format;
use crate::text::names::Names;
use crate::text::template::Template;

/// An exact format, which each line that is not blank must have.
pub struct Exact {
    pub template: Template,
    matcher: Matcher,
    /// The format's header, which may stand anywhere in place of a move.
    header: Option<&'static str>,
    /// Whether a line may have spaces at its end, as a program's own output often does.
    allows_end_spaces: bool,
    /// Whether the first line gives the number of moves, as online judges want.
    pub has_count_line: bool,
}

impl Exact {
    pub fn of_format(format: Format) -> Self {
        let template = format.template(false);
        let matcher = Matcher::exact(&template);
        let header = format.header(false);
        Self { template, matcher, header, allows_end_spaces: false, has_count_line: false }
    }

    pub fn of_template(template: &Template) -> Self {
        let template = template.trim_end();
        let matcher = Matcher::exact(&template);
        Self { template, matcher, header: None, allows_end_spaces: true, has_count_line: false }
    }
}

pub fn judge(input: impl Read, exact: &Exact, task: &Task) -> Result<Outcome, Unreadable> {
    let meaning = Meaning::exact();
    let mut referee = Referee::new(&meaning, task);
    let mut lines = ExactLines { exact, names: &task.names, claim: None };
    super::play(input, 1, &mut lines, &mut referee)?;
    let outcome = referee.outcome();
    match lines.claim {
        None if exact.has_count_line => Err(Unreadable::NoCountLine(None)),
        Some(claim) if outcome.reaches_goal() && claim.moves != outcome.moves => {
            Ok(Outcome { verdict: Verdict::Miscounted(claim.quote), ..outcome })
        }
        _ => Ok(outcome),
    }
}

/// The number of moves that the count line states, with that line.
struct Claim {
    moves: u64,
    quote: Quote,
}

impl Claim {
    fn of(line: &Line) -> Result<Self, Unreadable> {
        let digits = line.text.trim_end();
        let quote = Line::new(line.number, digits).quote(0);
        match number(digits) {
            Some(moves) if digits.is_ascii() => Ok(Self { moves, quote }),
            _ => Err(Unreadable::NoCountLine(Some(quote))),
        }
    }
}

struct ExactLines<'a> {
    exact: &'a Exact,
    names: &'a Names,
    claim: Option<Claim>,
}

impl LineReader for ExactLines<'_> {
    const LOOK_AHEAD: u64 = 0;

    fn read(&mut self, line: &Line, _: &mut Referee) -> Result<Vec<Written>, Unreadable> {
        let Exact { template, matcher, header, allows_end_spaces, has_count_line } = self.exact;
        if line.is_blank() || *header == Some(line.text) {
            return Ok(Vec::new());
        }
        if *has_count_line && self.claim.is_none() {
            self.claim = Some(Claim::of(line)?);
            return Ok(Vec::new());
        }
        let text = if *allows_end_spaces { line.text.trim_end() } else { line.text };
        match matcher.whole(text, self.names) {
            Some(written) => Ok(vec![written]),
            None => Err(Unreadable::NotExact(line.quote(0), template.clone())),
        }
    }

    fn piece<'t>(&self, text: &'t str) -> &'t str {
        text
    }
}
