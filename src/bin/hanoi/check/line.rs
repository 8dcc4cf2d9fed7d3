//! A line of the input, and places in it.

use std::ops::Range;

use super::tokens::{Token, Tokens};
use super::vocabulary::{Meaning, meaning};
use crate::text::quote::excerpt;

/// How many tokens may stand before a step's number, as in `### - Step #1`.
const MOST_LEADING_TOKENS: usize = 8;

/// A line, or the part of it from `column` on.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub column: usize,
    pub text: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: u64,
    column: usize,
}

impl Place {
    pub const END: Self = Self { line: u64::MAX, column: 0 };
}

#[derive(Clone, Debug)]
pub struct Quote {
    pub place: Place,
    /// Safe to show.
    pub text: String,
}

/// The number that a line starts with, and the offset of its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub number: u64,
    pub end: usize,
}

impl Line<'_> {
    pub fn part(self, range: Range<usize>) -> Self {
        Self { column: self.column + range.start, text: &self.text[range], ..self }
    }

    pub fn place(self, at: usize) -> Place {
        Place { line: self.number, column: self.column + at }
    }

    pub fn quote(self, at: usize) -> Quote {
        Quote { place: self.place(at), text: excerpt(self.text, at) }
    }

    /// `3.`, `(3)`, `**Step 3**` or `Zug 3:`.
    pub fn step(self) -> Option<Step> {
        let mut tokens = Tokens::new(self.text, None).take(MOST_LEADING_TOKENS);
        let mut next_word = || {
            tokens.find_map(|(at, token)| match token {
                Token::Word(word) => Some((at, word)),
                _ => None,
            })
        };
        let step = |(at, word): (usize, &str)| {
            Some(Step { number: word.parse().ok()?, end: at + word.len() })
        };
        let first = next_word()?;
        if let Some(step) = step(first) {
            return Some(step);
        }
        let step = step(next_word()?)?;
        match meaning(first.1) {
            Some(Meaning::Step) => Some(step),
            None if matches!(tokens.next(), None | Some((_, Token::Sign(_)))) => Some(step),
            _ => None,
        }
    }
}

#[test]
fn steps_are_numbered_in_many_ways() {
    let step = |text| Line { number: 1, column: 0, text }.step().map(|step| step.number);
    assert_eq!(["  3\tA", "(3) A", "## **Step 3** A", "Zug #3: A"].map(step), [Some(3); 4]);
    assert_eq!(["Disk 3: A", "Move 3 from A", "Move disk 3", "3.1 A"].map(step), [None; 4]);
}
