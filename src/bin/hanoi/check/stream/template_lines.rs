//! Reads the lines of a long text by the user's template.

use super::{LineReader, may_be_cut};
use crate::check::answer::cleaning::for_template;
use crate::check::answer::ensure_no_mark;
use crate::check::answer::passage::Passage;
use crate::check::answer::wrapping::ensure_no_wrapped_line;
use crate::check::outcome::Unreadable;
use crate::check::outcome::cause::Cause;
use crate::check::read::chars::has_text;
use crate::check::read::line::Line;
use crate::check::read::template::TemplateReader;
use crate::check::read::written::Written;
use crate::check::referee::Referee;
use crate::text::template::Template;

/// The reader that takes every match as a move, passes over other text, and refuses a draft.
pub struct TemplateLines<'a> {
    pub reader: TemplateReader<'a>,
    pub template: &'a Template,
}

impl LineReader for TemplateLines<'_> {
    fn read(&mut self, raw: &Line, referee: &mut Referee) -> Result<Vec<Written>, Unreadable> {
        let text = for_template(raw.text, self.template);
        let line = Line::new(raw.number, &text);
        ensure_no_mark(Passage::of_line(&line), |mark| !mark.starts_block())?;
        ensure_no_wrapped_line(Passage::of_line(raw))?;
        // A terminal's code would shift the cut.
        if may_be_cut(raw.text) && text.len() < raw.text.len() {
            return Err(Unreadable::at(Cause::SplitMove, raw.quote(0)));
        }
        let moves = self.reader.read_line(&text);
        if moves.is_empty() && has_text(&text) {
            referee.coverage.add_other_text();
        }
        Ok(moves)
    }
}
