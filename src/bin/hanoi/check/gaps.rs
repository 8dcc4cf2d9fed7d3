//! Looks at the lines around a list's moves. One of them may hold a move too many, which would
//! make a pass wrong, or a move that was lost, which would make a failure wrong.

use hanoi::Peg;

use super::Task;
use super::habits::{Habits, Manner};
use super::interpreter::Attempt;
use super::line::{Line, Place};
use super::mentions::{Mentions, resembles};
use super::notations::{Evidence, Found};
use super::outcome::Skipped;
use super::pegs::Pegs;
use super::reading::{ReadLine, Source};
use super::unreadable::{Cause, Doubt};
use super::written::{Destination, Family, Tone};

/// A line that is longer is not compared with others.
const MOST_PATTERN_BYTES: usize = 200;
/// Two of a gap's lines may only repeat the moves around it, so a third is kept.
const MOST_OF_A_CAUSE: usize = 3;

pub struct Gaps {
    source: Source,
    habits: Habits,
    /// Those whose moves are no extra moves, since they tell the same solution once more.
    echoing_notations: Vec<usize>,
    /// Lines before this one are too far from the list to be its first move.
    first_near_line: u64,
    last: Option<LastMove>,
    /// The text of the last move's line.
    pattern: String,
    /// Since the last move.
    open: Gap,
    /// How many of the gaps between moves have text.
    with_text: u64,
    skipped: Skipped,
    /// The first of each cause.
    extra: Vec<Doubt>,
    lost: Vec<Doubt>,
}

struct LastMove {
    manner: Manner,
    attempt: Attempt,
}

#[derive(Default)]
struct Gap {
    text_lines: u64,
    /// How many of them are the header of another notation's table.
    header_lines: u64,
    /// How many look like moves though no notation reads them, and the first of those.
    unread_moves: usize,
    first_unread: Option<Doubt>,
    extra: Vec<Extra>,
    lost: Vec<Lost>,
    /// The latest numbered line before the first move.
    step_before: Option<(u64, Doubt)>,
}

struct Extra {
    doubt: Doubt,
    /// Whether it stands where the list's next move would.
    is_directly_after: bool,
}

struct Lost {
    doubt: Doubt,
    pegs: Vec<Peg>,
    is_directly_after: bool,
}

/// How far the whole list was played.
pub struct Played {
    pub written: u64,
    pub legal: u64,
    /// Where the illegal move is, if there is one.
    pub failure: Place,
}

impl Gaps {
    pub fn new(source: Source, habits: Habits, first: Line, echoing_notations: Vec<usize>) -> Self {
        Self {
            source,
            // A blank line may stand between.
            first_near_line: first.number.saturating_sub(habits.usual_distance + 1),
            habits,
            echoing_notations,
            last: None,
            pattern: String::new(),
            open: Gap::default(),
            with_text: 0,
            skipped: Skipped::default(),
            extra: Vec::new(),
            lost: Vec::new(),
        }
    }

    pub fn last_manner(&self) -> Option<Manner> {
        self.last.as_ref().map(|last| last.manner)
    }

    /// Closes the gap before a move of the list.
    pub fn take_move(&mut self, line: Line, manner: Manner, attempt: Attempt, has_failed: bool) {
        let gap = std::mem::take(&mut self.open);
        match self.last.replace(LastMove { manner, attempt }) {
            None => self.close_first_gap(gap, manner),
            Some(last) if gap.text_lines > 0 => {
                self.with_text += 1;
                if !has_failed {
                    self.skipped.add(gap.text_lines, last.manner.line);
                }
                self.close_gap(gap, &last, &LastMove { manner, attempt });
            }
            Some(_) => {}
        }
        if manner.opens_line {
            self.pattern.clear();
            self.pattern += line.cut(MOST_PATTERN_BYTES).text;
        }
    }

    fn close_first_gap(&mut self, gap: Gap, first: Manner) {
        self.skipped.before = gap.text_lines;
        if let Some((step @ 1.., doubt)) = gap.step_before
            && step.checked_add(1) == first.step
        {
            note(&mut self.lost, doubt);
        }
        for Lost { doubt, .. } in gap.lost {
            let is_vague =
                matches!(doubt.cause, Cause::TwoPegs | Cause::Outline | Cause::OtherForm);
            let cause = if is_vague { Cause::Opening } else { doubt.cause };
            note(&mut self.lost, Doubt { cause, ..doubt });
        }
    }

    fn close_gap(&mut self, gap: Gap, before: &LastMove, after: &LastMove) {
        for extra in gap.extra {
            note(&mut self.extra, extra.doubt);
        }
        let steps_count_on = after.manner.is_the_step_after(before.manner);
        for Lost { doubt, pegs, .. } in gap.lost {
            let is_vague = matches!(doubt.cause, Cause::TwoPegs | Cause::OtherForm);
            let is_an_echo = is_vague && (before.has(&pegs) || after.has(&pegs));
            let is_broken = matches!(doubt.cause, Cause::Row | Cause::Brackets);
            if is_broken || !(steps_count_on || is_an_echo) {
                note(&mut self.lost, doubt);
            }
        }
    }

    /// Looks at the rest of a line that had `moves` of the list's.
    pub fn take_rest_of_line(&mut self, read: &ReadLine, moves: usize) {
        for found in read.found_by(self.source.notation) {
            if let Found::Broken(cause, at) = *found {
                let doubt = Doubt { cause, quote: read.line.quote(at) };
                if cause == Cause::Brackets {
                    note(&mut self.extra, doubt.clone());
                }
                note(&mut self.lost, doubt);
            }
        }
        for family in Family::ALL {
            let mut sentences = read.moves().filter(|(finding, written)| {
                let is_other = Source { notation: finding.notation, family } != self.source;
                let is_plain = finding.evidence == Evidence::Words && written.tone.is_plain();
                is_other && is_plain && written.family == family
            });
            if let Some((_, one_more)) = sentences.nth(moves) {
                let quote = read.line.quote(one_more.at);
                note(&mut self.extra, Doubt { cause: Cause::OtherForm, quote });
            }
        }
    }

    /// Looks at a line without a move of the list's.
    pub fn take_other_line(&mut self, read: &ReadLine, pegs: &Pegs, task: &Task) {
        if read.found_by(self.source.notation).any(Found::is_structure) {
            return;
        }
        self.open.text_lines += 1;
        self.open.header_lines += u64::from(read.is_frame());
        let line = read.line;
        let doubt = |cause| Doubt { cause, quote: line.quote(0) };
        if self.last.is_none() {
            // Only the line just before the list can be its first move.
            self.open.lost.clear();
            if let Some(step) = line.step() {
                self.open.step_before = Some((step.number, doubt(Cause::Step)));
            }
            if line.number < self.first_near_line {
                return;
            }
        }
        let mentions = Mentions::of(line, pegs, task);
        let is_garbled = self.last.is_some() && resembles(line.text, &self.pattern, pegs, task);
        let is_directly_after = self.is_directly_after(read);
        let is_read = read.moves().any(|(finding, _)| finding.evidence != Evidence::Repetition);
        if mentions.may_be_a_move() && !is_read {
            self.open.unread_moves += 1;
            self.open.first_unread.get_or_insert_with(|| doubt(Cause::LikeAMove));
        }
        if let Some(cause) = self.why_extra(read, &mentions, is_garbled)
            && self.open.extra.iter().all(|extra| extra.doubt.cause != cause)
        {
            self.open.extra.push(Extra { doubt: doubt(cause), is_directly_after });
        }
        if let Some(cause) = self.why_lost(read, &mentions, is_garbled)
            && self.open.lost.iter().filter(|it| it.doubt.cause == cause).count() < MOST_OF_A_CAUSE
        {
            self.open.lost.push(Lost {
                doubt: doubt(cause),
                pegs: mentions.pegs,
                is_directly_after,
            });
        }
    }

    /// After more room than usual, a move with words around it is more likely a remark.
    fn is_directly_after(&self, read: &ReadLine) -> bool {
        let Some(last) = &self.last else { return false };
        let is_wordy = read.moves().any(|(_, written)| written.tone != Tone::Bare);
        let is_near = read.line.number - last.manner.line <= self.habits.usual_distance;
        let is_next_text = self.open.text_lines == self.open.header_lines + 1;
        is_near || is_next_text && !is_wordy
    }

    fn why_extra(&self, read: &ReadLine, mentions: &Mentions, is_garbled: bool) -> Option<Cause> {
        let echoes = read.moves().any(|(it, _)| self.echoing_notations.contains(&it.notation));
        if echoes || self.last.is_none() {
            return None;
        }
        let has_plain_move = |evidence| {
            read.moves().any(|(it, written)| it.evidence == evidence && written.tone.is_plain())
        };
        let is_talk = read.moves().any(|(_, written)| !written.tone.is_plain());
        let is_terse = mentions.is_terse_move() && !is_talk;
        let is_broken = self.broken(read).is_some() && !mentions.pegs.is_empty();
        if has_plain_move(Evidence::Words) || has_plain_move(Evidence::Labels) {
            Some(Cause::OtherForm)
        } else if has_plain_move(Evidence::Shape) || is_garbled || is_broken || is_terse {
            Some(Cause::LikeAMove)
        } else {
            None
        }
    }

    fn why_lost(&self, read: &ReadLine, mentions: &Mentions, is_garbled: bool) -> Option<Cause> {
        let next_step = self.last_manner().and_then(|last| last.step?.checked_add(1));
        let is_next_step = next_step.is_some() && mentions.step == next_step;
        let has_a_move = read.moves().any(|(finding, written)| {
            matches!(finding.evidence, Evidence::Words | Evidence::Labels)
                && written.tone != Tone::Title
        });
        if let Some(cause) = self.broken(read) {
            Some(cause)
        } else if is_next_step {
            Some(Cause::Step)
        } else if has_a_move {
            Some(Cause::OtherForm)
        } else if mentions.has_two_pegs() {
            Some(if mentions.is_about_several { Cause::Outline } else { Cause::TwoPegs })
        } else {
            is_garbled.then_some(Cause::LikeAMove)
        }
    }

    fn broken(&self, read: &ReadLine) -> Option<Cause> {
        read.found_by(self.source.notation).find_map(|found| match found {
            Found::Broken(cause, _) => Some(*cause),
            _ => None,
        })
    }

    pub fn skipped(&self) -> Skipped {
        Skipped { after: self.open.text_lines, ..self.skipped }
    }

    /// Where a program draws the pegs or traces its calls between the moves, rows of numbers and
    /// pairs of pegs belong to that.
    fn is_drawing(&self, doubt: &Doubt, played: &Played) -> bool {
        let is_illustrated = 3 * self.with_text >= played.written && self.with_text > 1;
        doubt.cause == Cause::LikeAMove && is_illustrated
    }

    /// What stands inside the list or directly after it, and may be one more move.
    pub fn extra_move(&self, played: &Played) -> Option<&Doubt> {
        let after = self.open.extra.iter().filter(|extra| extra.is_directly_after);
        let all = self.extra.iter().chain(after.map(|extra| &extra.doubt));
        all.filter(|doubt| !self.is_drawing(doubt, played)).min_by_key(|doubt| doubt.quote.place)
    }

    /// Where enough for another answer follows the list, in a wording that was not learned.
    pub fn unread_list(&self, task: &Task) -> Option<&Doubt> {
        let moves = self.open.unread_moves;
        self.open.first_unread.as_ref().filter(|_| moves > 1 && task.is_over_half(moves))
    }

    /// What stands before the point of failure, and may be a move that the list lacks.
    pub fn lost_move(&self, played: &Played, task: &Task) -> Option<&Doubt> {
        let could_matter = |doubt: &&Doubt| match doubt.cause {
            Cause::Opening => played.written + 1 == task.long_enough() && played.legal <= 2,
            Cause::Outline => played.written < task.long_enough(),
            _ => !self.is_drawing(doubt, played),
        };
        let could_go_on = |lost: &&Lost| match lost.doubt.cause {
            Cause::Row | Cause::Brackets | Cause::Step => true,
            Cause::TwoPegs | Cause::Outline => false,
            _ => lost.is_directly_after && played.written < task.long_enough(),
        };
        let after = self.open.lost.iter().filter(could_go_on).map(|lost| &lost.doubt);
        let all = self.lost.iter().chain(after).filter(could_matter);
        let in_time = all.filter(|doubt| doubt.quote.place <= played.failure);
        in_time.min_by_key(|doubt| doubt.quote.place)
    }
}

impl LastMove {
    /// Whether a line that names just these pegs may be about this very move.
    fn has(&self, pegs: &[Peg]) -> bool {
        let Destination::Peg(to) = self.attempt.to else { return false };
        let is_its = |&peg: &Peg| peg == to || Some(peg) == self.attempt.from;
        pegs.contains(&to) && pegs.iter().all(is_its)
    }
}

/// Keeps the first of each cause.
fn note(doubts: &mut Vec<Doubt>, doubt: Doubt) {
    if doubts.iter().all(|other| other.cause != doubt.cause) {
        doubts.push(doubt);
    }
}
