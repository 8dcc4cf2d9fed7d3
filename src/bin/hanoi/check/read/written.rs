//! A move as it is written, before its names are given a meaning.

use std::ops::Deref;

use compact_str::{CompactString, ToCompactString};

use super::chars::{is_alphabetic, number};
use super::words::Size;
use crate::text::names::fold;

#[derive(Clone)]
pub struct Written {
    pub source: Option<Name>,
    pub target: Name,
    pub disk: Option<Label>,
    /// The numbers that stand beside the move and are not called a disk.
    pub numbers: Box<[u64]>,
    pub step: Option<u64>,
    /// Whether the move stands in running text, with much else said around it.
    pub is_prose: bool,
    /// Whether the move is in a sentence, and each "to" or arrow in its line belongs to a move.
    /// Such a line has none left for a further move.
    pub uses_every_to: bool,
    pub flaw: Option<Flaw>,
    /// The index of the move's line. `end` is the offset in that line at which the move ends.
    pub line: usize,
    pub end: u32,
}

/// What keeps a move from being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// A cell is empty, or holds something else.
    Cell,
    /// The row stands under two headers.
    TwoHeaders,
    /// The row has enough cells for two rows.
    TwoRows,
    /// The object is not valid JSON.
    BrokenObject,
    /// The move follows "or", so the writer left a choice open.
    Alternative,
}

/// A word, folded so that its letter case does not matter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Name(CompactString);

/// What a move calls its disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    /// A disk that is not identified, as in "a disk" or "the top disk".
    Unnamed,
    Number(u32),
    Letter(char),
    Size(Size),
    /// A cell's word that says nothing known, such as a colour.
    Other,
}

impl Written {
    pub fn new(source: Option<Name>, target: Name, end: usize) -> Self {
        Self {
            source,
            target,
            disk: None,
            numbers: Box::default(),
            step: None,
            is_prose: false,
            uses_every_to: false,
            flaw: None,
            line: 0,
            end: end.try_into().expect("no line has 4 GiB"),
        }
    }

    pub fn pegs(&self) -> impl Iterator<Item = &Name> {
        self.source.iter().chain([&self.target])
    }

    /// The label of the move's disk, if that tells one disk from another.
    pub fn named_disk(&self) -> Option<Label> {
        self.disk.filter(|&label| label != Label::Unnamed)
    }
}

impl Name {
    #[inline]
    pub fn new(word: &str) -> Self {
        Self(fold(word))
    }

    /// The name's only character, if it has just one.
    #[inline]
    pub fn symbol(&self) -> Option<char> {
        self.parse().ok()
    }

    pub fn is_number(&self) -> bool {
        number(self).is_some()
    }

    pub fn is_word(&self) -> bool {
        self.chars().all(is_alphabetic)
    }

    /// The name as a message shows it, with a single letter as a capital again.
    pub fn shown(&self) -> String {
        if self.symbol().is_some() { self.to_ascii_uppercase() } else { self.to_string() }
    }
}

impl Deref for Name {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        &self.0
    }
}

impl Label {
    /// The label for a disk's number. A number that is too large becomes `u32::MAX`.
    pub fn number(value: u64) -> Self {
        Self::Number(value.try_into().unwrap_or(u32::MAX))
    }

    pub fn of(word: &Name) -> Self {
        if let Some(value) = number(word) {
            return Self::number(value);
        }
        if let Some(letter) = word.symbol() {
            return Self::Letter(letter);
        }
        let size = Size::ALL.into_iter().find(|size| size.word() == &**word);
        size.map_or(Self::Other, Self::Size)
    }

    pub fn spelling(self) -> Name {
        Name(match self {
            Self::Number(number) => number.to_compact_string(),
            Self::Letter(letter) => letter.to_compact_string(),
            Self::Size(size) => size.word().into(),
            Self::Unnamed | Self::Other => CompactString::default(),
        })
    }
}
