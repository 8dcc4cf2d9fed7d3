//! A move as it was written, which may not be legal and may not even name real pegs.

use super::vocabulary::place;
use crate::text::names::Names;

#[derive(Clone, Copy, Debug)]
pub struct Written<'a> {
    pub disk: Option<DiskName>,
    /// If it is left out, the disk is named.
    pub from: Option<&'a str>,
    pub to: &'a str,
    pub family: Family,
    pub tone: Tone,
    /// Its offset in the line.
    pub at: usize,
}

impl<'a> Written<'a> {
    pub fn new(
        disk: Option<DiskName>,
        [from, to]: [&'a str; 2],
        family: Family,
        at: usize,
    ) -> Self {
        Self { disk, from: Some(from), to, family, tone: Tone::Plain, at }
    }

    pub fn pegs(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.from.into_iter().chain([self.to])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskName {
    Number(u32),
    /// Worked out from a word such as "smallest".
    Size(u32),
    /// A bare number, which is the step if it counts up.
    NumberOrStep(u32),
    /// The same before "from", where it may also be how many disks move: then it never changes.
    NumberStepOrCount(u32),
}

/// How a move stands in its sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// Among many other words.
    Prose,
    /// In a heading or a prompt.
    Title,
    /// Two bare pegs before a colon: a title only if no move came before.
    Label,
}

/// A way to call pegs. Moves of different families are never one list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    /// Names that the user gave, or whatever stands where only a peg can.
    Any,
    Letter,
    Word,
    Digit,
}

impl Family {
    /// The family of `word`, if it may be a peg wherever it stands.
    pub fn of(word: &str, given: Option<&Names>) -> Option<Self> {
        let Some(names) = given else {
            return Self::of_symbol(word).or_else(|| place(word).map(|_| Self::Word));
        };
        // A letter among lettered pegs, or a digit among numbered ones, is a wrong peg.
        let is_like = |family| names.all().iter().any(|name| Self::of_symbol(name) == Some(family));
        (names.find(word).is_some() || Self::of_symbol(word).is_some_and(is_like))
            .then_some(Self::Any)
    }

    pub fn of_both([from, to]: [&str; 2], given: Option<&Names>) -> Option<Self> {
        Self::of(from, given).filter(|&family| Self::of(to, given) == Some(family))
    }

    pub fn of_symbol(word: &str) -> Option<Self> {
        match word.parse().ok()? {
            '0'..='9' => Some(Self::Digit),
            symbol => symbol.is_alphabetic().then_some(Self::Letter),
        }
    }
}
