//! What a line may tell besides its move: the move's number, and the positions around it.

use std::fmt::Write;
use std::mem;

use hanoi::{BigUint, Move, Position};

use super::template::Field;

pub struct Trace {
    /// In decimal digits, so that a number of any size counts up in constant time.
    number: Vec<u8>,
    before: String,
    after: String,
    position: Option<Position>,
}

impl Trace {
    /// Ready for the move after the first `made`. Positions are told only if one is given.
    pub fn new(made: &BigUint, position: Option<Position>) -> Self {
        let after = position.as_ref().map(Position::to_string).unwrap_or_default();
        Self { number: made.to_string().into_bytes(), before: String::new(), after, position }
    }

    pub fn of(&self, field: Field) -> &[u8] {
        match field {
            Field::Before => self.before.as_bytes(),
            Field::After => self.after.as_bytes(),
            _ => &self.number,
        }
    }

    #[inline]
    pub fn advance(&mut self, step: Move) {
        if count_up(&mut self.number) {
            self.number.insert(0, b'1');
        }
        if let Some(position) = &mut self.position {
            position.play(None, step.from(), step.to()).expect("the solver's moves are legal");
            mem::swap(&mut self.before, &mut self.after);
            self.after.clear();
            write!(self.after, "{position}").expect("a String takes any text");
        }
    }
}

/// Adds one to the number that `text` ends in. Returns whether its digits ran over.
#[inline]
pub fn count_up(text: &mut [u8]) -> bool {
    for digit in text.iter_mut().rev() {
        match *digit {
            b'9' => *digit = b'0',
            b'0'..=b'8' => {
                *digit += 1;
                return false;
            }
            _ => break,
        }
    }
    true
}
