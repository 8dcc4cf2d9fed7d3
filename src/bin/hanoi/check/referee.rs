//! Step 4: referees one list, and gives the verdict only if the reading is sure.

use super::answer::Scope;
use super::choice::Candidate;
use super::gaps::{Gaps, Played};
use super::habits::{Habits, Manner};
use super::interpreter::{Attempt, Interpreter};
use super::line::{Place, Quote};
use super::lists;
use super::outcome::{Fit, Numbering, Skipped};
use super::pegs::{self, Pegs};
use super::reading::{Entry, ReadLine};
use super::replay::Replay;
use super::unreadable::{Cause, Doubt, Unreadable};
use super::written::DiskName;
use super::{Outcome, Task, Verdict};
use crate::text::template::Template;

/// It is told the lines of the passage in order, and which moves in them are the list's.
pub struct Referee<'a> {
    task: &'a Task,
    scope: Scope,
    habits: Habits,
    learned: Option<Template>,
    weakness: Option<Cause>,
    first: Quote,
    first_manner: Manner,
    /// Whether the first move names a peg that the user did not.
    begins_with_other_names: bool,
    /// Whether its first move left open from where digits count.
    digits_are_a_guess: bool,
    interpreter: Interpreter,
    pub replay: Replay,
    gaps: Gaps,
    /// The first move that may be mere talk, and the first with a name that is not the list's.
    talk: Option<Doubt>,
    other_name: Option<Doubt>,
    /// The line of the first move past the goal, if it may begin another list.
    after_the_goal: Option<u64>,
}

impl<'a> Referee<'a> {
    pub fn new(chosen: &Candidate, candidates: &[Candidate], scope: Scope, task: &'a Task) -> Self {
        let reading = chosen.reading;
        let first = chosen.list.first();
        let interpreter = Interpreter::new(first.written, reading.habits, task);
        let is_on_board = |name| interpreter.pegs.on_board(name, task).is_some();
        let echoes = candidates.iter().filter(|other| other.echoes(chosen));
        let echoing_notations = echoes.map(|echo| echo.reading.source.notation).collect();
        Self {
            task,
            scope,
            habits: reading.habits,
            learned: reading.learned.clone(),
            weakness: chosen.weakness,
            first: first.line.quote(first.written.at),
            first_manner: first.manner,
            begins_with_other_names: !first.written.pegs().all(is_on_board),
            digits_are_a_guess: first.written.from.is_none(),
            interpreter,
            replay: Replay::new(task),
            gaps: Gaps::new(reading.source, reading.habits, first.line, echoing_notations),
            talk: None,
            other_name: None,
            after_the_goal: None,
        }
    }

    pub fn take_passage(&mut self, lines: &[ReadLine], list: &[Entry]) {
        let stretches = lists::stretches(list, self.habits);
        let with_breaks = stretches.into_iter().flat_map(|stretch| {
            stretch.iter().enumerate().map(|(index, entry)| (entry, index == 0))
        });
        let mut moves = with_breaks.peekable();
        for read in lines {
            let is_here = |(entry, _): &(&Entry, bool)| entry.line.place(0) == read.line.place(0);
            let mut count = 0;
            while let Some((entry, follows_break)) = moves.next_if(is_here) {
                self.take_move(entry, follows_break);
                count += 1;
            }
            self.finish_line(read, count);
        }
    }

    /// Returns what the move came to, if its names are the list's.
    pub fn take_move(&mut self, entry: &Entry, follows_break: bool) -> Option<Attempt> {
        let Entry { line, written, manner } = *entry;
        let doubt = |cause| Doubt { cause, quote: line.quote(written.at) };
        let Some(attempt) = self.interpreter.attempt(written, self.task) else {
            self.other_name.get_or_insert_with(|| doubt(Cause::OtherName));
            return None;
        };
        let is_zero_stray = written.to_peg() == Some("0") && !self.knows_peg("0");
        if self.digits_are_a_guess && is_zero_stray {
            self.other_name.get_or_insert_with(|| doubt(Cause::PegZero));
        }
        if !manner.has_the_form_of(self.first_manner) {
            self.talk.get_or_insert_with(|| doubt(Cause::Talk));
        }
        if self.may_begin_after_the_goal(manner, follows_break) {
            self.after_the_goal.get_or_insert(line.number);
        }
        self.gaps.take_move(line, manner, attempt, self.replay.fault.is_some());
        self.replay.take(attempt, written, line, self.task);
        Some(attempt)
    }

    /// Ends a line that had so many `moves` of the list's.
    pub fn finish_line(&mut self, read: &ReadLine, moves: usize) {
        if moves > 0 {
            self.gaps.take_rest_of_line(read, moves);
        } else {
            self.gaps.take_other_line(read, &self.interpreter.pegs, self.task);
        }
    }

    fn knows_peg(&self, name: &str) -> bool {
        self.interpreter.pegs.on_board(name, self.task).is_some()
    }

    fn may_begin_after_the_goal(&self, manner: Manner, follows_break: bool) -> bool {
        let Some(last) = self.gaps.last_manner() else { return false };
        let changes_tone = manner.tone != last.tone && !manner.is_the_step_after(last);
        (follows_break || changes_tone)
            && self.scope.may_hold_several_lists()
            && self.replay.fault.is_none()
            && self.task.is_goal(&self.replay.position)
    }

    /// `rival` is a doubt about other lists in the passage.
    pub fn finish(self, ellipsis: Option<Place>, rival: Option<Unreadable>) -> Outcome {
        let failure = self.replay.fault.as_ref().map_or(Place::END, |fault| fault.quote.place);
        let played = Played { written: self.replay.written, legal: self.replay.legal, failure };
        let mut outcome = self.replay.outcome(&self.interpreter, self.task);
        let passes = outcome.verdict.reaches_goal();

        let ellipsis = ellipsis.filter(|&place| place < failure && !passes);
        let mut reason = rival.or_else(|| self.doubt_about_the_list(&outcome));
        if let Some(ellipsis) = ellipsis {
            outcome.verdict = Verdict::Abridged(ellipsis.line);
        } else if reason.is_none() && passes {
            reason = self.doubt_about_a_pass(&played);
        } else if reason.is_none() {
            reason = self.doubt_about_a_failure(&played, outcome.fit);
        }
        if let Some(reason) = reason {
            outcome = Outcome::unreadable(self.task, reason);
        }
        outcome.learned = self.learned;
        outcome.skipped = self.gaps.skipped();
        if self.scope.is_block() {
            outcome.skipped = Skipped { before: 0, after: 0, ..outcome.skipped };
        }
        outcome
    }

    fn at_the_first_move(&self, cause: Cause) -> Unreadable {
        Unreadable::Doubt(Doubt { cause, quote: self.first.clone() })
    }

    /// Whether it is a list at all, and which pegs it means.
    fn doubt_about_the_list(&self, outcome: &Outcome) -> Option<Unreadable> {
        let pegs = &self.interpreter.pegs;
        // A list that is right but for its numbers is no accident.
        let is_renumbered = outcome.fit.is_some_and(|fit| fit.numbering != Numbering::Usual);
        let is_proved = is_renumbered || outcome.verdict.reaches_goal();
        if let Some(cause) = self.weakness.filter(|_| !is_proved) {
            return Some(self.at_the_first_move(cause));
        }
        if !pegs.are_known() && !self.task.is_any_peg() {
            let names = pegs.likely_names(&outcome.position, self.task);
            return Some(Unreadable::UnknownPegs(self.first.clone(), names));
        }
        let is_not_given = matches!(pegs, Pegs::Given) && self.begins_with_other_names;
        is_not_given.then(|| self.at_the_first_move(Cause::NotGiven))
    }

    fn doubt_about_a_pass(&self, played: &Played) -> Option<Unreadable> {
        if self.scope == Scope::Literal {
            return self.other_name.clone().map(Unreadable::Doubt);
        }
        let more_moves = self.gaps.extra_move(played).or(self.gaps.unread_list(self.task));
        let doubt = self.other_name.as_ref().or(more_moves)?;
        Some(Unreadable::Doubt(doubt.clone()))
    }

    fn doubt_about_a_failure(&self, played: &Played, fit: Option<Fit>) -> Option<Unreadable> {
        let is_in_time = |doubt: &&Doubt| doubt.quote.place <= played.failure;
        if let Some(Doubt { cause: Cause::PegZero, quote }) = &self.other_name {
            return Some(Unreadable::UnknownPegs(quote.clone(), pegs::digits_from(0, self.task)));
        }
        if let Some(doubt) = self.other_name.as_ref().filter(is_in_time) {
            return Some(Unreadable::Doubt(doubt.clone()));
        }
        if let Some(Fit { start: Some(peg), .. }) = fit {
            return Some(Unreadable::StartsElsewhere(self.first.clone(), peg));
        }
        let has_letters = matches!(self.interpreter.first_disk, Some(DiskName::Letter(_)));
        if has_letters && fit.is_some_and(|fit| fit.numbering == Numbering::FromLargest) {
            return Some(self.at_the_first_move(Cause::LettersFromLargest));
        }
        if self.scope == Scope::Literal {
            return None;
        }
        if let Some(failing) = self.after_the_goal {
            return Some(Unreadable::Contradiction { solving: self.first.place.line, failing });
        }
        let talk = self.talk.as_ref().filter(is_in_time);
        let doubt = self.gaps.lost_move(played, self.task).or(talk)?;
        Some(Unreadable::Doubt(doubt.clone()))
    }
}
