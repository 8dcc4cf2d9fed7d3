//! Matches a template against a line.
//!
//! An exact matcher, for a format or a judge, must match the whole line. A loose one, for the
//! user's template, matches anywhere in it.

use super::chars::{at_most, number, run};
use super::peg_words::PegWords;
use super::written::{Label, Name, Written};
use crate::text::names::{Names, is_name, is_name_char};
use crate::text::template::{Field, Piece, Template};

/// The most bytes that a disk or a peg may match. The limit bounds the work on a long run of digits
/// or letters.
const MOST_FIELD_BYTES: usize = 128;
/// The most digits that a step may match, which is more than the number of any move has.
const MOST_STEP_DIGITS: usize = 5000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Element {
    Char(char),
    /// At least one space, where the template keeps two words apart.
    Gap,
    /// A move's number. A loose matcher also takes a word.
    Step,
    Position,
    /// A disk or a peg, with its index in [`Captures`].
    Capture(usize),
}

/// The text that each of a move's fields has matched.
type Captures<'t> = [Option<&'t str>; 3];
const DISK: usize = 0;
const FROM: usize = 1;
const TO: usize = 2;

/// A match, and the text after it.
struct Matched<'t> {
    disk: Option<&'t str>,
    pegs: [&'t str; 2],
    rest: &'t str,
}

pub struct Matcher(Vec<Element>);

impl Matcher {
    pub fn exact(template: &Template) -> Self {
        let mut elements = Vec::new();
        for piece in template.pieces() {
            match piece {
                Piece::Text(text) => elements.extend(text.chars().map(Element::Char)),
                Piece::Field(Field::Disk) => elements.push(Element::Capture(DISK)),
                Piece::Field(Field::From) => elements.push(Element::Capture(FROM)),
                Piece::Field(Field::To) => elements.push(Element::Capture(TO)),
                Piece::Field(Field::Step) => elements.push(Element::Step),
                Piece::Field(Field::Before | Field::After) => elements.push(Element::Position),
            }
        }
        Self(elements)
    }

    /// Makes a matcher that allows any spacing.
    pub fn loose(template: &Template) -> Self {
        let Self(exact) = Self::exact(template);
        let mut elements: Vec<Element> = Vec::new();
        for word in exact.split(|element| element.is_space()) {
            let ends_in_a_word = elements.last().is_some_and(|last| last.is_wordy());
            let starts_a_word = word.first().is_some_and(|first| first.is_wordy());
            if ends_in_a_word && starts_a_word {
                elements.push(Element::Gap);
            }
            elements.extend(word);
        }
        Self(elements)
    }

    /// Returns the move, if `line` matches this exact matcher and has nothing else.
    pub fn whole(&self, line: &str, names: &Names) -> Option<Written> {
        let spelling = Spelling::Exact(names);
        let search = Search { elements: &self.0, spelling, are_pegs: &|_| true };
        let matched = search.matches(&self.0, line, [None; 3])?;
        Some(matched.written(line))
    }

    /// Returns each match of this loose matcher in `line`, in any letter case, whose two names
    /// `are_pegs`.
    ///
    /// A name is one of those `given`, or any one word.
    pub fn find_all(&self, line: &str, given: &PegWords, are_pegs: PegTest) -> Vec<Written> {
        let search = Search { elements: &self.0, spelling: Spelling::Loose(given), are_pegs };
        let mut moves = Vec::new();
        let mut start = 0;
        while let Some(matched) = search.find(line, start) {
            start = line.len() - matched.rest.len();
            moves.push(matched.written(line));
        }
        moves
    }
}

type PegTest<'a> = &'a dyn Fn([&str; 2]) -> bool;

/// How closely the text must match, and the pegs' names.
#[derive(Clone, Copy)]
enum Spelling<'a> {
    Exact(&'a Names),
    Loose(&'a PegWords),
}

struct Search<'a> {
    elements: &'a [Element],
    spelling: Spelling<'a>,
    are_pegs: PegTest<'a>,
}

impl Search<'_> {
    fn is_exact(&self) -> bool {
        matches!(self.spelling, Spelling::Exact(_))
    }

    fn find<'t>(&self, line: &'t str, start: usize) -> Option<Matched<'t>> {
        if !self.may_match(&line[start..]) {
            return None;
        }
        line[start..].char_indices().find_map(|(offset, first)| {
            let (before, text) = line.split_at(start + offset);
            let may_start = match self.elements.first()? {
                Element::Char(wanted) => self.is_alike(first, *wanted),
                _ => !first.is_whitespace() && !splits_word(before, text),
            };
            if may_start { self.matches(self.elements, text, [None; 3]) } else { None }
        })
    }

    /// Whether `text` has all of the template's signs. This rules out most prose before the slower
    /// match.
    fn may_match(&self, text: &str) -> bool {
        self.elements.iter().all(|&element| match element {
            Element::Char(sign) if !is_cased(sign) => text.contains(sign),
            _ => true,
        })
    }

    /// Matches the `elements` at the start of `text`, given the `captures` of the elements before
    /// them.
    fn matches<'t>(
        &self,
        mut elements: &[Element],
        mut text: &'t str,
        captures: Captures<'t>,
    ) -> Option<Matched<'t>> {
        while let [element, later @ ..] = elements {
            elements = later;
            let spaced = if self.is_exact() { text } else { text.trim_start() };
            text = match *element {
                Element::Gap if spaced.len() == text.len() => return None,
                Element::Gap => spaced,
                Element::Char(c) => self.strip(spaced, [c])?,
                Element::Step => self.after_step(spaced)?,
                Element::Position => after_position(spaced)?,
                Element::Capture(field) => match captures[field] {
                    Some(earlier) => self.strip(spaced, earlier.chars())?,
                    None => return self.try_capture(field, later, spaced, captures),
                },
            };
        }
        let pegs = [captures[FROM]?, captures[TO]?];
        let is_a_move = if self.is_exact() { text.is_empty() } else { (self.are_pegs)(pegs) };
        is_a_move.then_some(Matched { disk: captures[DISK], pegs, rest: text })
    }

    /// Tries each word that `field` could be at the start of `text`, longest first.
    fn try_capture<'t>(
        &self,
        field: usize,
        later: &[Element],
        text: &'t str,
        mut captures: Captures<'t>,
    ) -> Option<Matched<'t>> {
        let mut attempt = |length: usize| {
            let (word, rest) = text.split_at(length);
            let cuts_a_word = later.is_empty() && splits_word(word, rest) && !self.opens(rest);
            if cuts_a_word {
                return None;
            }
            captures[field] = Some(word);
            self.matches(later, rest, captures)
        };
        if field == DISK {
            if self.is_exact() && text.starts_with('0') {
                return None;
            }
            return (1..=digits(text, MOST_FIELD_BYTES)).rev().find_map(attempt);
        }
        let spelled = match self.spelling {
            Spelling::Exact(names) => {
                let opening = names.all().iter().filter(|name| text.starts_with(*name));
                return opening.map(String::len).find_map(attempt);
            }
            Spelling::Loose(given) => given.lengths_at(text),
        };
        let word = word_length(text).filter(|&length| is_name(&text[..length]));
        let first_char = text.chars().next().map(char::len_utf8);
        let initial = first_char.filter(|&length| word.is_some_and(|word| word > length));
        spelled.chain(word).chain(initial).find_map(&mut attempt)
    }

    /// Whether `text` starts with the template's first word, as when a line end was forgotten.
    fn opens(&self, text: &str) -> bool {
        let word = self.elements.iter().map_while(|element| match element {
            Element::Char(c) => Some(*c),
            _ => None,
        });
        word.clone().count() > 1 && self.strip(text, word).is_some()
    }

    fn strip<'t>(&self, text: &'t str, prefix: impl IntoIterator<Item = char>) -> Option<&'t str> {
        let mut chars = text.chars();
        for wanted in prefix {
            if !self.is_alike(chars.next()?, wanted) {
                return None;
            }
        }
        Some(chars.as_str())
    }

    #[inline(always)]
    fn is_alike(&self, one: char, other: char) -> bool {
        if self.is_exact() {
            one == other
        } else if one.is_ascii() && other.is_ascii() {
            one.eq_ignore_ascii_case(&other)
        } else {
            one == other || one.to_uppercase().eq(other.to_uppercase())
        }
    }

    fn after_step<'t>(&self, text: &'t str) -> Option<&'t str> {
        let length = match digits(text, MOST_STEP_DIGITS) {
            0 if self.is_exact() => return None,
            0 => word_length(text)?,
            digits => digits,
        };
        Some(&text[length..])
    }
}

impl Matched<'_> {
    /// Turns this match, which was found in `line`, into a written move.
    fn written(&self, line: &str) -> Written {
        let [source, target] = self.pegs.map(Name::new);
        let mut written = Written::new(Some(source), target, line.len() - self.rest.len());
        written.disk = self.disk.and_then(number).map(Label::number);
        written
    }
}

impl Element {
    fn is_space(self) -> bool {
        matches!(self, Self::Char(c) if c.is_whitespace())
    }

    fn is_wordy(self) -> bool {
        match self {
            Self::Char(c) => is_name_char(c),
            other => other != Self::Position,
        }
    }
}

/// How many digits `text` starts with, up to `most`.
fn digits(text: &str, most: usize) -> usize {
    text.bytes().take(most).take_while(u8::is_ascii_digit).count()
}

/// If `text` starts with a position such as `[[3,2],[1],[]]`, returns what follows it.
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
fn word_length(text: &str) -> Option<usize> {
    let first = text.chars().next().filter(|&first| is_name_char(first))?;
    let window = at_most(text, 2 * MOST_FIELD_BYTES);
    let length = if first.is_ascii_digit() {
        run(window, |c| c.is_ascii_digit())
    } else {
        run(window, is_cased).max(first.len_utf8())
    };
    (length <= MOST_FIELD_BYTES).then_some(length)
}

/// Whether a word or a number runs on from `before` into `after`.
fn splits_word(before: &str, after: &str) -> bool {
    let pair = before.chars().next_back().zip(after.chars().next());
    pair.is_some_and(|(last, next)| runs_on(last, next))
}

/// Whether the characters `last` and `next` belong to one word or number.
///
/// Scripts without letter case mostly have no spaces either, so in those a word may end anywhere.
fn runs_on(last: char, next: char) -> bool {
    is_cased(last) && is_cased(next) || last.is_ascii_digit() && next.is_ascii_digit()
}

fn is_cased(c: char) -> bool {
    if c.is_ascii() { c.is_ascii_alphabetic() } else { c.is_lowercase() || c.is_uppercase() }
}
