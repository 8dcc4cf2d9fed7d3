//! The doubts about a list that fails.

use super::{Doubts, at_line, conventions};
use crate::check::answer::passage::ellipsis_in;
use crate::check::lists::{MOST_IN_TALK, gaps_are_usual};
use crate::check::meaning::replay;
use crate::check::outcome::cause::Cause;
use crate::check::outcome::{Doubt, Verdict};
use crate::check::read::bare::split_step;
use crate::check::read::line::{Line, Notation};
use crate::check::read::written::Written;

impl Doubts<'_> {
    /// Returns the first doubt about a failure.
    ///
    /// A failure needs more than a pass does: the list must be regular, and no common convention
    /// may read it better.
    pub(super) fn about_failure(&self) -> Option<Doubt> {
        self.an_earlier_list_solves()
            .or_else(|| self.its_last_paragraph_solves())
            .or_else(|| self.it_reads_better_another_way())
            .or_else(|| self.mixes_notations())
            .or_else(|| self.is_irregular())
            .or_else(|| self.a_move_is_broken_in_two())
            .or_else(|| self.it_may_go_on())
            .or_else(|| self.a_move_may_be_lost())
            .or_else(|| self.another_line_ends_like_a_move())
            .or_else(|| self.a_move_follows())
            .or_else(|| self.may_be_talk())
            .or_else(|| self.an_unread_list_follows())
            .or_else(|| self.its_last_line_is_odd())
            .or_else(|| self.a_wording_may_be_no_move())
            .or_else(|| self.it_may_be_a_draft())
    }

    /// Doubts a list that is not a table, numbered steps or plain lines. Only such a form shows
    /// that no move was missed.
    fn is_irregular(&self) -> Option<Doubt> {
        if self.is_numbered() {
            return None;
        }
        if self.moves.iter().any(|written| written.step.is_some()) {
            let unnumbered = self.moves.iter().find(|written| written.step.is_none());
            let late_start = Some(self.first).filter(|first| first.step > Some(1));
            let falling = self.step_where(|last, next| next <= last);
            if let Some(written) = unnumbered.or(late_start).or(falling) {
                return self.at_move(Cause::StepOutOfOrder, written);
            }
        }
        let has_several_lines = self.outcome.coverage.first < self.outcome.coverage.last;
        let may_be_wrapped = self.notation(self.first).is_worded() && has_several_lines;
        let is_in_prose = |written: &&Written| {
            written.is_prose || may_be_wrapped && self.reading.line_of(written).moves > 1
        };
        self.at_move(Cause::Prose, self.moves.iter().find(is_in_prose)?)
    }

    /// Doubts a list that is followed by `...`, or by a line with the next step's number.
    fn it_may_go_on(&self) -> Option<Doubt> {
        let next_step = self.moves.len() as u64 + 1;
        self.lines_after().iter().find_map(|line| {
            if ellipsis_in(line.text).is_some() {
                return at_line(Cause::Ellipsis, line);
            }
            split_step(line.text).filter(|&(step, _)| step == next_step || self.is_head())?;
            at_line(Cause::MayBeMove, line)
        })
    }

    /// Doubts a list before, in or just after which a move may have been lost.
    ///
    /// Numbered steps show that none was, unless the first move is illegal and so cannot be a
    /// beginning.
    fn a_move_may_be_lost(&self) -> Option<Doubt> {
        if self.is_numbered() && self.outcome.moves > 0 {
            return None;
        }
        let notation = self.notation(self.first);
        let mut ends_of_earlier = self.choice.earlier.iter().filter_map(|list| list.last());
        if let Some(earlier) = ends_of_earlier.rfind(|it| self.notation(it) == notation) {
            if self.is_numbered() {
                return self.at_move(Cause::LaterStage, self.first);
            }
            return self.at_move(Cause::MoveBefore, earlier);
        }
        let may_lack_moves = matches!(self.outcome.verdict, Verdict::Unfinished);
        let has_usual_gaps = gaps_are_usual(self.reading, self.moves);
        let has_pictures = notation == Notation::Sentence && has_usual_gaps && !may_lack_moves;
        let without_pictures = if has_pictures { &[] } else { self.lines_inside() };
        for line in without_pictures {
            if ellipsis_in(line.text).is_some() {
                return at_line(Cause::Ellipsis, line);
            } else if line.is_unread() {
                return at_line(Cause::OddLine, line);
            }
        }
        let after = self.lines_after().iter().find(|line| !line.is_blank());
        let mut near = self.line_before().into_iter().chain(self.lines_inside()).chain(after);
        at_line(Cause::MayBeMove, near.find(|line| self.mentions.may_be_move(line))?)
    }

    /// Doubts a list of up to three moves that other lists or other text outweigh.
    fn may_be_talk(&self) -> Option<Doubt> {
        if self.moves.len() > MOST_IN_TALK {
            return None;
        }
        let is_other =
            |line: &&Line| line.moves == 0 && !line.text.trim_matches(['`', ' ']).is_empty();
        let others = self.reading.lines.iter().filter(is_other).count();
        let is_outweighed = !self.choice.earlier.is_empty() || others >= self.moves.len();
        if is_outweighed { self.at_move(Cause::Talk, self.first) } else { None }
    }

    fn an_earlier_list_solves(&self) -> Option<Doubt> {
        let solving = self.choice.earlier.iter().find(|list| replay::passes(list, self.task))?;
        self.at_move(Cause::EarlierSolution, &solving[0])
    }

    /// Doubts a list whose last paragraph solves the puzzle by itself. A blank line does not end a
    /// list, but the writer may have begun again there.
    fn its_last_paragraph_solves(&self) -> Option<Doubt> {
        let has_no_blank_between = |last: &Written, next: &Written| {
            !self.reading.lines[last.line..next.line].iter().any(|line| line.is_paragraph_break)
        };
        let paragraph = self.moves.chunk_by(has_no_blank_between).next_back()?;
        let begins_again = paragraph.len() > 1 && replay::passes(paragraph, self.task);
        if begins_again { self.at_move(Cause::BeginsAgain, &paragraph[0]) } else { None }
    }

    fn it_reads_better_another_way(&self) -> Option<Doubt> {
        let notation = self.notation(self.first);
        let convention = conventions::better_for(self.moves, notation, self.meaning, self.task)?;
        self.at_move(Cause::ReadsBetter(convention), self.first)
    }
}
