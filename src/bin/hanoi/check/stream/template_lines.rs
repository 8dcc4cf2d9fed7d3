//! Reads the lines of a long text by the user's template.

use super::LineReader;
use crate::check::answer::ensure_no_mark;
use crate::check::answer::passage::Passage;
use crate::check::answer::wrapping::ensure_no_wrapped_line;
use crate::check::outcome::Unreadable;
use crate::check::read::chars::has_text;
use crate::check::read::line::Line;
use crate::check::read::template::TemplateReader;
use crate::check::read::written::Written;
use crate::check::referee::Referee;

/// The reader that takes every match as a move, passes over other text, and refuses a draft.
pub struct TemplateLines<'a>(pub TemplateReader<'a>);

impl LineReader for TemplateLines<'_> {
    fn read(&mut self, line: &Line, referee: &mut Referee) -> Result<Vec<Written>, Unreadable> {
        ensure_no_mark(Passage::of_line(line), |mark| !mark.starts_block())?;
        ensure_no_wrapped_line(Passage::of_line(line))?;
        let moves = self.0.read_line(line.text);
        if moves.is_empty() && has_text(line.text) {
            referee.coverage.add_other_text();
        }
        Ok(moves)
    }
}
