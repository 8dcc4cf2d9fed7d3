//! Plays lines that have been read before, without reading them again.
//!
//! Nearly all of a long list is one move to a line, in a few lines that recur. A number that counts
//! up is checked apart, so that numbered lines recur too. Without numbers whole stretches of lines
//! recur, and are looked up as one.

use std::io::Read;
use std::ops::Range;
use std::{iter, mem};

use foldhash::HashMap;
use memchr::memchr2;

use super::Task;
use super::interpreter::Attempt;
use super::replay::Replay;
use super::tokens::{number, run};
use super::written::Written;
use crate::io::Lines;
use crate::text::counter::Counter;

const MOST_LINES: usize = 4096;
const MOST_LINE_BYTES: usize = 200;
/// Longer stretches recur too seldom.
const STRETCH_BYTES: usize = 512;
const MOST_STRETCHES: usize = 4096;
/// Lines with a count are looked up one by one, and this much of them at a time.
const COUNTED_BYTES: usize = 8192;
/// A number that is this much above the disks is neither a disk nor a peg's digit.
const ABOVE_THE_DISKS: u32 = 10;

#[derive(Default)]
pub struct KnownLines {
    /// By the whole line, and by what follows a count.
    whole: MovesByText,
    after_a_count: MovesByText,
    /// Where each stretch has its lines in `stretch_lines`.
    stretches: HashMap<Box<[u8]>, Range<usize>>,
    stretch_lines: Vec<KnownLine>,
    /// How the next line should start, if the last had a count.
    count: Option<NextCount>,
}

struct NextCount {
    lead: Vec<u8>,
    next: Counter,
}

#[derive(Clone, Copy)]
struct KnownLine {
    attempt: Attempt,
    /// The offset of the next line in its stretch.
    end: usize,
}

impl KnownLines {
    /// Notes that `text` holds this move and nothing else. Returns whether it is kept.
    pub fn learn(&mut self, text: &str, written: &Written, attempt: Attempt, task: &Task) -> bool {
        if text.len() > MOST_LINE_BYTES {
            return false;
        }
        let Some((lead, digits, rest)) = split_at_count(text, written, attempt, task) else {
            self.count = None;
            self.whole.insert(text.as_bytes(), attempt);
            return true;
        };
        let mut next = Counter::new(digits);
        next.count_up();
        if self.count.as_ref().is_none_or(|count| count.lead != lead.as_bytes()) {
            // What follows a count may mean something else after another lead.
            self.after_a_count = MovesByText::default();
        }
        self.count = Some(NextCount { lead: lead.into(), next });
        self.after_a_count.insert(rest.as_bytes(), attempt);
        true
    }

    /// Whether the last line that was learned had a count.
    pub fn is_counting(&self) -> bool {
        self.count.is_some()
    }

    /// Plays the known lines that come next, and counts them. It leaves an illegal move and the last
    /// known line to the caller, who so sees each line that has something else after it.
    pub fn play(&mut self, lines: &mut Lines<impl Read>, replay: &mut Replay) -> u64 {
        let mut batch = Vec::new();
        let mut passed = 0;
        loop {
            let ahead = lines.ahead();
            let most_bytes = if self.is_counting() { COUNTED_BYTES } else { STRETCH_BYTES };
            let text = &ahead[..ahead.len().min(most_bytes)];
            let known = self.look_up(text, &mut batch);
            let due = &known[..known.len().saturating_sub(1)];
            let played =
                due.iter().take_while(|line| replay.try_next(line.attempt).is_ok()).count();
            let Some(last) = due[..played].last() else { return passed };
            lines.skip(last.end);
            passed += played as u64;
            if played < due.len() {
                return passed;
            }
        }
    }

    /// The known lines that `text` starts with. `batch` is room for them.
    fn look_up<'a>(&'a mut self, text: &[u8], batch: &'a mut Vec<KnownLine>) -> &'a [KnownLine] {
        if let Some(NextCount { lead, next }) = &mut self.count {
            let mut is_first = true;
            split(text, batch, |line| {
                // The last line of a batch is the first of the next.
                if !mem::take(&mut is_first) {
                    next.count_up();
                }
                let rest = strip(strip(line, lead)?, next.digits())?;
                self.after_a_count.get(rest)
            });
            return batch;
        }
        if let Some(lines) = self.stretches.get(text) {
            return &self.stretch_lines[lines.clone()];
        }
        let is_all_known = split(text, batch, |line| self.whole.get(line));
        if is_all_known {
            self.keep_stretch(text, batch);
        }
        batch
    }

    fn keep_stretch(&mut self, text: &[u8], lines: &[KnownLine]) {
        if self.stretches.len() == MOST_STRETCHES {
            self.stretches.clear();
            self.stretch_lines.clear();
        }
        let start = self.stretch_lines.len();
        self.stretch_lines.extend(lines);
        self.stretches.insert(text.into(), start..self.stretch_lines.len());
    }
}

/// For so few bytes this is quicker than the call that `strip_prefix` makes.
#[inline(always)]
fn strip<'t>(text: &'t [u8], prefix: &[u8]) -> Option<&'t [u8]> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    iter::zip(start, prefix).all(|(one, other)| one == other).then_some(rest)
}

/// The text before the line's first number that can only be a count, its digits, and the rest.
fn split_at_count<'t>(
    text: &'t str,
    written: &Written,
    attempt: Attempt,
    task: &Task,
) -> Option<(&'t str, &'t str, &'t str)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut start = 0;
    loop {
        start += text[start..].find(is_digit)?;
        let end = start + run(&text[start..], is_digit);
        let digits = &text[start..end];
        if number(digits)? >= task.disks() + ABOVE_THE_DISKS {
            let is_a_peg = written.pegs().any(|name| name.contains(digits));
            let may_be_the_disk = attempt.disk.is_some_and(|disk| disk.number() > task.disks());
            return (!is_a_peg && !may_be_the_disk).then(|| (&text[..start], digits, &text[end..]));
        }
        start = end;
    }
}

/// Most lines have 16 to 32 bytes, and as numbers they are hashed and compared without a call.
#[derive(Default)]
struct MovesByText {
    usual: HashMap<(u128, u128, usize), Attempt>,
    others: HashMap<Box<[u8]>, Attempt>,
}

impl MovesByText {
    fn as_numbers(text: &[u8]) -> Option<(u128, u128, usize)> {
        let start = u128::from_ne_bytes(*text.first_chunk()?);
        let end = u128::from_ne_bytes(*text.last_chunk()?);
        (text.len() <= 32).then_some((start, end, text.len()))
    }

    fn insert(&mut self, text: &[u8], attempt: Attempt) {
        if self.usual.len() + self.others.len() == MOST_LINES {
            *self = Self::default();
        }
        match Self::as_numbers(text) {
            Some(key) => self.usual.insert(key, attempt),
            None => self.others.insert(text.into(), attempt),
        };
    }

    #[inline(always)]
    fn get(&self, text: &[u8]) -> Option<Attempt> {
        match Self::as_numbers(text) {
            Some(key) => self.usual.get(&key).copied(),
            None => self.others.get(text).copied(),
        }
    }
}

/// Fills `batch` with the lines that `text` starts with, as far as `look_up` knows them. Returns
/// whether it knew all that have ended.
///
/// It first guesses that a line is as long as the last, so `look_up` may be offered several as one.
#[inline(always)]
fn split(
    text: &[u8],
    batch: &mut Vec<KnownLine>,
    mut look_up: impl FnMut(&[u8]) -> Option<Attempt>,
) -> bool {
    let mut rest = text;
    let mut length = 0;
    batch.clear();
    while let Some(after) = after_line(rest, &mut length) {
        let Some(attempt) = look_up(&rest[..length]) else { return false };
        batch.push(KnownLine { attempt, end: text.len() - after.len() });
        rest = after;
    }
    true
}

/// What follows the first line of `text`, if that has ended. Corrects a guess at its `length`.
#[inline(always)]
fn after_line<'t>(text: &'t [u8], length: &mut usize) -> Option<&'t [u8]> {
    let after = |length: usize| match text.get(length..)? {
        [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] => Some(after),
        // A CR at the very end may be half of a line end.
        [b'\r', after @ ..] if !after.is_empty() => Some(after),
        _ => None,
    };
    after(*length).or_else(|| {
        *length = memchr2(b'\n', b'\r', text)?;
        after(*length)
    })
}
