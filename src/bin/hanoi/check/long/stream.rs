//! A list that is refereed as it comes, once the head of its passage has shown which it is.

use std::io::Read;
use std::mem;

use crate::check::answer::{Passage, Scope};
use crate::check::choice::{self, Candidate};
use crate::check::habits::{Habits, Manner};
use crate::check::interpreter::Attempt;
use crate::check::known_lines::KnownLines;
use crate::check::line::{Line, Place};
use crate::check::notations::{self, Evidence, Found, Notations};
use crate::check::reading::{self, Entry, Finding, ReadLine, Source};
use crate::check::referee::Referee;
use crate::check::trial::Trial;
use crate::check::unreadable::{Cause, Unreadable};
use crate::check::written::Written;
use crate::check::{Outcome, Task};
use crate::io::Lines;
use crate::text::template::Template;

/// How much of what is no move is kept of one giant line.
const MOST_OTHER_FINDINGS: usize = 32 << 10;

pub struct Stream<'a> {
    task: &'a Task,
    scope: Scope,
    notations: Notations<'a>,
    /// The list's own, and then those that read the same moves in the head. One of them may see a
    /// move or a disk that the others miss.
    sources: Vec<Source>,
    habits: Habits,
    takes_remarks: bool,
    start: Place,
    /// A longer line is read by the list's notation alone, and its moves are not stored.
    most_line_bytes: usize,
    referee: Referee<'a>,
    known: KnownLines,
    /// The move just before, unless known lines have come between.
    previous: Option<Manner>,
    /// Whether the last line left a move unfinished.
    is_inside_a_move: bool,
    /// The line of the first break in the list, or of an earlier list.
    first_break: Option<u64>,
    has_earlier_lists: bool,
    /// Moves that are not the list's: since its last, and in all.
    others_since: OtherMoves,
    others: OtherMoves,
}

#[derive(Clone, Copy, Default)]
struct OtherMoves {
    count: usize,
    first_line: u64,
}

impl OtherMoves {
    fn add(&mut self, count: usize, line: u64) {
        if self.count == 0 {
            self.first_line = line;
        }
        self.count += count;
    }
}

impl<'a> Stream<'a> {
    /// Fails if the head has no list, with the line of its first stray move.
    pub fn new(
        head: &Passage,
        task: &'a Task,
        template: Option<&Template>,
        most_line_bytes: usize,
    ) -> Result<Self, Option<u64>> {
        let mut notations = notations::for_passage(head, task, template);
        let lines = reading::read_lines(&head.lines, &mut notations);
        let readings = reading::readings(&lines, &notations, task);
        if readings.is_empty() {
            return Err(None);
        }
        let candidates = choice::candidates(&readings, &lines, head.scope, &mut Trial::new(task));
        let chosen = choice::choose(&candidates, task);
        let first = chosen.list.first();
        if chosen.weakness == Some(Cause::Stray) {
            return Err(Some(first.line.number));
        }
        let twins = candidates.iter().filter(|other| has_the_same_moves(other, chosen));
        let has_earlier_lists = first.place() != chosen.reading.moves[0].place();
        Ok(Self {
            task,
            scope: head.scope,
            notations: notations::for_passage(head, task, template),
            sources: [chosen].into_iter().chain(twins).map(|it| it.reading.source).collect(),
            habits: chosen.reading.habits,
            takes_remarks: chosen.has_remarks(),
            start: first.line.place(0),
            most_line_bytes,
            referee: Referee::new(chosen, &candidates, head.scope, task),
            known: KnownLines::default(),
            previous: None,
            is_inside_a_move: false,
            first_break: has_earlier_lists.then_some(first.line.number),
            has_earlier_lists,
            others_since: OtherMoves::default(),
            others: OtherMoves::default(),
        })
    }

    /// Returns whether the line was one move and nothing else, and is now known.
    pub fn take(&mut self, line: Line, is_whole: bool) -> bool {
        if line.text.len() > self.most_line_bytes {
            self.take_giant(line);
            return false;
        }
        let read = ReadLine::new(line, &mut self.notations);
        let own = self.own_moves(&read);
        let mut attempt = None;
        for entry in &own {
            attempt = self.take_move(entry);
        }
        self.referee.finish_line(&read, own.len());
        if own.is_empty() {
            self.count_other_moves(&read);
        }

        let mut found = read.found_by(self.sources[0].notation);
        let is_part = found.any(|found| matches!(found, Found::Part));
        let stands_alone = !mem::replace(&mut self.is_inside_a_move, is_part) && !is_part;
        match (&own[..], attempt) {
            ([entry], Some(attempt)) if is_whole && stands_alone => self.learn(entry, attempt),
            _ => false,
        }
    }

    /// By the source that finds the most, and of those by one that names the disk.
    fn own_moves<'r>(&self, read: &'r ReadLine) -> Vec<Entry<'r>> {
        if read.line.place(0) < self.start {
            return Vec::new();
        }
        let entries = |&source: &Source| {
            let mut entries: Vec<Entry> = Vec::new();
            for written in read.moves_of(source) {
                let earlier = entries.last().map(|entry| entry.manner);
                entries.push(self.entry(written, read.line, earlier));
            }
            entries
        };
        let is_listed = |entry: &Entry| self.takes_remarks || !entry.manner.is_remark();
        let mut best = entries(&self.sources[0]);
        for other in self.sources[1..].iter().map(entries) {
            let names_disks = |moves: &[Entry]| moves.iter().all(|it| it.written.disk.is_some());
            let sees_more = (other.len(), names_disks(&other)) > (best.len(), names_disks(&best));
            if sees_more && best.iter().all(is_listed) {
                best = other;
            }
        }
        best.retain(is_listed);
        best
    }

    fn entry<'r>(
        &self,
        written: &'r Written,
        line: Line<'r>,
        earlier: Option<Manner>,
    ) -> Entry<'r> {
        Entry { line, written, manner: self.habits.settle(Manner::of(written, line, earlier)) }
    }

    fn take_giant(&mut self, line: Line) {
        let source = self.sources[0];
        let mut notations = mem::take(&mut self.notations);
        let mut earlier = None;
        let mut findings = Vec::new();
        let mut moves = 0;
        let notation = &mut notations[source.notation];
        let evidence = notation.evidence();
        notation.read(line.text, &mut |found| match found {
            Found::Move(written) if written.family == source.family => {
                let entry = self.entry(&written, line, earlier);
                earlier = Some(entry.manner);
                self.take_move(&entry);
                moves += 1;
            }
            _ if findings.len() < MOST_OTHER_FINDINGS => {
                findings.push(Finding { notation: source.notation, evidence, found });
            }
            _ => {}
        });
        self.notations = notations;
        self.referee.finish_line(&ReadLine { line, findings }, moves);
        if moves == 0 {
            // It may hold a whole list in another notation.
            self.others_since.add(line.text.len(), line.number);
            self.others.add(line.text.len(), line.number);
        }
    }

    fn take_move(&mut self, entry: &Entry) -> Option<Attempt> {
        let previous = self.previous.replace(entry.manner);
        let follows_break = previous.is_some_and(|it| self.habits.is_break(it, entry.manner));
        if follows_break {
            self.first_break.get_or_insert(entry.line.number);
        }
        self.others_since = OtherMoves::default();
        self.referee.take_move(entry, follows_break)
    }

    fn count_other_moves(&mut self, read: &ReadLine) {
        let is_sure = |evidence| matches!(evidence, Evidence::Words | Evidence::Labels);
        let sure = read.moves().filter(|(finding, _)| is_sure(finding.evidence)).count();
        let any = read.moves().count();
        self.others_since.add(any, read.line.number);
        // Between the list's moves, rows of numbers may be a drawing.
        let is_before = self.previous.is_none() && self.referee.replay.written == 0;
        self.others.add(if is_before { any } else { sure }, read.line.number);
    }

    fn learn(&mut self, entry: &Entry, attempt: Attempt) -> bool {
        let text = entry.line.text;
        if entry.manner.is_introduced {
            // Under another header, the same line may be another move.
            self.known = KnownLines::default();
            return false;
        }
        // A step that is looked up as mere text could start again unseen.
        let is_kept =
            is_balanced(text) && self.known.learn(text, entry.written, attempt, self.task);
        is_kept && self.known.is_counting() >= self.habits.numbers_its_steps
    }

    pub fn play_known_lines(&mut self, lines: &mut Lines<impl Read>) -> u64 {
        let played = self.known.play(lines, &mut self.referee.replay);
        if played > 0 {
            self.previous = None;
        }
        played
    }

    pub fn finish(self, ellipsis: Option<Place>) -> Outcome {
        let rival = self.line_of_a_rival().map(Unreadable::TooLongToChoose);
        let mut outcome = self.referee.finish(ellipsis, rival);
        outcome.wordings = notations::wordings(&self.notations);
        outcome
    }

    /// Where another list may start that would have to be weighed against this one.
    fn line_of_a_rival(&self) -> Option<u64> {
        if self.scope == Scope::Literal {
            return None;
        }
        if self.task.is_over_half(self.others_since.count) {
            return Some(self.others_since.first_line);
        }
        let replay = &self.referee.replay;
        let is_a_tower_elsewhere =
            replay.position.tower_peg().is_some() && replay.position != self.task.start;
        let has_ended_well = replay.fault.is_none()
            && (self.task.is_goal(&replay.position)
                || is_a_tower_elsewhere && self.first_break.is_none());
        if has_ended_well {
            return None;
        }
        if self.others.count > 0 && self.task.is_long_enough(self.others.count) {
            return Some(self.others.first_line);
        }
        // With no more moves than one solution has, only all of them together can be one.
        let may_be_parted = replay.written > self.task.long_enough()
            || self.habits.numbers_its_steps
            || self.has_earlier_lists;
        self.first_break.filter(|_| may_be_parted && self.scope.may_hold_several_lists())
    }
}

fn has_the_same_moves(one: &Candidate, other: &Candidate) -> bool {
    let is_same = |(one, other): (&Entry, &Entry)| {
        one.line.number == other.line.number && one.written.pegs().eq(other.written.pegs())
    };
    one.reading.source != other.reading.source
        && other.reading.evidence != Evidence::Labels
        && !one.has_mostly_wrong_disks()
        && one.list.len() == other.list.len()
        && one.list.moves.iter().zip(other.list.moves).all(is_same)
}

/// Whether the line leaves no move or list open, and closes none of an earlier line.
fn is_balanced(text: &str) -> bool {
    let mut depth = 0u32;
    for byte in text.bytes() {
        match byte {
            b'[' | b'{' | b'(' => depth += 1,
            // As in `1) A -> C`.
            b')' if depth == 0 => {}
            b']' | b'}' if depth == 0 => return false,
            b']' | b'}' | b')' => depth -= 1,
            _ => {}
        }
    }
    depth == 0
}
