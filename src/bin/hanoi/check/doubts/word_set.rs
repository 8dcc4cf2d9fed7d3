//! Reduces a line to a set of words, so that the wordings of two lines can be compared.

use std::collections::BTreeSet;

use crate::check::meaning::Meaning;
use crate::check::read::chars::{is_letter, is_word_char, run};
use crate::check::read::peg_words::PegWords;
use crate::check::read::written::Name;
use crate::puzzle::Task;

/// A line's words and signs in no order, without its pegs, numbers and single letters.
///
/// For `3. Move disk 2 from A to C` they are `.`, `disk`, `from`, `move` and `to`.
pub type WordSet = BTreeSet<Name>;

/// The pegs' names, which are no part of a line's wording.
pub fn peg_words(meaning: &Meaning, task: &Task) -> PegWords {
    let given = task.names.all().iter().map(|name| Name::new(name));
    PegWords::new(meaning.names.iter().cloned().chain(given))
}

pub fn word_set(mut line: &str, pegs: &PegWords) -> WordSet {
    let mut found = WordSet::new();
    while let Some(first) = line.chars().next() {
        let plain_length = run(line, is_letter).max(first.len_utf8());
        let (piece, rest) = line.split_at(pegs.compound_at(line).unwrap_or(plain_length));
        let is_word = piece.len() > first.len_utf8();
        let is_sign = !is_word_char(first) && !first.is_whitespace();
        if is_word || is_sign {
            let name = Name::new(piece);
            if !pegs.contains(&name) {
                found.insert(name);
            }
        }
        line = rest;
    }
    found
}
