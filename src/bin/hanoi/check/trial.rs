//! Tries lists out, only to see how far they get. It takes their moves back afterwards instead of
//! copying the start, so that a short list costs little however many disks there are.

use hanoi::{Move, Position};

use super::Task;
use super::habits::Habits;
use super::interpreter::{Attempt, Interpreter};
use super::reading::Entry;
use super::written::Written;

pub struct Trial<'a> {
    pub task: &'a Task,
    position: Position,
    made: Vec<Move>,
    /// `None` before the first list.
    interpreter: Option<Interpreter>,
    has_failed: bool,
}

/// How a list fares.
#[derive(Clone, Copy)]
pub struct Score {
    pub legal: usize,
    pub solves: bool,
    pub has_known_pegs: bool,
}

/// How a list fares by its pegs alone.
#[derive(Clone, Copy, Default)]
pub struct DiskScore {
    pub legal: usize,
    /// How many of those moves name a disk, and how many name another than moves.
    pub named: usize,
    pub misnamed: usize,
}

impl<'a> Trial<'a> {
    pub fn new(task: &'a Task) -> Self {
        let position = task.start.clone();
        Self { task, position, made: Vec::new(), interpreter: None, has_failed: false }
    }

    pub fn begin(&mut self, first: &Written, habits: Habits) {
        while let Some(step) = self.made.pop() {
            self.position.play(None, step.to(), step.from()).expect("a move can be taken back");
        }
        self.interpreter = Some(Interpreter::new(first, habits, self.task));
        self.has_failed = false;
    }

    pub fn play(&mut self, moves: &[Entry]) {
        for entry in moves {
            if self.has_failed {
                return;
            }
            if let Some(attempt) = self.attempt(entry.written) {
                self.make(attempt);
            }
        }
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn is_continued_by(&self, written: &Written) -> bool {
        let attempt = self.interpreter.clone().and_then(|mut it| it.attempt(written, self.task));
        !self.has_failed && attempt.is_some_and(|it| it.is_legal(&self.position, self.task.rule()))
    }

    pub fn could_begin_with(&self, first: &Written, habits: Habits) -> bool {
        let attempt = Interpreter::new(first, habits, self.task).attempt(first, self.task);
        attempt.is_some_and(|attempt| attempt.is_legal(&self.task.start, self.task.rule()))
    }

    pub fn score(&self) -> Score {
        let has_known_pegs = self.interpreter.as_ref().is_some_and(|it| it.pegs.are_known());
        // If the pegs are unknown, any other peg may be the goal.
        let tower = self.position.tower_peg();
        let may_be_goal =
            !has_known_pegs && tower.is_some() && tower != self.task.start.tower_peg();
        let is_whole = !self.has_failed && !self.made.is_empty();
        let solves = is_whole && (may_be_goal || self.task.is_goal(&self.position));
        Score { legal: self.made.len(), solves, has_known_pegs }
    }

    pub fn score_of(&mut self, moves: &[Entry], habits: Habits) -> Score {
        self.begin(moves[0].written, habits);
        self.play(moves);
        self.score()
    }

    pub fn disk_score_of(&mut self, moves: &[Entry], habits: Habits) -> DiskScore {
        self.begin(moves[0].written, habits);
        let mut score = DiskScore::default();
        for entry in moves {
            let Some(attempt) = self.attempt(entry.written) else { continue };
            let disk = attempt.disk.filter(|_| attempt.from.is_none());
            let Some(step) = self.make(Attempt { disk, ..attempt }) else { break };
            score.legal += 1;
            if let Some(named) = attempt.disk {
                score.named += 1;
                score.misnamed += usize::from(named != step.disk());
            }
        }
        score
    }

    fn attempt(&mut self, written: &Written) -> Option<Attempt> {
        self.interpreter.as_mut()?.attempt(written, self.task)
    }

    fn make(&mut self, attempt: Attempt) -> Option<Move> {
        let step = attempt.play(&mut self.position, self.task.rule()).ok();
        self.has_failed = step.is_none();
        self.made.extend(step);
        step
    }
}
