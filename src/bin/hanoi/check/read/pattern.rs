//! Finds the moves that a template describes.

use std::cmp::Reverse;

use unicode_normalization::UnicodeNormalization;

use super::labels::{Labels, SIDES, number};
use crate::check::marks::{Notation, Written};
use crate::print::template::{Piece, Template};
use crate::text::names::is_name_char;

/// Bounds the ways to split a long run of digits.
const MOST_DISK_DIGITS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Element {
    Char(char),
    /// The space that keeps two words apart.
    Gap,
    Field(usize),
}

/// The text that each field has matched.
type Fields<'t> = [Option<&'t str>; 3];
const DISK: usize = 0;
const FROM: usize = 1;
const TO: usize = 2;

pub struct Pattern<'a> {
    elements: Vec<Element>,
    /// What a peg may be called, longest first, besides single letters and digits.
    spellings: Vec<String>,
    labels: Labels<'a>,
    exact: bool,
}

impl<'a> Pattern<'a> {
    /// Matches whole lines, byte for byte.
    pub fn exact(template: &Template, labels: Labels<'a>) -> Self {
        let mut elements = Vec::new();
        for piece in template.pieces() {
            match piece {
                Piece::Text(text) => elements.extend(text.chars().map(Element::Char)),
                Piece::Disk => elements.push(Element::Field(DISK)),
                Piece::From => elements.push(Element::Field(FROM)),
                Piece::To => elements.push(Element::Field(TO)),
            }
        }
        let mut spellings = match labels.names {
            Some(names) => names.all().to_vec(),
            None => SIDES.map(|(side, _)| side.to_owned()).to_vec(),
        };
        spellings.sort_by_key(|spelling| Reverse(spelling.len()));
        Self { elements, spellings, labels, exact: true }
    }

    /// Matches anywhere, in any letter case and spacing.
    pub fn loose(template: &Template, labels: Labels<'a>) -> Self {
        let exact = Self::exact(template, labels);
        let is_wordy = |element| !matches!(element, Element::Char(c) if !is_name_char(c));
        let mut elements: Vec<Element> = Vec::new();
        for word in exact.elements.split(|e| matches!(e, Element::Char(c) if c.is_whitespace())) {
            if let (Some(&before), Some(&after)) = (elements.last(), word.first())
                && is_wordy(before)
                && is_wordy(after)
            {
                elements.push(Element::Gap);
            }
            elements.extend(word);
        }
        let forms = |name: &String| [name.clone(), name.nfc().collect(), name.nfd().collect()];
        let mut spellings = Vec::from_iter(exact.spellings.iter().flat_map(forms));
        spellings.dedup();
        Self { elements, spellings, labels, exact: false }
    }

    pub fn read_whole(&self, line: &str) -> Option<Written> {
        self.matches(&self.elements, line, [None; 3], 0).map(|(written, _)| written)
    }

    pub fn read_all(&self, line: &str, mut at: usize, mut found: impl FnMut(Written)) {
        let starts_with_field = matches!(self.elements.first(), Some(Element::Field(_)));
        while let Some(first) = line[at..].chars().next() {
            let (before, text) = line.split_at(at);
            let may_start =
                !(first.is_whitespace() || starts_with_field && splits_word(before, text));
            match may_start.then(|| self.matches(&self.elements, text, [None; 3], at)).flatten() {
                Some((written, rest)) => {
                    found(written);
                    at = line.len() - rest.len();
                }
                None => at += first.len_utf8(),
            }
        }
    }

    /// The move that `elements` complete at the start of `text`, and the text after it.
    fn matches<'t>(
        &self,
        mut elements: &[Element],
        mut text: &'t str,
        fields: Fields<'t>,
        at: usize,
    ) -> Option<(Written, &'t str)> {
        while let [element, later @ ..] = elements {
            elements = later;
            let spaced = if self.exact { text } else { text.trim_start() };
            text = match *element {
                Element::Gap => Some(spaced).filter(|spaced| spaced.len() < text.len())?,
                Element::Char(c) => self.strip(spaced, [c])?,
                Element::Field(field) => match fields[field] {
                    Some(earlier) => self.strip(spaced, earlier.chars())?,
                    None => return self.try_field(field, later, spaced, fields, at),
                },
            };
        }
        let ends = [self.labels.label(fields[FROM]?)?, self.labels.label(fields[TO]?)?];
        let written = Written::new(Notation::Link, fields[DISK].and_then(number), ends, at)?;
        (!self.exact || text.is_empty()).then_some((written, text))
    }

    /// Tries each word that `field` could be at the start of `text`, longest first.
    fn try_field<'t>(
        &self,
        field: usize,
        later: &[Element],
        text: &'t str,
        mut fields: Fields<'t>,
        at: usize,
    ) -> Option<(Written, &'t str)> {
        let mut attempt = |length: usize| {
            let (word, rest) = text.split_at(length);
            fields[field] = Some(word);
            let cuts_word = later.is_empty() && splits_word(word, rest);
            (!cuts_word).then(|| self.matches(later, rest, fields, at))?
        };
        if field == DISK {
            let digits = text.bytes().take(MOST_DISK_DIGITS).take_while(u8::is_ascii_digit);
            let as_printed = !(self.exact && text.starts_with('0'));
            return (1..=digits.count()).rev().filter(|_| as_printed).find_map(attempt);
        }
        let rests = self.spellings.iter().filter_map(|name| self.strip(text, name.chars()));
        let single = text.chars().next().filter(|&c| !self.exact && is_name_char(c));
        let mut lengths =
            rests.map(|rest| text.len() - rest.len()).chain(single.map(char::len_utf8));
        lengths.find_map(&mut attempt)
    }

    fn strip<'t>(&self, text: &'t str, prefix: impl IntoIterator<Item = char>) -> Option<&'t str> {
        let alike =
            |a: char, b: char| a == b || !self.exact && a.to_uppercase().eq(b.to_uppercase());
        let mut chars = text.chars();
        let matched =
            prefix.into_iter().all(|wanted| chars.next().is_some_and(|c| alike(c, wanted)));
        matched.then_some(chars.as_str())
    }
}

/// Whether a word or a number runs on from `before` into `after`. Scripts without letter case
/// mostly have no spaces either, so there a word may end anywhere.
fn splits_word(before: &str, after: &str) -> bool {
    let tests: [fn(char) -> bool; 2] =
        [|c| c.is_ascii_digit(), |c| c.is_lowercase() || c.is_uppercase()];
    tests.into_iter().any(|test| before.ends_with(test) && after.starts_with(test))
}
