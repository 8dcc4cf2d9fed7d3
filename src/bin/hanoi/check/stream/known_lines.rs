//! Plays lines that have been read before, without reading them again.
//!
//! A solution has few different lines, apart from a count such as the 12 in `12. A to C`. So a line
//! is kept without its count, which is checked separately. Where lines have no count, whole
//! stretches of them recur, and are looked up as one.

use std::io::Read;
use std::rc::Rc;

use compact_str::CompactString;
use foldhash::HashMap;
use memchr::memchr2;

use crate::check::meaning::Attempt;
use crate::check::read::chars::{number, run};
use crate::check::read::written::Written;
use crate::check::referee::Referee;
use crate::io::Lines;
use crate::text::counter::Counter;

const MOST_LINES: usize = 4096;
const MOST_STRETCHES: usize = 4096;
/// The length of a stretch of lines that is looked up as one. Longer stretches recur too seldom.
const STRETCH_BYTES: usize = 512;
/// How far above the number of disks a count must be. Such a number is neither a disk nor a peg's
/// digit.
const ABOVE_THE_DISKS: u64 = 10;

pub struct KnownLines {
    least_count: u64,
    /// The text before the count, and the count that the next line must have, if lines have one.
    ///
    /// The text is often empty, so it is no `String`: with AVX-512, glibc is slow to compare an
    /// empty one.
    count: Option<(CompactString, Counter)>,
    /// The move of each known line. The key is what follows the count, or else the whole line.
    attempts: HashMap<Box<[u8]>, Attempt>,
    stretches: HashMap<Box<[u8]>, Rc<[KnownLine]>>,
}

struct KnownLine {
    attempt: Attempt,
    /// The offset of the next line in its stretch.
    end: usize,
}

impl KnownLines {
    pub fn new(disks: u32) -> Self {
        let least_count = u64::from(disks) + ABOVE_THE_DISKS;
        Self {
            least_count,
            count: None,
            attempts: HashMap::default(),
            stretches: HashMap::default(),
        }
    }

    /// Notes that `line` holds this move and no other. Returns whether the line is kept.
    pub fn learn(&mut self, line: &str, written: &Written, attempt: Attempt) -> bool {
        let count = self.split_at_count(line, written);
        let has_other_step = written.step.is_some() && written.step != count.map(|(_, it, _)| it);
        if has_other_step || line.len() >= STRETCH_BYTES {
            return false;
        }
        // What follows a count may mean something else if other text precedes the count.
        let last_lead = self.count.as_ref().map(|(lead, _)| lead.as_str());
        if last_lead != count.map(|(lead, ..)| lead) || self.attempts.len() == MOST_LINES {
            self.attempts.clear();
        }
        self.count = count.map(|(lead, count, _)| (lead.into(), Counter::new(count + 1)));
        let rest = count.map_or(line, |(.., rest)| rest);
        self.attempts.insert(rest.as_bytes().into(), attempt);
        true
    }

    /// Splits `line` around its first number, if that number can only be a count.
    fn split_at_count<'t>(
        &self,
        line: &'t str,
        written: &Written,
    ) -> Option<(&'t str, u64, &'t str)> {
        let (lead, numbered) = line.split_at(run(line, |c| !matches!(c, '1'..='9')));
        let (digits, rest) = numbered.split_at(run(numbered, |c| c.is_ascii_digit()));
        let count = number(digits).filter(|count| (self.least_count..u64::MAX).contains(count))?;
        let is_a_peg = written.pegs().any(|name| name.contains(digits));
        (!is_a_peg).then_some((lead, count, rest))
    }

    /// Plays the known lines that come next, up to any illegal move, and returns how many there
    /// were.
    ///
    /// Once a move has been illegal, it only passes over one stretch of known lines.
    pub fn play(&mut self, lines: &mut Lines<impl Read>, referee: &mut Referee) -> u64 {
        let mut played = 0;
        loop {
            let ahead = lines.ahead();
            let known = self.lines_in(&ahead[..ahead.len().min(STRETCH_BYTES)]);
            if referee.has_found_fault() {
                lines.skip(known.last().map_or(0, |last| last.end));
                referee.unplayed += known.len() as u64;
                return known.len() as u64;
            }
            let legal = known.iter().take_while(|line| referee.play(line.attempt).is_ok()).count();
            let Some(last) = known[..legal].last() else { return played };
            lines.skip(last.end);
            played += legal as u64;
            if legal < known.len() {
                return played;
            }
        }
    }

    /// Returns the known lines that `stretch` starts with.
    fn lines_in(&mut self, stretch: &[u8]) -> Rc<[KnownLine]> {
        let may_recur = self.count.is_none();
        if may_recur && let Some(known) = self.stretches.get(stretch) {
            return known.clone();
        }
        let mut known = Vec::new();
        let mut start = 0;
        while let Some((line, length)) = first_line(&stretch[start..]) {
            let Some(attempt) = self.look_up(line) else { return known.into() };
            start += length;
            known.push(KnownLine { attempt, end: start });
        }
        let known: Rc<[KnownLine]> = known.into();
        if may_recur {
            if self.stretches.len() == MOST_STRETCHES {
                self.stretches.clear();
            }
            self.stretches.insert(stretch.into(), known.clone());
        }
        known
    }

    fn look_up(&mut self, line: &[u8]) -> Option<Attempt> {
        let Some((lead, count)) = &mut self.count else { return self.attempts.get(line).copied() };
        let rest = line.strip_prefix(lead.as_bytes())?.strip_prefix(count.digits())?;
        let attempt = *self.attempts.get(rest)?;
        count.count_up();
        Some(attempt)
    }
}

/// Returns the first line of `text` and its length with its line end, or `None` if the line has not
/// ended.
fn first_line(text: &[u8]) -> Option<(&[u8], usize)> {
    let (line, rest) = text.split_at(memchr2(b'\n', b'\r', text)?);
    match rest {
        [b'\r', b'\n', ..] => Some((line, line.len() + 2)),
        // A CR at the end may be half of a CRLF.
        [b'\r'] => None,
        _ => Some((line, line.len() + 1)),
    }
}
