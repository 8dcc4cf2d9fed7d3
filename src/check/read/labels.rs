//! Which words may stand for a peg or a disk.

use hanoi::Peg;

use crate::check::marks::{Kind, Label, Notation, Written};
use crate::names::Names;

pub const SIDES: [(&str, Peg); 6] = [
    ("left", Peg::A),
    ("middle", Peg::B),
    ("center", Peg::B),
    ("centre", Peg::B),
    ("mid", Peg::B),
    ("right", Peg::C),
];

/// What a word could be. A digit could be either.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Value {
    pub label: Option<Label>,
    pub number: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Labels<'a> {
    /// The names that the user gave, if any.
    pub names: Option<&'a Names>,
}

impl Labels<'_> {
    pub fn value(self, word: &str) -> Value {
        Value {
            label: self.label(word),
            number: number(word),
        }
    }

    pub fn label(self, word: &str) -> Option<Label> {
        let Some(names) = self.names else {
            let side = SIDES
                .iter()
                .find(|(side, _)| side.eq_ignore_ascii_case(word));
            return side
                .map(|&(_, peg)| Label::Side(peg))
                .or_else(|| single(word));
        };
        // A stranger that looks like one of the names is a wrong peg, not just another word.
        let like_a_name = |&stranger: &Label| {
            let mut kinds = names.all().iter().filter_map(|name| single(name).map(kind));
            kinds.any(|named| named == kind(stranger))
        };
        names
            .find(word)
            .map(Label::Named)
            .or_else(|| single(word).filter(like_a_name))
    }

    /// The move between two labels, unless they are of different kinds.
    pub fn join(
        self,
        notation: Notation,
        disk: Option<u32>,
        [from, to]: [Label; 2],
        at: usize,
    ) -> Option<Written> {
        let kind = match self.names {
            Some(_) => Kind::Named,
            None => Some(kind(from)).filter(|&first| first == kind(to))?,
        };
        Some(Written {
            notation,
            kind,
            disk,
            from,
            to,
            may_be_title: false,
            at,
        })
    }
}

/// Too large a number is simply the largest, which no disk has.
pub fn number(word: &str) -> Option<u32> {
    let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(u32::MAX))
}

fn single(word: &str) -> Option<Label> {
    let mut chars = word.chars();
    match (chars.next()?, chars.next()) {
        (digit @ '0'..='9', None) => Some(Label::Digit(digit)),
        (letter, None) if letter.is_alphabetic() => Some(Label::Letter(letter)),
        _ => None,
    }
}

fn kind(label: Label) -> Kind {
    match label {
        Label::Named(_) => Kind::Named,
        Label::Letter(_) => Kind::Letter,
        Label::Side(_) => Kind::Side,
        Label::Digit(_) => Kind::Digit,
    }
}
