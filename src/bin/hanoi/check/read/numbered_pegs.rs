//! Finds peg names that are a letter and a digit.
//!
//! `A1 -> A3` is a move from A1 to A3. But in `Move R1 to B`, the 1 is the number of a ring.

use super::chars::{is_digit, is_word_char};

/// Whether `line` has two such names with one letter. One alone may be a ring or a step.
pub fn are_in(line: &str) -> bool {
    let mut letters: Vec<char> = Vec::new();
    for (at, letter) in line.char_indices() {
        if length_at(line, at).is_some() {
            let letter = letter.to_ascii_lowercase();
            if letters.contains(&letter) {
                return true;
            }
            letters.push(letter);
        }
    }
    false
}

/// The length of the name at this offset of `line`, if there is one.
///
/// `D1` is a disk and `\n1` an escape before a number, so neither is a name.
#[inline]
pub fn length_at(line: &str, at: usize) -> Option<usize> {
    let (before, word) = line.split_at(at);
    let after_letter =
        word.strip_prefix(|c| matches!(c, 'a'..='c' | 'e'..='z' | 'A'..='C' | 'E'..='Z'))?;
    let rest = after_letter.strip_prefix(is_digit)?;
    let stands_alone = !before.ends_with(is_word_char) && !rest.starts_with(is_word_char);
    (stands_alone && !before.ends_with('\\')).then_some(word.len() - rest.len())
}
