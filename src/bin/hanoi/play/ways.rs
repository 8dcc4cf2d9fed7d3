//! Finds and keeps the solutions that a game asks for. One that takes long is left for another
//! thread to find.

use foldhash::HashMap;
use hanoi::{Error, Puzzle, Solution};

use crate::puzzle::solving;

/// Why there is no solution at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Searching,
    TooManyDisks,
    NoMemory,
}

#[derive(Default)]
pub struct Ways {
    found: HashMap<Puzzle, Result<Solution, Error>>,
    /// The latest puzzle that was asked for and still needs a long search.
    pub wanted: Option<Puzzle>,
}

impl Ways {
    pub fn get(&mut self, puzzle: &Puzzle) -> Result<Solution, Lack> {
        let solved = match self.found.get(puzzle) {
            Some(found) => found.clone(),
            None if !solving::is_possible(puzzle) => return Err(Lack::TooManyDisks),
            None if solving::is_quick(puzzle) => puzzle.solve(),
            None => {
                self.wanted = Some(puzzle.clone());
                return Err(Lack::Searching);
            }
        };
        solved.map_err(|_| Lack::NoMemory)
    }

    pub fn add(&mut self, puzzle: Puzzle, solved: Result<Solution, Error>) {
        if self.wanted.as_ref() == Some(&puzzle) {
            self.wanted = None;
        }
        self.found.insert(puzzle, solved);
    }
}
