//! An exact format: each line is blank or one move, and the first that is neither ends the reading.

use std::io::Read;

use super::LineReader;
use crate::check::meaning::Meaning;
use crate::check::outcome::{Outcome, Unreadable};
use crate::check::read::line::Line;
use crate::check::read::matcher::Matcher;
use crate::check::read::written::Written;
use crate::check::referee::Referee;
use crate::puzzle::Task;
use crate::text::format::Format;
use crate::text::names::Names;
use crate::text::template::Template;

/// What each line that is not blank must be.
pub struct Exact {
    template: Template,
    matcher: Matcher,
    /// A line that may stand anywhere instead.
    header: Option<&'static str>,
    /// Whether a line may have spaces at its end, as a program's own output often does.
    allows_end_spaces: bool,
}

impl Exact {
    pub fn of_format(format: Format) -> Self {
        let template = format.template(false);
        let matcher = Matcher::exact(&template);
        Self { template, matcher, header: format.header(false), allows_end_spaces: false }
    }

    pub fn of_template(template: &Template) -> Self {
        let template = template.trim_end();
        let matcher = Matcher::exact(&template);
        Self { template, matcher, header: None, allows_end_spaces: true }
    }
}

pub fn judge(input: impl Read, exact: &Exact, task: &Task) -> Result<Outcome, Unreadable> {
    let meaning = Meaning::exact();
    let mut referee = Referee::new(&meaning, task);
    super::play(input, 1, &mut ExactLines { exact, names: &task.names }, &mut referee)?;
    Ok(referee.outcome())
}

struct ExactLines<'a> {
    exact: &'a Exact,
    names: &'a Names,
}

impl LineReader for ExactLines<'_> {
    const LOOK_AHEAD: u64 = 0;

    fn read(&mut self, line: &Line, _: &mut Referee) -> Result<Vec<Written>, Unreadable> {
        let Exact { template, matcher, header, allows_end_spaces } = self.exact;
        if line.is_blank() || *header == Some(line.text) {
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

    fn admit(&mut self, _: &Written, _: &Line, _: &Referee) -> Result<(), Unreadable> {
        Ok(())
    }
}
