//! What the pegs are called.

use std::str::FromStr;

use compact_str::CompactString;
use hanoi::{Peg, PegCount};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthStr;

use crate::text::quote::excerpt;

const MOST_NAME_CHARS: usize = 32;

/// One name for each peg. No name needs quoting in CSV or JSON.
#[derive(Clone, Debug)]
pub struct Names {
    pegs: PegCount,
    printed: Vec<String>,
    folded: Vec<CompactString>,
}

impl Names {
    pub fn letters(pegs: PegCount) -> Self {
        Self::new(pegs, |peg| peg.to_string())
    }

    pub fn new(pegs: PegCount, name: impl Fn(Peg) -> String) -> Self {
        let printed = Vec::from_iter(pegs.iter().map(name));
        let folded = printed.iter().map(|name| fold(name)).collect();
        Self { pegs, printed, folded }
    }

    pub fn pegs(&self) -> PegCount {
        self.pegs
    }

    pub fn of(&self, peg: Peg) -> &str {
        &self.printed[peg.index()]
    }

    pub fn all(&self) -> &[String] {
        &self.printed
    }

    /// The number of columns that the widest name takes.
    pub fn widest(&self) -> usize {
        self.printed.iter().map(|name| name.width()).max().unwrap_or(0)
    }

    /// The peg with this name, whatever its case.
    pub fn find(&self, name: &str) -> Option<Peg> {
        let name = fold(name);
        self.pegs.iter().find(|peg| self.folded[peg.index()] == name)
    }

    /// Finds a peg by its name, or by the name's first character if no two names start alike.
    pub fn find_or_initial(&self, word: &str) -> Option<Peg> {
        if let Some(peg) = self.find(word) {
            return Some(peg);
        }
        let letter: char = fold(word).parse().ok()?;
        let initial = |peg: Peg| self.folded[peg.index()].chars().next();
        let initials_differ = self.pegs.iter().all(|one| {
            self.pegs.iter().all(|other| one == other || initial(one) != initial(other))
        });
        let peg = self.pegs.iter().find(|&peg| initial(peg) == Some(letter))?;
        initials_differ.then_some(peg)
    }
}

/// Parses names with commas between them, such as `left,middle,right`.
impl FromStr for Names {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let given = Vec::from_iter(text.split(',').map(str::trim));
        let pegs = PegCount::new(given.len()).map_err(|error| error.to_string())?;
        let names = Self::new(pegs, |peg| given[peg.index()].to_owned());
        for (peg, name) in pegs.iter().zip(given) {
            let shown = excerpt(name, 0);
            if !is_name(name) {
                return Err(format!(
                    "'{shown}' is no name; use 1 to {MOST_NAME_CHARS} letters or digits"
                ));
            }
            if names.find(name) != Some(peg) {
                return Err(format!(
                    "two pegs are called '{shown}'; names must differ in more than case"
                ));
            }
        }
        Ok(names)
    }
}

pub fn is_name(text: &str) -> bool {
    let is_short = text.len() <= MOST_NAME_CHARS || text.chars().nth(MOST_NAME_CHARS).is_none();
    !text.is_empty() && is_short && text.chars().all(is_name_char)
}

#[inline(always)]
pub fn is_name_char(c: char) -> bool {
    if c.is_ascii() {
        c.is_ascii_alphanumeric()
    } else {
        c.is_alphanumeric() || is_combining_mark(c)
    }
}

/// Returns `word` in small letters and with its accents joined, so that all ways to type it are
/// equal.
#[inline]
pub fn fold(word: &str) -> CompactString {
    if word.is_ascii() {
        let mut folded = CompactString::new(word);
        folded.make_ascii_lowercase();
        return folded;
    }
    // Going through capitals is what makes `ß` and `ss` alike, or `ı` and `i`.
    word.to_lowercase().to_uppercase().to_lowercase().nfc().collect()
}
