//! The lines of a text that is too long to hold, under the user's template.

use super::LineReader;
use crate::check::answer::fields::draft_fields;
use crate::check::answer::marks::marks_in;
use crate::check::meaning::Meaning;
use crate::check::outcome::Unreadable;
use crate::check::outcome::cause::Cause;
use crate::check::read::chars::has_text;
use crate::check::read::line::Line;
use crate::check::read::template::TemplateReader;
use crate::check::read::written::Written;
use crate::check::referee::Referee;
use crate::puzzle::Task;

pub struct TemplateLines<'a> {
    pub reader: TemplateReader<'a>,
    pub meaning: &'a Meaning,
    pub task: &'a Task,
}

impl LineReader for TemplateLines<'_> {
    fn read(&mut self, line: &Line, referee: &mut Referee) -> Result<Vec<Written>, Unreadable> {
        let has_draft_mark = marks_in(line.text).iter().any(|(mark, _)| !mark.starts_block());
        if has_draft_mark || draft_fields(line.text).next().is_some() {
            return Err(Unreadable::at(Cause::MarkInLongText, line.quote(0)));
        }
        let moves = self.reader.read_line(line.text);
        if moves.is_empty() && has_text(line.text) {
            referee.coverage.add_other_text();
        }
        Ok(moves)
    }

    fn admit(&mut self, written: &Written, line: &Line, _: &Referee) -> Result<(), Unreadable> {
        if !self.meaning.covers(written, self.task) {
            return Err(Unreadable::at(Cause::OtherForm, line.quote(written.end)));
        }
        Ok(())
    }
}
