//! Plays a list's moves through the rules: how far they are legal, where they lead, and where they
//! leave the shortest way.

use hanoi::{Disk, Illegal, Move, Moves, Position, Rule, Solution};

use super::Task;
use super::interpreter::{Attempt, Interpreter};
use super::line::Line;
use super::outcome::{Detour, Fault, Fit, Outcome, Skipped, Verdict};
use super::what_if::WhatIf;
use super::written::Written;

pub struct Replay {
    pub position: Position,
    rule: Rule,
    /// The moves so far, and how many of them came before any illegal one.
    pub written: u64,
    pub legal: u64,
    /// The number of the largest disk that has moved.
    largest: u32,
    /// What is left of each shortest way that the moves have kept to.
    ways: Vec<Moves>,
    detour: Option<Detour>,
    pub fault: Option<Fault>,
    /// It goes on from the illegal move.
    what_if: Option<WhatIf>,
}

impl Replay {
    pub fn new(task: &Task) -> Self {
        Self {
            position: task.start.clone(),
            rule: task.rule(),
            written: 0,
            legal: 0,
            largest: 0,
            ways: task.only_ways.iter().map(Solution::moves).collect(),
            detour: None,
            fault: None,
            what_if: None,
        }
    }

    /// Takes the next move, unless it is the first illegal one. Then nothing changes.
    #[inline(always)]
    pub fn try_next(&mut self, attempt: Attempt) -> Result<(), Illegal> {
        if self.fault.is_none() {
            let step = attempt.play(&mut self.position, self.rule)?;
            self.legal += 1;
            self.largest = self.largest.max(step.disk().number());
            self.follow_the_ways(step);
        } else {
            self.what_if.take_if(|what_if| !what_if.accepts(attempt));
        }
        self.written += 1;
        Ok(())
    }

    /// Takes the next move, and keeps it as the fault if it is the first illegal one.
    pub fn take(&mut self, attempt: Attempt, written: &Written, line: Line, task: &Task) {
        let Err(rule) = self.try_next(attempt) else { return };
        let [from, to] = attempt.pegs(&self.position);
        self.fault = Some(Fault {
            rule,
            quote: line.quote(written.at),
            named: attempt.disk,
            from: (from, written.from.as_deref().unwrap_or_default().to_owned()),
            to: (to, written.to_peg().unwrap_or_default().to_owned()),
        });
        if let Some(expected) = self.next_on_the_way() {
            self.detour = Some(Detour { number: self.legal + 1, expected: Some(expected) });
        }
        let first_disk = if self.legal == 0 { attempt.disk } else { Some(Disk::new(1)) };
        self.what_if = WhatIf::new(&self.position, self.largest, first_disk, from, task);
        self.try_next(attempt).expect("only the first illegal move is refused");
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
        self.detour = Some(Detour { number: self.legal, expected });
    }

    /// The move that would keep to the shortest way, if the moves so far have.
    fn next_on_the_way(&self) -> Option<Move> {
        self.ways.iter().rev().find_map(|way| way.clone().next())
    }

    /// The outcome by the rules alone, with no doubt about the reading.
    pub fn outcome(&self, interpreter: &Interpreter, task: &Task) -> Outcome {
        let verdict = match &self.fault {
            Some(fault) => Verdict::Illegal(fault.clone()),
            None => Verdict::of_legal_moves(task, self.legal, &self.position),
        };
        Outcome {
            verdict,
            moves: self.legal,
            position: self.position.clone(),
            names: interpreter.pegs.names(task),
            counts_from_zero: interpreter.counts_from_zero(),
            detour: self.detour,
            fit: self.fit(task),
            skipped: Skipped::default(),
            learned: None,
            wordings: Vec::new(),
            offer: None,
        }
    }

    fn fit(&self, task: &Task) -> Option<Fit> {
        match self.fault {
            Some(_) => self.what_if.as_ref()?.fit(task),
            None => WhatIf::as_it_is(&self.position, self.largest, task)?.fit(task),
        }
    }
}
