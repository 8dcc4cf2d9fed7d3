//! A line of the input, and places in it.

use std::iter;
use std::ops::Range;

use memchr::memchr2;

use super::tokens::{Token, Tokens, at_most};
use super::vocabulary::{Meaning, meaning};
use crate::text::quote::excerpt;

/// How many tokens may stand before a step's number, as in `### - Step #1`.
const MOST_LEADING_TOKENS: usize = 8;

/// A line, or the part of it from `column` on.
#[derive(Clone, Copy, Debug)]
pub struct Line<'t> {
    pub number: u64,
    pub column: usize,
    pub text: &'t str,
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

/// Enough of a word to tell it from others.
pub type Lead = [u8; 8];

/// A line ends in LF, CR or both.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut rest = Some(text);
    let mut number = 0;
    iter::from_fn(move || {
        let unread = rest?;
        let length = memchr2(b'\n', b'\r', unread.as_bytes()).unwrap_or(unread.len());
        let (text, end) = unread.split_at(length);
        rest = end.strip_prefix("\r\n").or(end.get(1..));
        number += 1;
        Some(Line { number, column: 0, text })
    })
}

impl Line<'_> {
    pub fn part(self, range: Range<usize>) -> Self {
        Self { column: self.column + range.start, text: &self.text[range], ..self }
    }

    /// At most its first `bytes`.
    pub fn cut(self, bytes: usize) -> Self {
        Self { text: at_most(self.text, bytes), ..self }
    }

    pub fn place(self, at: usize) -> Place {
        Place { line: self.number, column: self.column + at }
    }

    pub fn quote(self, at: usize) -> Quote {
        Quote { place: self.place(at), text: excerpt(self.text, at) }
    }

    /// The first word before the offset `end` that is no number.
    pub fn lead(self, end: usize) -> Lead {
        let mut lead = Lead::default();
        let mut words = Tokens::new(&self.text[..end], None).take(MOST_LEADING_TOKENS);
        let is_no_number = |word: &&str| !word.starts_with(|c: char| c.is_ascii_digit());
        let word = words.find_map(|(_, token)| token.word().filter(is_no_number));
        for (kept, byte) in lead.iter_mut().zip(word.unwrap_or_default().bytes()) {
            *kept = byte.to_ascii_lowercase();
        }
        lead
    }

    /// `3.`, `(3)`, `**Step 3**` or `Zug 3:`.
    pub fn step(self) -> Option<Step> {
        let mut tokens = Tokens::new(self.text, None).take(MOST_LEADING_TOKENS);
        let mut next_word = || tokens.find_map(|(at, token)| Some((at, token.word()?)));
        let as_step = |(at, word): (usize, &str)| {
            Some(Step { number: word.parse().ok()?, end: at + word.len() })
        };
        let first = next_word()?;
        if let Some(step) = as_step(first) {
            // "3 disks:"
            let next = tokens.next().and_then(|(_, token)| token.word());
            return (next.and_then(meaning) != Some(Meaning::Several)).then_some(step);
        }
        let step = as_step(next_word()?)?;
        let is_set_off = match tokens.next() {
            // `shift(3, 1)`
            Some((_, Token::Sign(sign))) => sign != ',',
            other => other.is_none(),
        };
        let (_, label) = first;
        match meaning(label) {
            Some(Meaning::Step) => Some(step),
            None if is_set_off => Some(step),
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
