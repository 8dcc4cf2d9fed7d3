//! Plays lines that have been read before, without reading them again.
//!
//! A solution has few different lines, apart from a number that counts up. So a line is kept
//! without that number, which is checked apart.

use std::io::Read;

use foldhash::HashMap;
use memchr::memchr2_iter;

use super::meaning::Attempt;
use super::read::chars::{number, run};
use super::read::written::Written;
use super::referee::Referee;
use crate::io::Lines;
use crate::text::counter::Counter;

const MOST_LINES: usize = 4096;
const MOST_LINE_BYTES: usize = 256;
/// A number that is this much above the disks is neither a disk nor a peg's digit.
const ABOVE_THE_DISKS: u64 = 10;

pub struct KnownLines {
    least_count: u64,
    /// What stands before the count, and the next line's count, if lines have one.
    count: Option<(String, Counter)>,
    /// By what follows the count, or else by the whole line.
    attempts: HashMap<Box<[u8]>, Attempt>,
}

impl KnownLines {
    pub fn new(disks: u32) -> Self {
        let least_count = u64::from(disks) + ABOVE_THE_DISKS;
        Self { least_count, count: None, attempts: HashMap::default() }
    }

    /// Notes that `line` holds this legal move and no other. Returns whether it is kept.
    pub fn learn(&mut self, line: &str, written: &Written, attempt: Attempt) -> bool {
        let count = self.split_at_count(line, written);
        let has_other_step = written.step.is_some() && written.step != count.map(|(_, it, _)| it);
        if has_other_step || line.len() > MOST_LINE_BYTES {
            return false;
        }
        // What follows a count may mean something else after another lead.
        let last_lead = self.count.as_ref().map(|(lead, _)| lead.as_str());
        if last_lead != count.map(|(lead, ..)| lead) || self.attempts.len() == MOST_LINES {
            self.attempts.clear();
        }
        self.count = count.map(|(lead, count, _)| (lead.to_owned(), Counter::new(count + 1)));
        let rest = count.map_or(line, |(.., rest)| rest);
        self.attempts.insert(rest.as_bytes().into(), attempt);
        true
    }

    /// The line's first number, with what is before and after it, if that can only be a count.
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

    /// Plays the known lines that come next, up to any illegal move, and counts them.
    pub fn play(&mut self, lines: &mut Lines<impl Read>, referee: &mut Referee) -> u64 {
        let text = lines.ahead();
        let mut start = 0;
        let mut played = 0;
        for end in memchr2_iter(b'\n', b'\r', text) {
            if end < start {
                continue;
            }
            let next_start = match &text[end..] {
                [b'\r', b'\n', ..] => end + 2,
                // It may be half of a line end.
                [b'\r'] => break,
                _ => end + 1,
            };
            if self.look_up(&text[start..end]).is_none_or(|attempt| referee.play(attempt).is_err())
            {
                break;
            }
            start = next_start;
            played += 1;
        }
        lines.skip(start);
        played
    }

    #[inline(always)]
    fn look_up(&mut self, mut line: &[u8]) -> Option<Attempt> {
        if let Some((lead, count)) = &mut self.count {
            line = line.strip_prefix(lead.as_bytes())?.strip_prefix(count.digits())?;
            count.count_up();
        }
        self.attempts.get(line).copied()
    }
}
