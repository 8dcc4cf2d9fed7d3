//! Plays a list only to see how far it gets. `referee` plays the one that is reported on.

use std::borrow::Borrow;

use hanoi::Position;

use super::Meaning;
use crate::check::read::written::Written;
use crate::puzzle::Task;

/// The result of playing a list up to its first illegal move.
pub struct Replay<'a> {
    task: &'a Task,
    meaning: Meaning,
    position: Position,
    /// The number of legal moves made.
    pub moves: usize,
    /// The number of the largest disk among those moves, or 0.
    pub largest: u32,
    is_legal: bool,
}

impl<'a> Replay<'a> {
    /// Plays the `moves`. Returns `None` if their names have no meaning, or a move has a flaw.
    pub fn of<W: Borrow<Written>>(
        moves: impl IntoIterator<Item = W> + Clone,
        task: &'a Task,
    ) -> Option<Self> {
        Self::with_meaning(Meaning::of(moves.clone(), task)?, moves, task)
    }

    pub fn with_meaning<W: Borrow<Written>>(
        meaning: Meaning,
        moves: impl IntoIterator<Item = W>,
        task: &'a Task,
    ) -> Option<Self> {
        let position = task.start.clone();
        Self { task, meaning, position, moves: 0, largest: 0, is_legal: true }.play(moves)
    }

    /// Plays on to the end of `moves`, which must begin with the moves played so far. Those must
    /// all have been legal.
    pub fn extended_to(self, moves: &[Written]) -> Option<Self> {
        let more = &moves[self.moves..];
        // A new name may change what the others mean.
        let are_known =
            more.iter().flat_map(Written::pegs).all(|it| self.meaning.names.contains(it));
        if are_known { self.play(more) } else { Self::of(moves, self.task) }
    }

    fn play<W: Borrow<Written>>(mut self, moves: impl IntoIterator<Item = W>) -> Option<Self> {
        for written in moves {
            let written = written.borrow();
            if written.flaw.is_some() {
                return None;
            }
            if self.is_legal {
                let attempt = self.meaning.attempt(written, self.task)?;
                match attempt.play(&mut self.position, self.task.rule()) {
                    Ok(step) => {
                        self.moves += 1;
                        self.largest = self.largest.max(step.disk().number());
                    }
                    Err(_) => self.is_legal = false,
                }
            }
        }
        Some(self)
    }

    pub fn is_legal(&self) -> bool {
        self.is_legal
    }

    pub fn passes(&self) -> bool {
        self.is_legal && self.task.is_goal(&self.position)
    }
}

/// Whether the moves solve the puzzle.
pub fn passes(moves: &[Written], task: &Task) -> bool {
    // Counting first spares setting up a tall tower for each short list.
    let may_be_enough = moves.len() >= task.disks_out_of_place;
    may_be_enough && Replay::of(moves, task).is_some_and(|replay| replay.passes())
}
