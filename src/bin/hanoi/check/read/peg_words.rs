//! Words that are known to be pegs, whatever else they might mean.

use foldhash::HashSet;
use unicode_normalization::UnicodeNormalization;

use super::chars::{is_digit, is_letter, is_spaced_letter};
use super::written::Name;
use crate::puzzle::Task;
use crate::text::names::{Names, is_name_char};

/// The most characters that a name of `--pegs` has in any spelling. This bounds the work for each
/// word.
const MOST_CHARS: usize = 128;

#[derive(Default)]
pub struct PegWords {
    names: HashSet<Name>,
    has_compound: bool,
    /// The most characters that any spelling of these names has.
    most_chars: usize,
    has_long_name: bool,
}

impl PegWords {
    pub fn new(names: impl IntoIterator<Item = Name>) -> Self {
        let names = HashSet::from_iter(names);
        let longest = names.iter().map(|name| name.nfd().count()).max();
        Self {
            has_compound: names.iter().any(is_compound),
            most_chars: longest.unwrap_or(0).min(MOST_CHARS),
            has_long_name: names.iter().any(|name| name.symbol().is_none()),
            names,
        }
    }

    /// The names from `--pegs`, or none if it was not given.
    pub fn given_in(task: &Task) -> Self {
        let given = task.given_names().map_or(&[][..], Names::all);
        Self::new(given.iter().map(|name| Name::new(name)))
    }

    /// Whether `word` is one of these names in any spelling. A longer word is not even folded.
    #[inline]
    pub fn has_spelling(&self, word: &str) -> bool {
        word.chars().nth(self.most_chars).is_none() && self.contains(&Name::new(word))
    }

    #[inline]
    pub fn contains(&self, word: &Name) -> bool {
        self.names.contains(word)
    }

    /// Whether `word` is one of these names, or a single character.
    pub fn may_be_peg(&self, word: &Name) -> bool {
        word.symbol().is_some() || self.contains(word)
    }

    pub fn has_long_name(&self) -> bool {
        self.has_long_name
    }

    /// The length of the longest compound name, such as `P1`, that `text` starts with.
    #[inline]
    pub fn compound_at(&self, text: &str) -> Option<usize> {
        if !self.has_compound {
            return None;
        }
        self.lengths_at(text).find(|&length| {
            let (word, rest) = text.split_at(length);
            let runs_on = |kind: fn(char) -> bool| word.ends_with(kind) && rest.starts_with(kind);
            is_compound(&Name::new(word)) && !runs_on(is_digit) && !runs_on(is_spaced_letter)
        })
    }

    /// The lengths of the names that `text` starts with, in any spelling, longest first.
    pub fn lengths_at(&self, text: &str) -> impl Iterator<Item = usize> {
        let chars = text.chars().take(self.most_chars).take_while(|&c| is_name_char(c));
        let longest = &text[..chars.map(char::len_utf8).sum()];
        let lengths = longest.char_indices().rev().map(|(at, c)| at + c.len_utf8());
        lengths.filter(|&length| self.contains(&Name::new(&text[..length])))
    }
}

/// Whether `name` mixes letters with other characters, as `P1` does. It would otherwise be taken
/// for two words.
fn is_compound(name: &Name) -> bool {
    !name.is_number() && !name.chars().all(is_letter)
}
