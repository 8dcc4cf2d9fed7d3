//! Plays a list's moves through the rules, and keeps the first illegal one.
//!
//! It plays on past two faults. Only the whole list shows whether its numbers are disks, and a
//! list that takes one disk too many from the start may be right for a taller tower.

use hanoi::{Illegal, Peg};

use super::Task;
use super::line::Line;
use super::numbering::{Numbering, Order, without_disks};
use super::outcome::{Fault, Fit};
use super::track::{Attempt, Track};
use super::written::Written;
use crate::text::template::Template;

/// No list is long enough to move a three-peg tower that is taller by more.
const MOST_ADDED_DISKS: u32 = 64;

#[derive(Clone)]
pub struct Replay {
    pub track: Track,
    /// The latest move, with its disk if that still matters. `None` once the replay has stopped.
    pub latest: Option<Attempt>,
    has_stopped: bool,
    /// The first move that is illegal whatever its number, and any earlier one with a wrong
    /// number. Each has the track before it.
    fault: Option<(Fault, Track)>,
    misnamed: Option<(Fault, Track)>,
    pub wrong_numbers: u64,
    numbering: Numbering,
    without_disks: Option<Template>,
}

impl Replay {
    pub fn new(first_move: &Written, task: &Task) -> Self {
        Self {
            track: Track::new(task),
            latest: None,
            has_stopped: false,
            fault: None,
            misnamed: None,
            wrong_numbers: 0,
            numbering: Numbering::new(first_move.disk),
            without_disks: None,
        }
    }

    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    pub fn play(&mut self, written: &Written, from: Option<Peg>, to: Peg, line: Line, task: &Task) {
        self.numbering.note(written.disk);
        if self.has_stopped {
            return;
        }
        let named = self.attempt(written, from, to);
        let mut attempt = named;
        let moved = loop {
            let rule = match self.track.play(attempt) {
                Ok(disk) => break disk,
                Err(rule) => rule,
            };
            if matches!(rule, Illegal::NotOnTop { .. }) && from.is_some() {
                self.wrong_numbers += u64::from(self.fault.is_none());
                if self.misnamed.is_none() && self.fault.is_none() {
                    self.misnamed = Some(self.stop(rule, written, named, line));
                    self.without_disks = without_disks(written, line.text);
                }
                attempt.disk = None;
                continue;
            }
            if self.fault.is_none() {
                self.fault = Some(self.stop(rule, written, named, line));
            }
            let may_grow = self.track.position.disks() < task.start.disks() + MOST_ADDED_DISKS;
            match rule {
                Illegal::EmptyPeg(peg) if may_grow && task.start.tower_peg() == Some(peg) => {
                    self.track.add_disk(peg);
                }
                _ => return (self.latest, self.has_stopped) = (None, true),
            }
        };
        let matters = named.disk.is_some_and(|named| self.numbering.compare(named, moved));
        self.latest = Some(Attempt { disk: matters.then_some(moved), ..attempt });
    }

    /// Whether the move would be legal after the ones so far.
    pub fn allows(&self, written: &Written, from: Option<Peg>, to: Peg) -> bool {
        let Attempt { disk, from, to } = self.attempt(written, from, to);
        let mut moves = self.track.position.legal_moves();
        !self.has_failed()
            && self.track.rule.allows(from, to)
            && moves.any(|step| {
                (step.from(), step.to()) == (from, to)
                    && disk.is_none_or(|disk| disk == step.disk())
            })
    }

    fn first_fault(&self) -> Option<&(Fault, Track)> {
        self.misnamed.as_ref().filter(|_| self.numbering.names_disks()).or(self.fault.as_ref())
    }

    pub fn has_failed(&self) -> bool {
        self.first_fault().is_some()
    }

    /// The first illegal move.
    pub fn fault(&self) -> Option<Fault> {
        let fault = self.first_fault()?.0.clone();
        Some(Fault { named: fault.named.filter(|_| self.numbering.names_disks()), ..fault })
    }

    /// The track up to any illegal move.
    pub fn legal(&self) -> &Track {
        self.first_fault().map_or(&self.track, |(_, track)| track)
    }

    /// What the moves would be right for, if that is another tower or another numbering.
    pub fn fit(&self, task: &Task) -> Option<Fit> {
        let Track { position, largest: disks, .. } = &self.track;
        let start = task.start.tower_peg().filter(|_| !self.has_stopped && *disks > 0)?;
        let mut goals = task.goals().filter_map(|goal| goal.tower_peg());
        goals.find(|&goal| goal != start && position.stack(goal).len() == *disks as usize)?;
        let order = self.numbering.order(*disks)?;
        (*disks != task.start.disks() || order != Order::Usual).then(|| Fit {
            disks: *disks,
            order,
            without_disks: self.without_disks.clone(),
        })
    }

    fn attempt(&self, written: &Written, from: Option<Peg>, to: Peg) -> Attempt {
        let disk = written.disk.map(|name| self.numbering.disk(name));
        // A disk that the puzzle lacks is not on top of whichever peg has disks.
        let position = &self.track.position;
        let others = position.pegs().iter().filter(|&peg| peg != to);
        let from = (from.or_else(|| position.peg_of(disk?)))
            .or_else(|| others.min_by_key(|&peg| position.stack(peg).is_empty()));
        Attempt { disk, from: from.unwrap_or(to), to }
    }

    fn stop(
        &self,
        rule: Illegal,
        written: &Written,
        attempt: Attempt,
        line: Line,
    ) -> (Fault, Track) {
        let fault = Fault {
            rule,
            quote: line.quote(written.at),
            named: attempt.disk,
            from: (attempt.from, written.from.unwrap_or_default().to_owned()),
            to: (attempt.to, written.to.to_owned()),
            disks_count_from_zero: self.numbering.counts_from_zero(),
        };
        (fault, self.track.clone())
    }

    /// Takes over `moves` more moves, which are like earlier ones and led to `track`.
    pub fn repeat(&mut self, moves: u64, track: Option<&Track>) {
        self.numbering.repeat(moves);
        if let Some(track) = track.filter(|_| !self.has_stopped) {
            self.track.clone_from(track);
        }
    }
}
