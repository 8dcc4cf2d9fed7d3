//! Templates: the user's, a format's, or one that was learned, such as
//! `Scheibe {disk} von {from} nach {to}`.

use std::cmp::Reverse;

use unicode_normalization::UnicodeNormalization;

use super::{Evidence, Found, Notation};
use crate::check::Task;
use crate::check::doubt::Cause;
use crate::check::tokens::number;
use crate::check::written::{DiskName, Family, Written};
use crate::text::format::Format;
use crate::text::names::{is_name, is_name_char};
use crate::text::template::{Field, Piece, Template};

/// Bounds the work on a long run of digits or letters.
const MOST_FIELD_CHARS: usize = 64;
/// More than the number of any move has.
const MOST_STEP_DIGITS: usize = 5000;

/// The user's template: once for the pegs that have a meaning, and once for any other names.
pub fn notations<'a>(template: &Template, task: &'a Task) -> Vec<Box<dyn Notation + 'a>> {
    let any_names = Matcher { pegs: PegWords::Any, ..Matcher::loose(template, task) };
    vec![Box::new(Matcher::loose(template, task)), Box::new(any_names)]
}

/// Exactly what `hanoi` prints in a format.
pub struct Strict<'a>(Matcher<'a>, Format);

impl<'a> Strict<'a> {
    pub fn new(format: Format, task: &'a Task) -> Self {
        Self(Matcher::exact(&format.template(false), task), format)
    }
}

impl Notation for Strict<'_> {
    fn read(&mut self, line: &str, found: &mut dyn FnMut(Found)) {
        found(match self.0.matches(&self.0.elements, line, [None; 3]) {
            _ if self.1.header(false) == Some(line) => Found::Empty,
            Some((written, _)) => Found::Move(written),
            None => Found::Broken(Cause::NotInFormat, 0),
        });
    }

    fn evidence(&self) -> Evidence {
        Evidence::Labels
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Element {
    Char(char),
    /// The space that keeps two words apart.
    Gap,
    /// Any one number or word.
    Step,
    Position,
    Field(usize),
}

/// The text that each field has matched.
type Fields<'t> = [Option<&'t str>; 3];
const DISK: usize = 0;
const FROM: usize = 1;
const TO: usize = 2;

/// Which words a match may have as its pegs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PegWords {
    /// The spellings, byte for byte, in a match that is the whole line.
    Exact,
    /// Two of one family.
    Known,
    /// One of the spellings, at least.
    Learned,
    Any,
}

pub struct Matcher<'a> {
    elements: Vec<Element>,
    /// What a peg may be called, longest first, besides any one word.
    spellings: Vec<String>,
    pegs: PegWords,
    task: &'a Task,
}

impl Notation for Matcher<'_> {
    fn read(&mut self, line: &str, found: &mut dyn FnMut(Found)) {
        self.find_all(line).for_each(|written| found(Found::Move(written)));
    }

    fn evidence(&self) -> Evidence {
        if self.pegs == PegWords::Any { Evidence::Repetition } else { Evidence::Labels }
    }
}

impl<'a> Matcher<'a> {
    fn exact(template: &Template, task: &'a Task) -> Self {
        let mut elements = Vec::new();
        for piece in template.pieces() {
            match piece {
                Piece::Text(text) => elements.extend(text.chars().map(Element::Char)),
                Piece::Field(Field::Disk) => elements.push(Element::Field(DISK)),
                Piece::Field(Field::From) => elements.push(Element::Field(FROM)),
                Piece::Field(Field::To) => elements.push(Element::Field(TO)),
                Piece::Field(Field::Step) => elements.push(Element::Step),
                Piece::Field(Field::Before | Field::After) => elements.push(Element::Position),
            }
        }
        let mut spellings = task.names.all().to_vec();
        spellings.sort_by_key(|spelling| Reverse(spelling.len()));
        Self { elements, spellings, pegs: PegWords::Exact, task }
    }

    /// Matches anywhere, in any letter case and spacing.
    pub fn loose(template: &Template, task: &'a Task) -> Self {
        let exact = Self::exact(template, task);
        let is_wordy = |element| match element {
            Element::Char(c) => is_name_char(c),
            other => other != Element::Position,
        };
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
        let given = exact.spellings.iter().filter(|_| task.given_names().is_some());
        let forms = |name: &String| [name.clone(), name.nfc().collect(), name.nfd().collect()];
        let mut spellings = Vec::from_iter(given.flat_map(forms));
        spellings.dedup();
        Self { elements, spellings, pegs: PegWords::Known, task }
    }

    /// The same for pegs that were seen to have these `names`.
    pub fn learned(template: &Template, mut names: Vec<String>, task: &'a Task) -> Self {
        names.sort_by_key(|name| Reverse(name.len()));
        match task.given_names() {
            Some(_) => Self::loose(template, task),
            None => {
                Self { spellings: names, pegs: PegWords::Learned, ..Self::loose(template, task) }
            }
        }
    }

    pub fn find_all<'t>(&self, line: &'t str) -> impl Iterator<Item = Written<'t>> {
        let starts_with_field = !matches!(self.elements.first(), Some(Element::Char(_)));
        let mut at = 0;
        std::iter::from_fn(move || {
            while let Some(first) = line[at..].chars().next() {
                let (before, text) = line.split_at(at);
                let may_start =
                    !(first.is_whitespace() || starts_with_field && splits_word(before, text));
                if may_start
                    && let Some((written, rest)) = self.matches(&self.elements, text, [None; 3])
                {
                    at = line.len() - rest.len();
                    let first_peg = written.pegs().map(|peg| peg.as_ptr().addr()).min()?;
                    return Some(Written { at: first_peg - line.as_ptr().addr(), ..written });
                }
                at += first.len_utf8();
            }
            None
        })
    }

    /// The move that `elements` complete at the start of `text`, and the text after it.
    fn matches<'t>(
        &self,
        mut elements: &[Element],
        mut text: &'t str,
        fields: Fields<'t>,
    ) -> Option<(Written<'t>, &'t str)> {
        let is_exact = self.pegs == PegWords::Exact;
        while let [element, later @ ..] = elements {
            elements = later;
            let spaced = if is_exact { text } else { text.trim_start() };
            text = match *element {
                Element::Gap => Some(spaced).filter(|spaced| spaced.len() < text.len())?,
                Element::Char(c) => self.strip(spaced, [c])?,
                Element::Step => after_step(spaced)?,
                Element::Position => after_position(spaced)?,
                Element::Field(field) => match fields[field] {
                    Some(earlier) => self.strip(spaced, earlier.chars())?,
                    None => return self.try_field(field, later, spaced, fields),
                },
            };
        }
        let (pegs, given) = ([fields[FROM]?, fields[TO]?], self.task.given_names());
        let is_spelled = |peg: &&str| {
            self.spellings.iter().any(|name| self.strip(peg, name.chars()) == Some(""))
        };
        let family = match self.pegs {
            PegWords::Exact => text.is_empty().then_some(Family::Any),
            PegWords::Known => Family::of_both(pegs, given),
            PegWords::Learned => pegs.iter().any(is_spelled).then_some(Family::Any),
            PegWords::Any => given.is_none().then_some(Family::Any),
        };
        let disk = fields[DISK].and_then(number).map(DiskName::Number);
        Some((Written::new(disk, pegs, family?, 0), text))
    }

    /// Tries each word that `field` could be at the start of `text`, longest first.
    fn try_field<'t>(
        &self,
        field: usize,
        later: &[Element],
        text: &'t str,
        mut fields: Fields<'t>,
    ) -> Option<(Written<'t>, &'t str)> {
        let mut attempt = |length: usize| {
            let (word, rest) = text.split_at(length);
            fields[field] = Some(word);
            let cuts_word = later.is_empty() && splits_word(word, rest) && !self.opens(rest);
            (!cuts_word).then(|| self.matches(later, rest, fields))?
        };
        let is_exact = self.pegs == PegWords::Exact;
        if field == DISK {
            let digits = text.bytes().take(MOST_FIELD_CHARS).take_while(u8::is_ascii_digit);
            let as_printed = !(is_exact && text.starts_with('0'));
            return (1..=digits.count()).rev().filter(|_| as_printed).find_map(attempt);
        }
        let rests = self.spellings.iter().filter_map(|name| self.strip(text, name.chars()));
        let word = word_length(text).filter(|&length| !is_exact && is_name(&text[..length]));
        let symbol =
            word.and(text.chars().next()).map(char::len_utf8).filter(|&one| Some(one) != word);
        rests.map(|rest| text.len() - rest.len()).chain(word).chain(symbol).find_map(&mut attempt)
    }

    /// Whether `text` starts with the template's first word, as when a line end was forgotten.
    fn opens(&self, text: &str) -> bool {
        let word = self.elements.iter().map_while(|element| match element {
            Element::Char(c) => Some(*c),
            _ => None,
        });
        word.clone().nth(1).is_some() && self.strip(text, word).is_some()
    }

    fn strip<'t>(&self, text: &'t str, prefix: impl IntoIterator<Item = char>) -> Option<&'t str> {
        let alike = |a: char, b: char| match self.pegs {
            PegWords::Exact => a == b,
            _ if a.is_ascii() && b.is_ascii() => a.eq_ignore_ascii_case(&b),
            _ => a == b || a.to_uppercase().eq(b.to_uppercase()),
        };
        let mut chars = text.chars();
        let matched =
            prefix.into_iter().all(|wanted| chars.next().is_some_and(|c| alike(c, wanted)));
        matched.then_some(chars.as_str())
    }
}

fn after_step(text: &str) -> Option<&str> {
    match text.bytes().take(MOST_STEP_DIGITS).take_while(u8::is_ascii_digit).count() {
        0 => Some(&text[word_length(text)?..]),
        digits => Some(&text[digits..]),
    }
}

/// What follows the lists of numbers, in one more list, that `text` starts with.
fn after_position(text: &str) -> Option<&str> {
    let mut rest = text.strip_prefix('[')?;
    loop {
        let numbers = rest.trim_start().strip_prefix('[')?;
        let end = numbers.trim_start_matches(|c| matches!(c, '0'..='9' | ',' | ' '));
        let after = end.strip_prefix(']')?.trim_start();
        match after.strip_prefix(',') {
            Some(more) => rest = more,
            None => return after.strip_prefix(']'),
        }
    }
}

/// The length of the number or the word that `text` starts with.
pub fn word_length(text: &str) -> Option<usize> {
    text.starts_with(is_name_char).then_some(())?;
    let mut ends = text.char_indices().map(|(at, c)| at + c.len_utf8()).take(MOST_FIELD_CHARS);
    ends.find(|&end| !splits_word(&text[..end], &text[end..]))
}

/// Whether a word or a number runs on from `before` into `after`. Scripts without letter case
/// mostly have no spaces either, so there a word may end anywhere.
fn splits_word(before: &str, after: &str) -> bool {
    let (Some(last), Some(next)) = (before.chars().next_back(), after.chars().next()) else {
        return false;
    };
    last.is_ascii_digit() && next.is_ascii_digit() || is_cased(last) && is_cased(next)
}

pub fn is_cased(c: char) -> bool {
    c.is_lowercase() || c.is_uppercase()
}

#[test]
fn a_template_matches_in_any_case_and_spacing_but_never_part_of_a_word() {
    super::assert_read(
        |context| notations(&"{step}. {from} a {to}".parse().unwrap(), context.task),
        &[
            ("1. A a C, 20 .1  A 3; x. left a Right", "AC 13 leftRight"),
            ("1. A a Casa, 2. 1 a 22", ""),
        ],
    );
}
