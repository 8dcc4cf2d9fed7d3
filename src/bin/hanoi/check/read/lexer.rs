//! Cuts a line of English into words, numbers, arrows and the signs that end a clause.

use super::chars::{is_digit, is_spaced_letter, is_unspaced, is_word_char, run};
use super::peg_words::PegWords;
use super::words::{Sense, sense};
use super::written::Name;

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub sense: Option<Sense>,
    /// The offset in the line at which the word ends.
    pub end: usize,
}

pub struct Lexer<'a> {
    line: &'a str,
    pegs: &'a PegWords,
    at: usize,
    /// The offset up to which dashes are known to have no arrowhead, so that a long row of them is
    /// scanned once.
    no_arrow_before: usize,
    /// Whether a name such as `P1` is one word. Otherwise it is a letter and a number.
    is_whole: &'a dyn Fn(&str) -> bool,
}

impl<'a> Lexer<'a> {
    pub fn new(line: &'a str, pegs: &'a PegWords, is_whole: &'a dyn Fn(&str) -> bool) -> Self {
        Self { line, pegs, at: 0, no_arrow_before: 0, is_whole }
    }

    /// The length of the word or sign that `rest` starts with.
    fn word_length(&self, rest: &str, first: char) -> Option<usize> {
        if let Some(length) = self.pegs.compound_at(rest) {
            return Some(length);
        }
        if let Some(length) = numbered_name_length(self.line, self.at)
            && (self.is_whole)(&rest[..length])
        {
            return Some(length);
        }
        match first {
            _ if is_spaced_letter(first) => Some(self.letters_length(rest)),
            _ if is_digit(first) => Some(run(rest, is_digit)),
            '.' | '!' | '?' | ';' | '。' | ':' | '：' | '=' | '[' => Some(first.len_utf8()),
            _ if is_unspaced(first) => Some(run(rest, is_unspaced)),
            _ => None,
        }
    }

    fn letters_length(&self, rest: &str) -> usize {
        // Most words are small ASCII letters up to a space, and need none of what follows.
        let small = rest.bytes().take_while(u8::is_ascii_lowercase).count();
        if rest[small..].starts_with(' ') {
            return small;
        }
        let mut length = 0;
        for letter in rest.chars().take_while(|&c| is_spaced_letter(c)) {
            if length > 0 && self.is_glued_at(rest, length) {
                return length;
            }
            length += letter.len_utf8();
        }
        if rest[length..].starts_with("'t") { length + 2 } else { length }
    }

    /// Whether two words touch at this offset, as in `PegA`, `AtoC` and `CMove`.
    fn is_glued_at(&self, rest: &str, offset: usize) -> bool {
        let is_glued = match &rest.as_bytes()[offset - 1..] {
            [b'a'..=b'z', b'A'..=b'Z', ..] => true,
            [b'A'..=b'Z', b't', b'o', b'A'..=b'Z', ..]
            | [b'A'..=b'Z', b'M', b'o', b'v', b'e', ..] => {
                offset == 1 && !self.line[..self.at].ends_with(is_word_char)
            }
            _ => false,
        };
        is_glued && !self.pegs.has_long_name()
    }

    fn arrow_length(&mut self, rest: &str, first: char) -> Option<usize> {
        let is_shaft = |c| matches!(c, '-' | '=' | '─' | '━' | '═' | '—' | '–' | '~');
        let is_head = |c| matches!(c, '>' | '→' | '⟶' | '➔' | '➜' | '⇒' | '▶' | '►');
        let may_open = is_shaft(first) || is_head(first);
        if !may_open || self.at < self.no_arrow_before {
            return None;
        }
        let shaft = run(rest, is_shaft);
        let head = run(&rest[shaft..], is_head);
        self.no_arrow_before = self.at + shaft;
        (head > 0).then_some(shaft + head)
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        loop {
            let rest = &self.line[self.at..];
            let first = rest.chars().next()?;
            if first == ' ' {
                self.at += 1;
            } else if let Some(length) = self.arrow_length(rest, first) {
                self.at += length;
                return Some(Word { text: &rest[..length], sense: Some(Sense::To), end: self.at });
            } else if let Some(length) = self.word_length(rest, first) {
                self.at += length;
                // With its capital, the verb "Move" opens a clause as a colon does.
                let text = if &rest[..length] == "Move" { ":" } else { &rest[..length] };
                return Some(Word { text, sense: sense_in_any_case(text), end: self.at });
            } else {
                self.at += tag_length(rest).unwrap_or(first.len_utf8());
            }
        }
    }
}

/// Whether `word` is a letter and a digit, as `P1` is.
pub fn is_numbered_name(word: &str) -> bool {
    numbered_name_length(word, 0).is_some()
}

/// The length of the name such as `P1` at this offset of `line`, if there is one.
///
/// `D1` is a disk and `\n1` an escape before a number, so neither is a name.
#[inline]
fn numbered_name_length(line: &str, at: usize) -> Option<usize> {
    let (before, word) = line.split_at(at);
    let after_letter =
        word.strip_prefix(|c| matches!(c, 'a'..='c' | 'e'..='z' | 'A'..='C' | 'E'..='Z'))?;
    let rest = after_letter.strip_prefix(is_digit)?;
    let stands_alone = !before.ends_with(is_word_char) && !rest.starts_with(is_word_char);
    (stands_alone && !before.ends_with('\\')).then_some(word.len() - rest.len())
}

fn sense_in_any_case(word: &str) -> Option<Sense> {
    let has_capitals = word.len() > 1 && word.bytes().any(|byte| byte.is_ascii_uppercase());
    if has_capitals { sense(&Name::new(word)) } else { sense(word) }
}

/// The length of the markup tag that `text` starts with.
fn tag_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('<')?;
    let name = inside.strip_prefix('/').unwrap_or(inside);
    let (content, rest) = inside.split_at(inside.find(['<', '>'])?);
    let is_arrow = content.ends_with(['-', '=']);
    let is_tag = name.starts_with(is_word_char) && rest.starts_with('>') && !is_arrow;
    is_tag.then_some(content.len() + 2)
}
