//! Step 4: referees one list of moves, and says whether its verdict can be trusted.

use super::doubt::{Cause, Doubt, Unreadable};
use super::line::{Line, Place, Quote};
use super::notations::Evidence;
use super::numbering::Order;
use super::outcome::Skipped;
use super::pegs::Pegs;
use super::replay::Replay;
use super::track::{Detour, Track};
use super::written::{Tone, Written};
use super::{Outcome, Task, Verdict};

/// This many moves in a row, or legal ones, are a list and no accident.
const FEWEST_SURE_MOVES: u64 = 3;

#[derive(Clone)]
pub struct List {
    pub pegs: Pegs,
    pub replay: Replay,
    pub first: Quote,
    /// The first move's pegs, as they were written.
    first_pegs: Vec<String>,
    pub last: Place,
    /// The moves written, whether or not they were played.
    pub written: u64,
    pub with_disks: u64,
    /// How many moves have come at a steady pace, up to now and at most.
    run: u64,
    longest_run: u64,
    starts_in_prose: bool,
    /// The first of each cause.
    doubts: Vec<Doubt>,
    skipped: Skipped,
    /// The lines of text up to and with the last move's.
    text_lines: u64,
}

/// Where a move stands in the text.
#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub line: Line<'a>,
    /// How many earlier lines were text.
    pub text_before: u64,
    /// Whether it follows the last move as that one followed its own.
    pub is_steady: bool,
}

/// What the whole passage shows.
#[derive(Clone, Copy)]
pub struct Setting {
    pub evidence: Evidence,
    pub text_lines: u64,
    /// Whether something marks the passage as the answer.
    pub is_block: bool,
    pub ellipsis: Option<Place>,
}

impl List {
    /// An empty list, about to take `first`.
    pub fn new(first: &Written, spot: Spot, task: &Task) -> Self {
        let mut list = Self {
            pegs: Pegs::settle(first, task),
            replay: Replay::new(first, task),
            first: spot.line.quote(first.at),
            first_pegs: first.pegs().map(str::to_owned).collect(),
            last: spot.line.place(first.at),
            written: 0,
            with_disks: 0,
            run: 0,
            longest_run: 0,
            starts_in_prose: first.tone != Tone::Plain,
            doubts: Vec::new(),
            skipped: Skipped { before: spot.text_before, ..Skipped::default() },
            text_lines: spot.text_before,
        };
        if matches!(list.pegs, Pegs::Given) && !first.pegs().all(|name| list.pegs.has(name, task)) {
            list.doubt_at(Cause::NotGiven, spot.line, first.at);
        }
        list
    }

    pub fn play(&mut self, written: &Written, spot: Spot, task: &Task) {
        let from = written.from.map(|name| self.pegs.peg(name, self.written == 0, task));
        let (None | Some(Some(_)), Some(to)) = (from, self.pegs.peg(written.to, false, task))
        else {
            return self.doubt_at(Cause::OtherName, spot.line, written.at);
        };
        let lacks_first_peg = self.first_pegs.len() == 1;
        if lacks_first_peg && written.to == "0" && !self.pegs.has("0", task) {
            self.doubt_at(Cause::PegZero, spot.line, 0);
        }
        if spot.text_before > self.text_lines && !self.replay.has_failed() {
            if self.skipped.between == 0 {
                self.skipped.first_after = self.last.line;
            }
            self.skipped.between += spot.text_before - self.text_lines;
        }
        (self.last, self.text_lines) = (spot.line.place(written.at), spot.text_before + 1);
        self.written += 1;
        self.with_disks += u64::from(written.disk.is_some());
        self.run = if spot.is_steady { self.run + 1 } else { 1 };
        self.longest_run = self.longest_run.max(self.run);
        self.replay.play(written, from.flatten(), to, spot.line, task);
    }

    /// Takes `lines` more lines like the last, whose moves led to `track`.
    pub fn repeat(&mut self, lines: u64, track: Option<&Track>) {
        self.with_disks += if self.with_disks == self.written { lines } else { 0 };
        self.written += lines;
        self.last.line += lines;
        self.text_lines += lines;
        self.replay.repeat(lines, track);
    }

    pub fn doubt(&mut self, doubt: &Doubt) {
        if self.doubts.iter().all(|other| other.cause != doubt.cause) {
            self.doubts.push(doubt.clone());
        }
    }

    fn doubt_at(&mut self, cause: Cause, line: Line, at: usize) {
        self.doubt(&Doubt { cause, quote: line.quote(at) });
    }

    /// Whether both start on one line, but with other pegs. `A` and `PegA` are the same.
    pub fn begins_unlike(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.first_pegs, &other.first_pegs);
        let is_alike = |(a, b): (&String, &String)| a.contains(b) || b.contains(a);
        self.first.place.line == other.first.place.line
            && !(ours.len() == theirs.len() && ours.iter().zip(theirs).all(is_alike))
    }

    pub fn is_continued_by(&self, written: &Written, task: &Task) -> bool {
        let mut pegs = self.pegs.clone();
        match (
            written.from.map(|name| pegs.peg(name, false, task)),
            pegs.peg(written.to, false, task),
        ) {
            (from @ (None | Some(Some(_))), Some(to)) => {
                self.replay.allows(written, from.flatten(), to)
            }
            _ => false,
        }
    }

    /// If the pegs are unknown, any other peg may be the goal.
    pub fn solves(&self, task: &Task) -> bool {
        let position = &self.replay.track.position;
        let may_be_goal = || position.tower_peg().is_some() && *position != task.start;
        !self.replay.has_failed()
            && self.written > 0
            && (task.is_goal(position) || !self.pegs.are_known() && may_be_goal())
    }

    /// Why this may not be a list of moves at all.
    pub fn weakness(&self, setting: Setting, task: &Task) -> Option<Cause> {
        let (written, legal) = (self.written, self.replay.legal().moves);
        let fills_the_text = (self.with_disks == 0 || self.with_disks == written)
            && (2 * written >= setting.text_lines || written == task.long_enough());
        let is_proved = legal > 1 || fills_the_text;
        let has_outline =
            |doubt: &Doubt| doubt.cause == Cause::Outline && doubt.quote.place > self.last;
        let is_scattered = self.longest_run.max(legal) < FEWEST_SURE_MOVES
            && (setting.text_lines > 2 * written + 1
                || written == 1 && self.starts_in_prose
                || self.doubts.iter().any(has_outline));
        let is_renumbered = self.replay.fit(task).is_some_and(|fit| fit.order != Order::Usual);
        match setting.evidence {
            _ if self.solves(task) || is_renumbered => None,
            Evidence::Repetition if legal == 0 => Some(Cause::NoLegalMove),
            Evidence::Repetition if self.replay.wrong_numbers > 1.max(written / 4) => {
                Some(Cause::NotDisks)
            }
            Evidence::Repetition if legal == 1 && !self.pegs.are_known() => Some(Cause::Stray),
            Evidence::Repetition => (!is_proved || is_scattered).then_some(Cause::Stray),
            _ if setting.is_block => None,
            Evidence::Shape => (!is_proved || is_scattered).then_some(Cause::Stray),
            Evidence::Words => is_scattered.then_some(Cause::Stray),
            Evidence::Labels => None,
        }
    }

    pub fn judge(self, setting: Setting, task: &Task) -> Outcome {
        let track = self.replay.legal();
        let (position, moves, fault) = (track.position.clone(), track.moves, self.replay.fault());
        let illegal_detour = || {
            let instead = fault.as_ref().and(track.next_on_the_way());
            instead.map(|_| Detour { number: moves + 1, instead })
        };
        let detour = track.detour.or_else(illegal_detour);
        let end = fault.as_ref().map_or(Place::END, |fault| fault.quote.place);
        let verdict = match fault {
            Some(fault) => Verdict::Illegal(fault),
            None => Verdict::of_legal_moves(task, moves, &position),
        };
        let ellipsis = setting.ellipsis.filter(|&place| place < end && !verdict.reaches_goal());
        let doubts = self.doubts.iter().filter(|doubt| doubt.quote.place <= end);
        let doubt = doubts
            .filter(|doubt| self.is_shaken_by(doubt, &verdict, task))
            .min_by_key(|doubt| doubt.quote.place);
        let mut skipped = Skipped { after: setting.text_lines - self.text_lines, ..self.skipped };
        if setting.is_block {
            (skipped.before, skipped.after) = (0, 0);
        }
        let unreadable = |reason| Outcome { skipped, ..Outcome::unreadable(task, reason) };
        let verdict = match (self.weakness(setting, task), ellipsis, doubt) {
            (Some(cause), ..) => {
                return unreadable(Unreadable::Doubt(Doubt { cause, quote: self.first }));
            }
            _ if !self.pegs.are_known() && !task.is_any_peg() => {
                let names = self.pegs.likely_names(&position, task);
                return unreadable(Unreadable::UnknownPegs(self.first, names));
            }
            (_, Some(ellipsis), _) => Verdict::Abridged(ellipsis.line),
            (.., Some(doubt)) => return unreadable(Unreadable::Doubt(doubt.clone())),
            _ => verdict,
        };
        let (names, fit) = (self.pegs.names(task), self.replay.fit(task));
        Outcome { verdict, moves, position, names, detour, fit, skipped, learned: None }
    }

    /// Whether a move that was lost at `doubt` could have led to `verdict`.
    fn is_shaken_by(&self, doubt: &Doubt, verdict: &Verdict, task: &Task) -> bool {
        match doubt.cause {
            Cause::NotInFormat | Cause::Brackets | Cause::NotGiven => true,
            _ if verdict.reaches_goal() => false,
            cause if doubt.quote.place > self.last => {
                matches!(verdict, Verdict::Unfinished)
                    && !matches!(cause, Cause::TwoPegs | Cause::Outline)
            }
            Cause::Opening => self.written + 1 == task.long_enough(),
            Cause::Outline => self.written < task.long_enough(),
            _ => true,
        }
    }
}
