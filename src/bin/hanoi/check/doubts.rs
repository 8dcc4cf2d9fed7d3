//! Step 4: what makes a verdict unsure. Each doubt is a function that points to a line.

use foldhash::{HashMap, HashSet};
use hanoi::{Disk, Peg};

use super::answer::ellipsis_in;
use super::cause::{Cause, Doubt};
use super::conventions;
use super::lists::{Choice, List, MOST_IN_TALK, gaps_are_usual};
use super::meaning::{Meaning, disk_named};
use super::mentions::{Mentions, says_from_and_to};
use super::read::bare::{has_range, lettered_pairs, split_step};
use super::read::line::{Line, Notation};
use super::read::reading::Reading;
use super::read::written::Written;
use super::replay;
use crate::puzzle::Task;

/// The chosen list, in its text.
pub struct Doubts<'a> {
    task: &'a Task,
    reading: &'a Reading<'a>,
    meaning: &'a Meaning,
    mentions: Mentions<'a>,
    choice: &'a Choice<'a>,
    moves: List<'a>,
    first: &'a Written,
    last: &'a Written,
}

/// A move's source and destination, as far as they are known.
type Way = (Option<Peg>, Option<Peg>);

impl<'a> Doubts<'a> {
    pub fn new(
        choice: &'a Choice,
        reading: &'a Reading,
        meaning: &'a Meaning,
        task: &'a Task,
    ) -> Self {
        let moves = choice.moves;
        let (first, last) = (&moves[0], &moves[moves.len() - 1]);
        let mentions = Mentions::new(meaning, task);
        Self { task, reading, meaning, mentions, choice, moves, first, last }
    }

    /// A pass needs that nothing in or after the list may be a move that was left out.
    pub fn about_pass(&self) -> Option<Doubt> {
        self.mixes_notations()
            .or_else(|| self.a_move_follows())
            .or_else(|| self.a_move_stands_just_before())
            .or_else(|| self.skips_a_step())
            .or_else(|| self.an_unread_line_may_be_a_move())
            .or_else(|| self.an_unread_list_follows())
            .or_else(|| self.a_short_unread_list_follows())
    }

    /// A failure also needs a regular list, and that no common convention reads it better.
    pub fn about_failure(&self) -> Option<Doubt> {
        self.an_earlier_list_solves()
            .or_else(|| self.its_last_paragraph_solves())
            .or_else(|| self.it_reads_better_another_way())
            .or_else(|| self.mixes_notations())
            .or_else(|| self.is_irregular())
            .or_else(|| self.it_may_go_on())
            .or_else(|| self.a_move_may_be_lost())
            .or_else(|| self.a_move_follows())
            .or_else(|| self.may_be_talk())
            .or_else(|| self.an_unread_list_follows())
    }

    fn mixes_notations(&self) -> Option<Doubt> {
        let other = self.moves.iter().find(|it| self.notation(it) != self.notation(self.first))?;
        self.at_move(Cause::OtherForm, other)
    }

    /// A remark may repeat a move of the list: in prose, or that of the largest disk.
    fn a_move_follows(&self) -> Option<Doubt> {
        if self.choice.later.is_empty() {
            return None;
        }
        let mut disks_by_way: HashMap<Way, HashSet<Option<Disk>>> = HashMap::default();
        for written in self.moves {
            disks_by_way.entry(self.way(written)).or_default().insert(self.disk(written));
        }
        let repeats_a_move = |written: &Written| {
            let (disk, (from, to)) = (self.disk(written), self.way(written));
            disks_by_way.iter().any(|(&(made_from, made_to), disks)| {
                let has_disk = disk.is_none() || disks.contains(&None) || disks.contains(&disk);
                has_disk && agree(from, made_from) && agree(to, made_to)
            })
        };
        let is_remark = |written: &Written| {
            let is_largest = self.disk(written) == Some(Disk::new(self.task.disks()));
            let stands_apart = written.line > self.last.line + 1;
            let is_row = self.notation(written) == Notation::Labelled;
            (written.is_prose || is_largest && stands_apart && !is_row) && repeats_a_move(written)
        };
        let is_remarks = |list: List| list.len() <= 2 && list.iter().all(is_remark);
        let list = self.choice.later.iter().find(|list| !is_remarks(list))?;
        self.at_move(Cause::MoveAfter, &list[0])
    }

    fn a_move_stands_just_before(&self) -> Option<Doubt> {
        let before = self.choice.earlier.last()?.last()?;
        let is_next_to_it = before.line + 1 >= self.first.line;
        let is_plain = !before.is_prose && !self.reading.line_of(before).is_title();
        self.at_move(Cause::MoveBefore, Some(before).filter(|_| is_next_to_it && is_plain)?)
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
        let with_two_pegs = lines.find(|line| self.mentions.may_be_move(line));
        let with_a_disk =
            || self.lines_inside().iter().find(|it| self.mentions.has_three_digits(it));
        at_line(
            Cause::MayBeMove,
            with_two_pegs.or_else(|| with_a_disk().filter(|_| !self.is_numbered()))?,
        )
    }

    fn an_unread_list_follows(&self) -> Option<Doubt> {
        let mut pairs = 0;
        let mut possible_moves = 0;
        for line in self.lines_after().iter().filter(|line| line.is_unread()) {
            let pegs = self.mentions.pegs_in(line.text);
            let lettered_pegs = pegs.iter().filter(|name| name.is_word()).count();
            if !has_range(line.text) {
                pairs += lettered_pairs(line.text).len();
            }
            possible_moves += usize::from(pegs.len() > 1 && self.mentions.may_be_move(line));
            if pairs.max(possible_moves).max(lettered_pegs / 2) > MOST_IN_TALK {
                return at_line(Cause::UnreadList, line);
            }
        }
        None
    }

    /// Where the solution is as short as talk, its correction is too short to learn a wording from.
    fn a_short_unread_list_follows(&self) -> Option<Doubt> {
        if self.moves.len() > MOST_IN_TALK {
            return None;
        }
        let is_like_a_move = |line: &Line| self.mentions.may_be_move_by_other_names(line);
        let are_alike = |two: &&[Line]| two[0].text.len() == two[1].text.len();
        let mut neighbours = self.lines_after().windows(2).filter(are_alike);
        at_line(Cause::UnreadList, &neighbours.find(|two| two.iter().all(is_like_a_move))?[0])
    }

    /// Only a list with a form shows that no move was missed: a table, numbered steps, or plain
    /// lines.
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
        let is_wording =
            matches!(self.notation(self.first), Notation::Sentence | Notation::Learned);
        let may_be_wrapped = is_wording && self.first.line < self.last.line;
        let is_in_prose = |written: &&Written| {
            written.is_prose || may_be_wrapped && self.reading.line_of(written).moves > 1
        };
        self.at_move(Cause::Prose, self.moves.iter().find(is_in_prose)?)
    }

    fn it_may_go_on(&self) -> Option<Doubt> {
        let next_step = self.moves.len() as u64 + 1;
        self.lines_after().iter().find_map(|line| {
            if ellipsis_in(line.text).is_some() {
                return at_line(Cause::Ellipsis, line);
            }
            split_step(line.text).filter(|&(step, _)| step == next_step)?;
            at_line(Cause::MayBeMove, line)
        })
    }

    fn a_move_may_be_lost(&self) -> Option<Doubt> {
        if self.is_numbered() {
            return None;
        }
        let notation = self.notation(self.first);
        let mut ends_of_earlier = self.choice.earlier.iter().filter_map(|list| list.last());
        if let Some(earlier) = ends_of_earlier.rfind(|it| self.notation(it) == notation) {
            return self.at_move(Cause::MoveBefore, earlier);
        }
        let has_pictures =
            notation == Notation::Sentence && gaps_are_usual(self.reading, self.moves);
        for line in self.lines_inside() {
            let is_picture = has_pictures && !says_from_and_to(line);
            if is_picture {
                continue;
            } else if ellipsis_in(line.text).is_some() {
                return at_line(Cause::Ellipsis, line);
            } else if line.is_unread() {
                return at_line(Cause::OddLine, line);
            }
        }
        let before = self.reading.lines[..self.first.line].iter().rfind(|line| !line.is_blank());
        let after = self.lines_after().iter().find(|line| !line.is_blank());
        let mut near = before.into_iter().chain(self.lines_inside()).chain(after);
        at_line(Cause::MayBeMove, near.find(|line| self.mentions.may_be_move(line))?)
    }

    fn may_be_talk(&self) -> Option<Doubt> {
        if self.moves.len() > MOST_IN_TALK || self.notation(self.first) == Notation::Labelled {
            return None;
        }
        let is_other =
            |line: &&Line| line.moves == 0 && !line.text.trim_matches(['`', ' ']).is_empty();
        let others = self.reading.lines.iter().filter(is_other).count();
        let is_outweighed = !self.choice.earlier.is_empty() || others >= self.moves.len();
        self.at_move(Cause::Talk, Some(self.first).filter(|_| is_outweighed)?)
    }

    fn an_earlier_list_solves(&self) -> Option<Doubt> {
        let solving = self.choice.earlier.iter().find(|list| replay::passes(list, self.task))?;
        self.at_move(Cause::EarlierSolution, &solving[0])
    }

    /// A blank line does not end a list, but the writer may have begun again there.
    fn its_last_paragraph_solves(&self) -> Option<Doubt> {
        let has_no_blank_between = |last: &Written, next: &Written| {
            !self.reading.lines[last.line..next.line].iter().any(|line| line.is_paragraph_break)
        };
        let paragraph = self.moves.chunk_by(has_no_blank_between).next_back()?;
        let begins_again = paragraph.len() > 1 && replay::passes(paragraph, self.task);
        self.at_move(Cause::BeginsAgain, Some(&paragraph[0]).filter(|_| begins_again)?)
    }

    fn it_reads_better_another_way(&self) -> Option<Doubt> {
        let notation = self.notation(self.first);
        let convention = conventions::better_for(self.moves, notation, self.meaning, self.task)?;
        self.at_move(Cause::ReadsBetter(convention), self.first)
    }

    /// Whether its steps count from 0 or 1 without a gap.
    fn is_numbered(&self) -> bool {
        let Some(first @ (0 | 1)) = self.first.step else { return false };
        (first..).zip(self.moves).all(|(step, written)| written.step == Some(step))
    }

    /// The first move whose step stands in this `relation` to the step before.
    fn step_where(&self, relation: impl Fn(u64, u64) -> bool) -> Option<&'a Written> {
        let steps = || self.moves.iter().filter_map(|written| Some((written.step?, written)));
        let mut pairs = steps().zip(steps().skip(1));
        pairs.find_map(|((last, _), (next, written))| relation(last, next).then_some(written))
    }

    /// From the line of the first move up to that of the last.
    fn lines_inside(&self) -> &'a [Line<'a>] {
        &self.reading.lines[self.first.line..self.last.line]
    }

    fn lines_after(&self) -> &'a [Line<'a>] {
        &self.reading.lines[self.last.line + 1..]
    }

    fn notation(&self, written: &Written) -> Notation {
        self.reading.notation_of(written)
    }

    fn disk(&self, written: &Written) -> Option<Disk> {
        disk_named(written.disk?, false, self.task)
    }

    fn way(&self, written: &Written) -> Way {
        let peg = |name| self.meaning.pegs.peg(name, self.task);
        (written.source.as_ref().and_then(peg), peg(&written.target))
    }

    fn at_move(&self, cause: Cause, written: &Written) -> Option<Doubt> {
        Some(Doubt { cause, quote: self.reading.quote(written) })
    }
}

fn at_line(cause: Cause, line: &Line) -> Option<Doubt> {
    Some(Doubt { cause, quote: line.quote(0) })
}

/// What is unknown agrees with anything.
fn agree(one: Option<Peg>, other: Option<Peg>) -> bool {
    one.is_none() || other.is_none() || one == other
}
