//! Plays the list that is reported on, to find how far it is legal, where it leads, and where it
//! leaves the shortest way.

use hanoi::{Illegal, Move, Moves, Position, Rule, Solution};

use super::meaning::{Attempt, Meaning};
use super::outcome::cause::Cause;
use super::outcome::coverage::Coverage;
use super::outcome::other_tower::OtherTower;
use super::outcome::{Detour, Fault, Outcome, Unreadable, Verdict};
use super::read::chars::has_text;
use super::read::line::Line;
use super::read::reading::Reading;
use super::read::written::Written;
use crate::puzzle::Task;

pub struct Referee<'a> {
    task: &'a Task,
    meaning: &'a Meaning,
    rule: Rule,
    position: Position,
    /// The number of legal moves made.
    pub moves: u64,
    /// The number of the largest disk that has moved, or 0.
    largest: u32,
    /// The number of moves from the first illegal one on.
    pub unplayed: u64,
    has_named_disks: bool,
    /// What is left of each shortest way that the moves have kept to.
    ways: Vec<Moves>,
    detour: Option<Detour>,
    fault: Option<Fault>,
    pub coverage: Coverage,
}

/// Plays a `list` of the moves in a text that is held, and returns the outcome.
pub fn play<'r>(
    list: impl Iterator<Item = &'r Written> + Clone,
    reading: &Reading,
    meaning: &Meaning,
    task: &Task,
) -> Result<Outcome, Unreadable> {
    let mut referee = Referee::new(meaning, task);
    let mut moves = list.clone().peekable();
    for (at, line) in reading.lines.iter().enumerate() {
        let is_in_list = moves.peek().is_some_and(|written| written.line == at);
        let is_the_header = line.is_header && referee.coverage.first == 0;
        let had_text = has_text(line.text) || line.is_announcement;
        if !is_in_list && !is_the_header && had_text {
            referee.coverage.add_other_text();
        }
        while let Some(written) = moves.next_if(|written| written.line == at) {
            if referee.take(written, line).is_none() && !referee.has_found_fault() {
                return Err(Unreadable::at(Cause::NoDiskOrSource, reading.quote(written)));
            }
        }
    }
    let mut outcome = referee.outcome();
    if let Verdict::Illegal(_) = outcome.verdict {
        let attempts = list.filter_map(|written| meaning.attempt(written, task));
        outcome.other_tower = OtherTower::of_list(attempts, task);
    }
    Ok(outcome)
}

impl<'a> Referee<'a> {
    pub fn new(meaning: &'a Meaning, task: &'a Task) -> Self {
        Self {
            task,
            meaning,
            rule: task.rule(),
            position: task.start.clone(),
            moves: 0,
            largest: 0,
            unplayed: 0,
            has_named_disks: false,
            ways: task.only_ways.iter().map(Solution::moves).collect(),
            detour: None,
            fault: None,
            coverage: Coverage::default(),
        }
    }

    pub fn disks(&self) -> u32 {
        self.task.disks()
    }

    /// Whether each name in `written` has a meaning, as a peg or as a wrong one.
    pub fn knows_names_in(&self, written: &Written) -> bool {
        self.meaning.covers(written, self.task)
    }

    pub fn has_found_fault(&self) -> bool {
        self.fault.is_some()
    }

    /// Whether reading has gone `distance` moves past an illegal move, or as many lines by this
    /// `line`.
    pub fn is_past_fault_by(&self, distance: u64, line: u64) -> bool {
        let since = |fault: &Fault| self.unplayed.max(line - fault.quote.line);
        self.fault.as_ref().is_some_and(|fault| since(fault) >= distance)
    }

    pub fn taken(&self) -> u64 {
        self.moves + self.unplayed
    }

    /// Takes the next move, which stands on `line`, and returns it with its disk and pegs settled.
    ///
    /// Returns `None` if the move says neither its disk nor its source. After an illegal move,
    /// later moves are only counted.
    pub fn take(&mut self, written: &Written, line: &Line) -> Option<Attempt> {
        self.coverage.add_move(line.number);
        let attempt = self.meaning.attempt(written, self.task)?;
        if self.has_found_fault() {
            self.unplayed += 1;
            return Some(attempt);
        }
        self.has_named_disks |= attempt.disk.is_some();
        if let Err(rule) = self.play(attempt) {
            let source = written.source.as_ref().map(|name| name.shown());
            self.unplayed = 1;
            self.fault = Some(Fault {
                rule,
                quote: line.quote(written.end),
                named: attempt.disk,
                from: (attempt.source(&self.position), source.unwrap_or_default()),
                to: (attempt.to, written.target.shown()),
            });
            if let Some(expected) = self.next_on_the_way() {
                self.detour = Some(Detour { number: self.moves + 1, expected: Some(expected) });
            }
        }
        Some(attempt)
    }

    /// Plays one move. If the move is illegal, nothing changes.
    #[inline(always)]
    pub fn play(&mut self, attempt: Attempt) -> Result<(), Illegal> {
        let step = attempt.play(&mut self.position, self.rule)?;
        self.moves += 1;
        self.largest = self.largest.max(step.disk().number());
        self.follow_the_ways(step);
        Ok(())
    }

    #[inline(always)]
    fn follow_the_ways(&mut self, step: Move) {
        match &mut self.ways[..] {
            [] => {}
            [way] => {
                let expected = way.next();
                if expected != Some(step) {
                    self.leave_the_ways(expected);
                }
            }
            _ => self.choose_a_way(step),
        }
    }

    #[cold]
    fn choose_a_way(&mut self, step: Move) {
        let expected = self.next_on_the_way();
        self.ways.retain_mut(|way| way.next() == Some(step));
        if self.ways.is_empty() {
            self.leave_the_ways(expected);
        }
    }

    #[cold]
    fn leave_the_ways(&mut self, expected: Option<Move>) {
        self.ways.clear();
        self.detour = Some(Detour { number: self.moves, expected });
    }

    /// The next move of the shortest way, if the moves so far have kept to that way.
    fn next_on_the_way(&self) -> Option<Move> {
        self.ways.iter().rev().find_map(|way| way.clone().next())
    }

    /// Returns the outcome by the rules alone, before any doubt about the reading.
    pub fn outcome(self) -> Outcome {
        let Self { task, meaning, position, moves, .. } = self;
        let verdict = match self.fault {
            Some(fault) => Verdict::Illegal(fault),
            None => Verdict::of_legal_moves(task, moves, &position),
        };
        let is_short = matches!(verdict, Verdict::Unfinished);
        Outcome {
            verdict,
            moves,
            other_tower: OtherTower::of_position(&position, self.largest, task)
                .filter(|_| is_short),
            position,
            names: meaning.pegs.names(&meaning.names, task),
            counts_from_zero: meaning.counts_from_zero,
            has_named_disks: self.has_named_disks,
            detour: self.detour,
            coverage: self.coverage,
        }
    }
}
