//! The lines of free text that is too long to hold, from its first move on.
//!
//! The doubts of a text that is held need all of it. So this asks for more: a pass needs moves
//! that keep to the head's pattern, and any other verdict also needs one wording, and no gaps.

use std::borrow::Cow;

use super::pattern::{Likeness, Pattern};
use super::{LineReader, may_be_cut};
use crate::check::answer::blocks::End;
use crate::check::answer::cleaning::without_colour;
use crate::check::answer::fields::draft_fields;
use crate::check::answer::marks::marks_in;
use crate::check::answer::passage::ellipsis_in;
use crate::check::doubts::mentions::{Mentions, UnreadList};
use crate::check::lists::MOST_IN_TALK;
use crate::check::meaning::Meaning;
use crate::check::outcome::cause::Cause;
use crate::check::outcome::{Doubt, Outcome, Unreadable, Verdict};
use crate::check::read::bare::{split_step, without_comment};
use crate::check::read::chars::has_text;
use crate::check::read::form::Form;
use crate::check::read::line::{Line, Notation};
use crate::check::read::written::Written;
use crate::check::referee::Referee;
use crate::puzzle::Task;

/// More lines of text in a row may be a list in a wording that would have to be learned.
const MOST_REMARKS: u64 = 10;

pub struct FreeLines<'a> {
    task: &'a Task,
    meaning: &'a Meaning,
    mentions: Mentions<'a>,
    form: Form<'a>,
    pattern: Pattern,
    scope: Scope,
    /// Whether the last line left that as it was.
    is_scope_unchanged: bool,
    /// In a numbered list, the step that the last move had or the first should have, less the
    /// moves before it.
    step_offset: Option<u64>,
    /// `hanoi`'s own lines are worded alike, which spares them a look.
    is_all_own: bool,
    has_line_of_several: bool,
    /// How many moves have text after them.
    gaps: u64,
    /// In the lines since the last move.
    unread: UnreadList,
    /// The first doubts that hold for a pass, and for any verdict but `optimal`.
    about_pass: Option<Doubt>,
    about_others: Option<Doubt>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Scope {
    OpenText,
    InBlock(End),
    AfterBlock,
}

impl<'a> FreeLines<'a> {
    /// The `first` move's line starts in this `scope`.
    pub fn new(
        form: Form<'a>,
        pattern: Pattern,
        first: &Written,
        scope: Scope,
        meaning: &'a Meaning,
        task: &'a Task,
    ) -> Self {
        Self {
            task,
            meaning,
            mentions: Mentions::new(meaning, task),
            form,
            pattern,
            scope,
            is_scope_unchanged: true,
            step_offset: first.step,
            is_all_own: true,
            has_line_of_several: false,
            gaps: 0,
            unread: UnreadList::default(),
            about_pass: None,
            about_others: None,
        }
    }

    pub fn doubt_about(self, outcome: &Outcome) -> Option<Doubt> {
        // Then what the head showed as pictures may have been moves.
        let pictures_stop = self.pattern.has_pictures && 2 * self.gaps < outcome.moves;
        match outcome.verdict {
            Verdict::Optimal if !pictures_stop => self.about_pass,
            Verdict::Optimal | Verdict::Solved => self.about_pass.or(self.about_others),
            _ => self.about_others,
        }
    }

    fn doubt_unless_optimal(&mut self, cause: Cause, line: &Line) {
        self.about_others.get_or_insert_with(|| Doubt::new(cause, line.quote(0)));
    }

    /// What may start a draft or another answer, or leave moves out, or go on in the next line.
    fn look_for_marks(&mut self, line: &Line) -> Result<(), Unreadable> {
        if !marks_in(line.text).is_empty() || draft_fields(line.text).next().is_some() {
            return refuse(Cause::MarkInLongText, line);
        }
        let from_last_bracket = line.text.trim_end_matches(|c| !"()[]{}".contains(c));
        if from_last_bracket.ends_with(['(', '[', '{']) {
            return refuse(Cause::SplitInLongText, line);
        }
        if ellipsis_in(line.text).is_some() {
            self.doubt_unless_optimal(Cause::Ellipsis, line);
        }
        Ok(())
    }

    /// The part of a `line` that may hold moves. It follows the block to its end.
    fn content<'t>(&mut self, line: &Line<'t>) -> Result<Cow<'t, str>, Unreadable> {
        let Scope::InBlock(end) = &mut self.scope else { return Ok(line.text.into()) };
        let length = end.find_in(line.text);
        let (inside, outside) = line.text.split_at(length.unwrap_or(line.text.len()));
        let content = end.content(inside);
        if length.is_some() {
            self.scope = Scope::AfterBlock;
            if self.form.read_other(outside).is_some() {
                return refuse(Cause::MoveAfter, line);
            }
        }
        Ok(content)
    }

    fn look_at_moves(&mut self, line: &Line, moves: usize) -> Result<(), Unreadable> {
        self.has_line_of_several |= moves > 1;
        if self.is_all_own || line.number == self.pattern.first_line {
            return Ok(());
        }
        match self.pattern.likeness(line) {
            Likeness::Same => {}
            Likeness::Near => self.doubt_unless_optimal(Cause::OddWording, line),
            Likeness::HasNewWord => return refuse(Cause::OddWording, line),
        }
        if self.has_line_of_several && self.pattern.notation.is_worded() {
            self.doubt_unless_optimal(Cause::Prose, line);
        }
        Ok(())
    }

    fn pass_over(&mut self, line: &Line, referee: &mut Referee) -> Result<(), Unreadable> {
        if referee.taken() == 0 {
            return refuse(Cause::SplitInLongText, line);
        }
        if !has_text(line.text) {
            return Ok(());
        }
        // Text ends a table.
        self.form.table = None;
        if referee.coverage.trailing == 0 {
            self.gaps += 1;
            self.unread = UnreadList::default();
        }
        referee.coverage.add_other_text();
        let may_be_move = self.mentions.may_be_move(line) || self.mentions.has_three_digits(line);
        if may_be_move && !self.pattern.has_pictures {
            return refuse(Cause::MayBeMove, line);
        }
        let most_remarks = match self.scope {
            Scope::AfterBlock => MOST_IN_TALK as u64,
            _ => self.pattern.longest_gap + MOST_REMARKS,
        };
        let is_too_much = referee.coverage.trailing > most_remarks && !referee.has_found_fault();
        if is_too_much || self.unread.shows_with(line, &self.mentions) {
            return refuse(Cause::UnreadList, line);
        }
        if split_step(line.text).is_some() {
            self.doubt_unless_optimal(Cause::OddLine, line);
        }
        Ok(())
    }

    /// Steps go up, and a pass needs that none is left out.
    fn follow_steps(
        &mut self,
        written: &Written,
        line: &Line,
        taken: u64,
    ) -> Result<(), Unreadable> {
        let offset = written.step.map(|step| step.checked_sub(taken));
        match (self.step_offset, offset) {
            (None, None) => {}
            (Some(last), Some(Some(next))) if next == last => {}
            (Some(last), Some(Some(next))) if next > last => {
                let doubt = || Doubt::new(Cause::StepOutOfOrder, line.quote(0));
                self.about_pass.get_or_insert_with(doubt);
                self.step_offset = Some(next);
            }
            _ => return refuse(Cause::StepOutOfOrder, line),
        }
        Ok(())
    }
}

impl LineReader for FreeLines<'_> {
    fn read(&mut self, raw: &Line, referee: &mut Referee) -> Result<Vec<Written>, Unreadable> {
        let plain = without_colour(raw.text);
        // A comment would run on past the cut, and a colour's code would shift it.
        if may_be_cut(raw.text) && without_comment(&plain).len() < raw.text.len() {
            return refuse(Cause::SplitInLongText, raw);
        }
        let scope_before = self.scope.clone();
        let content = self.content(&Line::new(raw.number, &plain))?;
        self.is_scope_unchanged = self.scope == scope_before;

        let line = Line::new(raw.number, &content);
        let own = self.form.read_own(line.text);
        let is_own = own.is_some() && content.len() == plain.len();
        if !is_own {
            self.look_for_marks(&Line::new(raw.number, &plain))?;
        }
        self.is_all_own &= is_own;
        let Pattern { notation, has_pictures, .. } = self.pattern;
        match own.or_else(|| self.form.read_other(line.text)) {
            Some(_) if scope_before == Scope::AfterBlock => refuse(Cause::MoveAfter, &line),
            Some((found, moves)) if found == notation => {
                self.look_at_moves(&line, moves.len())?;
                Ok(moves)
            }
            Some((found, _)) if found != Notation::Bare || !has_pictures => {
                refuse(Cause::OtherForm, &line)
            }
            _ => self.pass_over(&line, referee).map(|()| Vec::new()),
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
        let has_usual_width = self.pattern.widths.contains(&written.numbers.len());
        if !has_usual_width || !self.meaning.covers(written, self.task) {
            return Err(Unreadable::at(Cause::OtherForm, line.quote(written.end)));
        }
        if written.is_prose {
            self.doubt_unless_optimal(Cause::Prose, line);
        } else if referee.taken() > 0 && line.number > referee.coverage.last + 1 {
            self.doubt_unless_optimal(Cause::GapInLongText, line);
        }
        self.follow_steps(written, line, referee.taken())
    }

    fn may_recur(&self) -> bool {
        self.is_scope_unchanged
    }
}

fn refuse<T>(cause: Cause, line: &Line) -> Result<T, Unreadable> {
    Err(Unreadable::at(cause, line.quote(0)))
}
