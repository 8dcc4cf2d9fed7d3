//! The doubts about a list that passes.

use super::{Doubts, at_line};
use crate::check::lists::{MOST_IN_TALK, gaps_are_usual};
use crate::check::outcome::Doubt;
use crate::check::outcome::cause::Cause;
use crate::check::read::line::Line;

impl Doubts<'_> {
    /// Returns the first doubt about a pass.
    ///
    /// A pass needs that nothing in or after the list may be a move that was left out.
    pub(super) fn about_pass(&self) -> Option<Doubt> {
        self.mixes_notations()
            .or_else(|| self.a_move_follows())
            .or_else(|| self.a_move_stands_just_before())
            .or_else(|| self.skips_a_step())
            .or_else(|| self.an_unread_line_may_be_a_move())
            .or_else(|| self.a_move_is_broken_in_two())
            .or_else(|| self.another_line_ends_like_a_move())
            .or_else(|| self.an_unread_list_follows())
            .or_else(|| self.a_short_unread_list_follows())
            .or_else(|| self.its_last_line_is_odd())
            .or_else(|| self.it_is_only_expected())
            .or_else(|| self.it_may_be_a_draft())
    }

    fn a_move_stands_just_before(&self) -> Option<Doubt> {
        let before = self.choice.earlier.last()?.last()?;
        let is_next_to_it = before.line + 1 >= self.first.line;
        // In a paragraph, the piece of a move at a line's end is enough to make prose of the line.
        let is_in_a_paragraph = self.reading.line_of(self.first).moves > 1;
        let is_remark = before.is_prose && !is_in_a_paragraph;
        let is_plain = !is_remark && !self.reading.line_of(before).is_title();
        if is_next_to_it && is_plain { self.at_move(Cause::MoveBefore, before) } else { None }
    }

    fn skips_a_step(&self) -> Option<Doubt> {
        let skipping = self.step_where(|last, next| next.saturating_sub(last) > 1)?;
        self.at_move(Cause::StepOutOfOrder, skipping)
    }

    fn an_unread_line_may_be_a_move(&self) -> Option<Doubt> {
        if gaps_are_usual(self.reading, self.moves) {
            return None;
        }
        let mut lines = self.lines_inside().iter().chain(self.lines_after().first());
        if let Some(line) = lines.find(|line| self.mentions.may_be_move(line)) {
            return at_line(Cause::MayBeMove, line);
        }
        if self.is_numbered() {
            return None;
        }
        let with_a_disk =
            self.lines_inside().iter().find(|it| self.mentions.has_three_digits(it))?;
        at_line(Cause::MayBeMove, with_a_disk)
    }

    /// Doubts a list of up to three moves that is followed by two unread lines which look like
    /// moves.
    ///
    /// They may be a correction, which for so short a solution is too short to learn a wording
    /// from.
    fn a_short_unread_list_follows(&self) -> Option<Doubt> {
        if self.moves.len() > MOST_IN_TALK {
            return None;
        }
        let is_like_a_move = |line: &Line| self.mentions.may_be_move_by_other_names(line);
        let are_alike = |two: &&[Line]| two[0].text.len() == two[1].text.len();
        let mut neighbours = self.lines_after().windows(2).filter(are_alike);
        at_line(Cause::UnreadList, &neighbours.find(|two| two.iter().all(is_like_a_move))?[0])
    }
}
