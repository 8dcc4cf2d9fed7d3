//! A move as it was written, which may not be legal and may not even name real pegs.

use compact_str::CompactString;

use super::vocabulary::{Meaning, meaning};
use crate::text::names::Names;

pub type PegName = CompactString;

#[derive(Clone, Debug)]
pub struct Written {
    pub disk: Option<DiskName>,
    /// If it is left out, the disk is named.
    pub from: Option<PegName>,
    pub to: Destination<PegName, DiskName>,
    pub family: Family,
    pub tone: Tone,
    /// Whether a table's header, or some words and a colon, come just before it.
    pub is_introduced: bool,
    /// Its offset in the line.
    pub at: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination<P, D> {
    Peg(P),
    /// "onto the medium disk", wherever that is.
    OnDisk(D),
}

impl Written {
    pub fn new(disk: Option<DiskName>, [from, to]: [&str; 2], family: Family, at: usize) -> Self {
        let from = Some(from.into());
        let to = Destination::Peg(to.into());
        Self { disk, from, to, family, tone: Tone::Bare, is_introduced: false, at }
    }

    pub fn to_peg(&self) -> Option<&str> {
        match &self.to {
            Destination::Peg(name) => Some(name),
            Destination::OnDisk(_) => None,
        }
    }

    pub fn pegs(&self) -> impl Iterator<Item = &str> + Clone {
        self.from.as_deref().into_iter().chain(self.to_peg())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskName {
    Number(u32),
    /// Worked out from a word such as "smallest".
    Size(u32),
    /// A capital letter.
    Letter(u8),
    /// A bare number, which is the step if it counts up.
    NumberOrStep(u32),
    /// The same before "from", where it may also be how many disks move: then it never changes.
    NumberStepOrCount(u32),
}

impl DiskName {
    pub fn letter(word: &str) -> Option<Self> {
        match word.as_bytes() {
            // That is how a recipe calls any disk.
            b"N" => None,
            &[letter] if letter.is_ascii_uppercase() => Some(Self::Letter(letter)),
            _ => None,
        }
    }

    pub fn bare_number(self) -> Option<u32> {
        match self {
            Self::NumberOrStep(number) | Self::NumberStepOrCount(number) => Some(number),
            _ => None,
        }
    }
}

/// How a move stands in its sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// With a word or two at most.
    Bare,
    /// With a few.
    Plain,
    /// Among many, or in a remark.
    Prose,
    /// In a heading, a comment or a prompt.
    Title,
}

impl Tone {
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Bare | Self::Plain)
    }
}

/// A way to call pegs. Moves of different families are never one list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Names that the user gave, or whatever stands where only a peg can.
    Any,
    Letter,
    Word,
    Digit,
}

impl Family {
    pub const ALL: [Self; 4] = [Self::Any, Self::Letter, Self::Word, Self::Digit];

    /// The family of `word`, if it may be a peg wherever it stands.
    pub fn of(word: &str, given: Option<&Names>) -> Option<Self> {
        Self::with_meaning(word, meaning(word), given)
    }

    /// The same where the word's meaning has been looked up.
    pub fn with_meaning(
        word: &str,
        meaning: Option<Meaning>,
        given: Option<&Names>,
    ) -> Option<Self> {
        let symbol = Self::of_symbol(word);
        let Some(names) = given else {
            let is_a_role = matches!(meaning, Some(Meaning::Role(_)));
            return symbol.or(is_a_role.then_some(Self::Word));
        };
        // A letter among lettered pegs, or a digit among numbered ones, is a wrong peg.
        let is_like_a_name =
            symbol.is_some() && names.all().iter().any(|name| Self::of_symbol(name) == symbol);
        (is_like_a_name || names.find_or_initial(word).is_some()).then_some(Self::Any)
    }

    pub fn of_both([from, to]: [&str; 2], given: Option<&Names>) -> Option<Self> {
        let family = Self::of(from, given)?;
        (Self::of(to, given) == Some(family)).then_some(family)
    }

    #[inline]
    pub fn of_symbol(word: &str) -> Option<Self> {
        match word.parse().ok()? {
            '0'..='9' => Some(Self::Digit),
            symbol => symbol.is_alphabetic().then_some(Self::Letter),
        }
    }
}
