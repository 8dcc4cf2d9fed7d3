//! What the reader finds in a line and hands to the judge.

/// Something in a line that matters to the verdict. Offsets are in the line's text.
#[derive(Clone, Copy, Debug)]
pub enum Mark {
    Move(Scope, Written),
    /// `...` or `…` at this offset.
    Ellipsis(Scope, usize),
    /// Something at this offset that makes a notation's moves unsafe to judge.
    Doubt(Scope, Doubt, usize),
    /// `moves = [`
    OpenList,
    /// `<answer>`
    OpenAnswer,
    /// `</answer>`
    CloseAnswer,
}

#[derive(Clone, Copy, Debug)]
pub enum Scope {
    Text,
    /// Between `moves = [` and its `]`.
    List,
}

/// A move as it was written, which may not be legal and may not even name real pegs.
#[derive(Clone, Copy, Debug)]
pub struct Written {
    pub notation: Notation,
    pub disk: Option<u32>,
    /// Of the same kind as `to`.
    pub from: Label,
    pub to: Label,
    /// Before the first move, this would be a title or a prompt.
    pub may_be_title: bool,
    pub at: usize,
}

impl Written {
    /// The move between two labels, unless they are of different kinds.
    pub fn new(
        notation: Notation,
        disk: Option<u32>,
        [from, to]: [Label; 2],
        at: usize,
    ) -> Option<Self> {
        (from.kind == to.kind).then_some(Self { notation, disk, from, to, may_be_title: false, at })
    }
}

/// In the order that settles a tie. Templates count as links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notation {
    Link,
    Tuple,
    Bare,
    Json,
}

/// The ways to call pegs, in the order that settles a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Named,
    Letter,
    /// Left, middle or right.
    Side,
    Digit,
}

/// A word that may stand for a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub kind: Kind,
    /// Among its kind, from 0: A, left, the digit 0, the first name. May be past the last peg.
    pub place: u8,
    /// Its first character, which is all of a label that is past the last peg.
    pub initial: char,
}

#[derive(Clone, Copy, Debug)]
pub enum Doubt {
    /// A line that `--format` does not allow.
    NotInFormat,
    /// Brackets that hold no move, on a line with moves, where no skipped line would show it.
    Garbled,
    /// A header that gives the columns another meaning.
    OtherColumns,
}

impl Doubt {
    pub fn notation(self) -> Notation {
        match self {
            Self::NotInFormat => Notation::Link,
            Self::Garbled => Notation::Tuple,
            Self::OtherColumns => Notation::Bare,
        }
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::NotInFormat => "is not as --format writes it",
            Self::Garbled => "has brackets that hold no move",
            Self::OtherColumns => "names other columns than disk,from,to",
        }
    }
}
