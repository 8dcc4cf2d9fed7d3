//! Which words may stand for a peg or a disk.

use crate::check::marks::{Kind, Label};
use crate::text::names::Names;

pub const SIDES: [(&str, u8); 6] =
    [("left", 0), ("middle", 1), ("center", 1), ("centre", 1), ("mid", 1), ("right", 2)];
/// The place of a label that is no peg on any board.
const NOWHERE: u8 = u8::MAX;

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
        Value { label: self.label(word), number: number(word) }
    }

    pub fn label(self, word: &str) -> Option<Label> {
        let initial = word.chars().next()?;
        let side = || SIDES.iter().find(|(side, _)| side.eq_ignore_ascii_case(word));
        let (kind, place) = match self.names {
            None => single(word).or_else(|| Some((Kind::Side, side()?.1)))?,
            Some(names) => match names.find(word) {
                Some(peg) => (Kind::Named, peg.index() as u8),
                None => looks_like_one(word, names).then_some((Kind::Named, NOWHERE))?,
            },
        };
        Some(Label { kind, place, initial })
    }
}

/// A letter among lettered pegs, or a digit among numbered ones, is a wrong peg and no mere word.
fn looks_like_one(word: &str, names: &Names) -> bool {
    let mut singles = names.all().iter().filter_map(|name| single(name));
    single(word).is_some_and(|(kind, _)| singles.any(|(named, _)| named == kind))
}

/// Too large a number is simply the largest, which no disk has.
pub fn number(word: &str) -> Option<u32> {
    let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(u32::MAX))
}

fn single(word: &str) -> Option<(Kind, u8)> {
    Some(match word.parse::<char>().ok()?.to_ascii_uppercase() {
        digit @ '0'..='9' => (Kind::Digit, digit as u8 - b'0'),
        letter @ 'A'..='Z' => (Kind::Letter, letter as u8 - b'A'),
        other if other.is_alphabetic() => (Kind::Letter, NOWHERE),
        _ => return None,
    })
}
