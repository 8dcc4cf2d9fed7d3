//! Plays a list's moves through the rules, up to the first illegal one.

use hanoi::{Disk, Illegal, Peg, Position};

use super::Task;
use super::line::Line;
use super::outcome::Fault;
use super::written::{DiskName, Written};

/// Three numbers that count up may as well be disks with a slip.
const FEWEST_STEPS: u64 = 4;

/// Legal moves, and where they lead.
#[derive(Clone, PartialEq, Eq)]
pub struct Track {
    pub position: Position,
    pub moves: u64,
}

/// A move whose pegs are settled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Attempt {
    pub disk: Option<Disk>,
    pub from: Peg,
    pub to: Peg,
}

impl Track {
    #[inline]
    pub fn play(&mut self, Attempt { disk, from, to }: Attempt) -> Result<Disk, Illegal> {
        let step = self.position.play(disk, from, to)?;
        self.moves += 1;
        Ok(step.disk())
    }
}

/// Only the whole list shows whether its numbers are disks, so it plays on past a wrong one.
#[derive(Clone)]
pub struct Replay {
    pub track: Track,
    /// The latest move, with its disk if that still matters. `None` once the replay has stopped.
    pub latest: Option<Attempt>,
    fault: Option<(Fault, Track)>,
    misnamed: Option<(Fault, Track)>,
    pub wrong_numbers: u64,
    first_name: Option<DiskName>,
    /// Whether the numbers so far could be steps, or counts of disks.
    could_be_steps: bool,
    could_be_counts: bool,
    numbers: u64,
}

impl Replay {
    pub fn new(first_move: &Written, task: &Task) -> Self {
        Self {
            track: Track { position: task.start.clone(), moves: 0 },
            latest: None,
            fault: None,
            misnamed: None,
            wrong_numbers: 0,
            first_name: first_move.disk,
            could_be_steps: true,
            could_be_counts: true,
            numbers: 0,
        }
    }

    pub fn has_stopped(&self) -> bool {
        self.fault.is_some()
    }

    pub fn play(&mut self, written: &Written, from: Option<Peg>, to: Peg, line: Line) {
        self.note_number(written.disk);
        if self.has_stopped() {
            return;
        }
        let mut attempt = self.attempt(written, from, to);
        let mut result = self.track.play(attempt);
        if let (Err(rule @ Illegal::NotOnTop { .. }), Some(_)) = (result, from) {
            self.wrong_numbers += 1;
            if self.misnamed.is_none() {
                self.misnamed = Some(self.stop(rule, written, attempt, line));
            }
            attempt.disk = None;
            result = self.track.play(attempt);
        }
        self.latest = result.is_ok().then_some(attempt);
        if let Err(rule) = result {
            self.fault = Some(self.stop(rule, written, attempt, line));
        }
    }

    /// Whether the move would be legal after the ones so far.
    pub fn allows(&self, written: &Written, from: Option<Peg>, to: Peg) -> bool {
        let Attempt { disk, from, to } = self.attempt(written, from, to);
        let mut moves = self.track.position.legal_moves();
        self.failure().is_none()
            && moves.any(|step| {
                (step.from(), step.to()) == (from, to)
                    && disk.is_none_or(|disk| disk == step.disk())
            })
    }

    /// The first illegal move, and the track before it.
    pub fn failure(&self) -> Option<&(Fault, Track)> {
        let are_steps = self.could_be_steps && self.numbers >= FEWEST_STEPS;
        let are_disks = !(are_steps || self.could_be_counts && self.numbers > 1);
        self.misnamed.as_ref().filter(|_| are_disks).or(self.fault.as_ref())
    }

    /// The track up to any illegal move.
    pub fn legal(&self) -> &Track {
        self.failure().map_or(&self.track, |(_, track)| track)
    }

    fn note_number(&mut self, name: Option<DiskName>) {
        use DiskName::{NumberOrStep, NumberStepOrCount};
        let bare = |name| match name {
            Some(NumberOrStep(number) | NumberStepOrCount(number)) => Some(u64::from(number)),
            _ => None,
        };
        let step = bare(self.first_name).map(|first| first + self.numbers);
        self.could_be_steps &= step.is_some() && bare(name) == step;
        self.could_be_counts &=
            matches!(name, Some(NumberStepOrCount(_))) && name == self.first_name;
        self.numbers += 1;
    }

    fn counts_from_zero(&self) -> bool {
        use DiskName::{Number, NumberOrStep, NumberStepOrCount};
        matches!(self.first_name, Some(Number(0) | NumberOrStep(0) | NumberStepOrCount(0)))
    }

    fn attempt(&self, written: &Written, from: Option<Peg>, to: Peg) -> Attempt {
        use DiskName::{Number, NumberOrStep, NumberStepOrCount, Size};
        let disk = written.disk.map(|name| match name {
            Size(disk) => Disk::new(disk),
            Number(disk) | NumberOrStep(disk) | NumberStepOrCount(disk) => {
                Disk::new(disk.saturating_add(self.counts_from_zero().into()))
            }
        });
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
            from: (attempt.from, written.from.unwrap_or_default().to_owned()),
            to: (attempt.to, written.to.to_owned()),
            disks_count_from_zero: self.counts_from_zero(),
        };
        (fault, self.track.clone())
    }

    /// Takes over `moves` more moves, which are like earlier ones and led to `track`.
    pub fn repeat(&mut self, moves: u64, track: Option<&Track>) {
        self.numbers += moves;
        if let Some(track) = track.filter(|_| !self.has_stopped()) {
            self.track.clone_from(track);
        }
    }
}
