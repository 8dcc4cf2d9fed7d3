//! What may follow the first move of a list that is too long to hold.

use super::LineReader;
use crate::check::answer::cleaning::without_colour;
use crate::check::answer::marks::{Mark, marks_in};
use crate::check::answer::passage::ellipsis_in;
use crate::check::doubts::mentions::Mentions;
use crate::check::lists::{List, MOST_IN_TALK, gaps_are_usual};
use crate::check::meaning::Meaning;
use crate::check::meaning::pegs::are_alike;
use crate::check::outcome::Doubt;
use crate::check::outcome::Unreadable;
use crate::check::outcome::cause::Cause;
use crate::check::read::chars::has_text;
use crate::check::read::form::Form;
use crate::check::read::line::{Line, Notation};
use crate::check::read::reading::Reading;
use crate::check::read::template::TemplateReader;
use crate::check::read::written::{Name, Written};
use crate::check::referee::Referee;
use crate::puzzle::Task;

/// Lines in the notation of the head.
pub struct FreeLines<'a> {
    task: &'a Task,
    meaning: &'a Meaning,
    mentions: Mentions<'a>,
    form: Form<'a>,
    notation: Notation,
    has_pictures: bool,
    /// In a numbered list, the step that the last move had or the first should have, less the
    /// moves before it.
    step_offset: Option<u64>,
    /// How many lines may be moves by other names for the pegs.
    like_moves: usize,
    /// The first doubts that hold only for a pass, and only for a failure.
    pub about_pass: Option<Doubt>,
    pub about_failure: Option<Doubt>,
}

impl<'a> FreeLines<'a> {
    /// `list` is the part of it that stands in the `head`.
    pub fn new(
        form: Form<'a>,
        list: List,
        head: &Reading,
        meaning: &'a Meaning,
        task: &'a Task,
    ) -> Self {
        Self {
            task,
            meaning,
            mentions: Mentions::new(meaning, task),
            form,
            notation: head.notation_of(&list[0]),
            has_pictures: gaps_are_usual(head, list),
            step_offset: list[0].step,
            like_moves: 0,
            about_pass: None,
            about_failure: None,
        }
    }

    fn doubt_a_failure(&mut self, cause: Cause, line: &Line) {
        self.about_failure.get_or_insert_with(|| Doubt::new(cause, line.quote(0)));
    }

    fn read_other(&mut self, line: &Line) -> Result<Option<(Notation, Vec<Written>)>, Unreadable> {
        if !marks_in(line.text).is_empty() {
            return Err(Unreadable::at(Cause::MarkInLongText, line.quote(0)));
        }
        if ellipsis_in(line.text).is_some() {
            self.doubt_a_failure(Cause::Ellipsis, line);
        }
        let is_picture = |notation| self.has_pictures && notation == Notation::Bare;
        let found = self.form.read_other(line.text);
        Ok(found.filter(|&(notation, _)| notation == self.notation || !is_picture(notation)))
    }

    fn pass_over(&mut self, line: &Line, referee: &mut Referee) -> Result<(), Unreadable> {
        if referee.moves == 0 {
            return Err(Unreadable::at(Cause::SplitInLongText, line.quote(0)));
        }
        if !has_text(line.text) {
            return Ok(());
        }
        referee.coverage.add_other_text();
        let may_be_move = self.mentions.may_be_move(line);
        if may_be_move && !self.has_pictures {
            return Err(Unreadable::at(Cause::MayBeMove, line.quote(0)));
        }
        if !self.has_pictures && self.mentions.may_be_move_by_other_names(line) {
            self.like_moves += 1;
            if self.like_moves > MOST_IN_TALK {
                return Err(Unreadable::at(Cause::UnreadList, line.quote(0)));
            }
        }
        let is_last_remark = referee.coverage.trailing <= MOST_IN_TALK as u64
            && self.mentions.different_pegs_in(line.text) < 2;
        if may_be_move || !self.has_pictures && !is_last_remark {
            self.doubt_a_failure(Cause::OddLine, line);
        }
        Ok(())
    }

    /// Steps go up, and a pass needs that none is left out.
    fn follow_steps(
        &mut self,
        written: &Written,
        line: &Line,
        made: u64,
    ) -> Result<(), Unreadable> {
        let offset = written.step.map(|step| step.checked_sub(made));
        match (self.step_offset, offset) {
            (None, None) => {}
            (Some(last), Some(Some(next))) if next == last => {}
            (Some(last), Some(Some(next))) if next > last => {
                let doubt = || Doubt::new(Cause::StepOutOfOrder, line.quote(0));
                self.about_pass.get_or_insert_with(doubt);
                self.step_offset = Some(next);
            }
            _ => return Err(Unreadable::at(Cause::StepOutOfOrder, line.quote(0))),
        }
        Ok(())
    }
}

impl LineReader for FreeLines<'_> {
    fn read(&mut self, line: &Line, referee: &mut Referee) -> Result<Vec<Written>, Unreadable> {
        let text = without_colour(line.text);
        let line = Line::new(line.number, &text);
        let found = match self.form.read_own(line.text) {
            None => self.read_other(&line)?,
            own => own,
        };
        match found {
            Some((notation, moves)) if notation == self.notation => Ok(moves),
            Some(_) => Err(Unreadable::at(Cause::OtherForm, line.quote(0))),
            None => self.pass_over(&line, referee).map(|()| Vec::new()),
        }
    }

    fn admit(
        &mut self,
        written: &Written,
        line: &Line,
        referee: &Referee,
    ) -> Result<(), Unreadable> {
        if let Some(flaw) = written.flaw {
            return Err(Unreadable::at(Cause::Flawed(flaw), line.quote(written.end)));
        }
        admit_names(written, line, self.meaning, self.task)?;
        self.follow_steps(written, line, referee.moves)?;
        if self.step_offset.is_none() {
            if written.is_prose {
                self.doubt_a_failure(Cause::Prose, line);
            } else if referee.coverage.trailing > 0 && !self.has_pictures {
                self.doubt_a_failure(Cause::AfterOddLine, line);
            }
        }
        Ok(())
    }
}

/// Lines under the user's template.
pub struct TemplateLines<'a> {
    pub reader: TemplateReader<'a>,
    pub meaning: &'a Meaning,
    pub task: &'a Task,
}

impl LineReader for TemplateLines<'_> {
    fn read(&mut self, line: &Line, referee: &mut Referee) -> Result<Vec<Written>, Unreadable> {
        let is_of_draft = |mark| matches!(mark, Mark::DraftStarts | Mark::DraftEnds);
        if marks_in(line.text).into_iter().any(|(mark, _)| is_of_draft(mark)) {
            return Err(Unreadable::at(Cause::MarkInLongText, line.quote(0)));
        }
        let moves = self.reader.read_line(line.text);
        if moves.is_empty() && has_text(line.text) {
            referee.coverage.add_other_text();
        }
        Ok(moves)
    }

    fn admit(&mut self, written: &Written, line: &Line, _: &Referee) -> Result<(), Unreadable> {
        admit_names(written, line, self.meaning, self.task)
    }
}

/// A name is one of the list's pegs, or a letter or digit like theirs, which is no peg.
fn admit_names(
    written: &Written,
    line: &Line,
    meaning: &Meaning,
    task: &Task,
) -> Result<(), Unreadable> {
    let is_peg = |name: &Name| meaning.pegs.peg(name, task).is_some();
    let is_no_peg = |name: &Name| meaning.pegs.is_plain() && are_alike(name, &meaning.names[0]);
    if written.pegs().all(|name| is_peg(name) || is_no_peg(name)) {
        return Ok(());
    }
    Err(Unreadable::at(Cause::OtherForm, line.quote(written.end)))
}
