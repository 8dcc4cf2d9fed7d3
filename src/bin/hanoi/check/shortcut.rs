//! Passes quickly over a long list. Nothing else depends on it, and it never turns one verdict into
//! another; just after it, a stray line may raise a doubt that the reader would have dropped.
//!
//! Nearly all of a long list is one move to a line, in a few lines that recur. So this watches
//! what the reader makes of such a line, and when the line comes again, plays that move without
//! reading it. A step's number is checked apart, so that numbered lines recur too. Without numbers
//! whole stretches of lines recur, and are looked up as one. Anything else, an illegal move
//! included, is left to the reader.

use std::io::Read;

use foldhash::HashMap;
use memchr::memchr2;

use super::line::Line;
use super::list::List;
use super::passage::Passage;
use super::reading::Reading;
use super::tokens::number;
use super::track::{Attempt, Track};
use crate::io::Lines;

fn count_up(text: &mut [u8]) -> bool {
    for digit in text.iter_mut().rev() {
        match *digit {
            b'9' => *digit = b'0',
            b'0'..=b'8' => {
                *digit += 1;
                return false;
            }
            _ => break,
        }
    }
    true
}

/// After this many lines in a row with one move each, a reading is taken to go on like that.
const ROUTINE_STREAK: u64 = 32;
const MOST_LINES: usize = 4096;
const MOST_LINE_BYTES: usize = 200;
/// Longer stretches recur too seldom.
const STRETCH_BYTES: usize = 256;
const MOST_STRETCHES: usize = 4096;

#[derive(Default)]
pub struct Shortcut {
    /// Each line after its counter, and its move. There is none if the list has failed already.
    known: Known,
    /// What the next line should start with, up to the end of its step's number. When that
    /// outgrows its digits it matches no line, and is learned anew.
    counter: Vec<u8>,
    /// What `known` holds for.
    routine: Routine,
    /// Room for a stretch that is not known as a whole.
    batch: Vec<KnownLine>,
}

/// A line's move, and the offset of the next line.
type KnownLine = (Option<Attempt>, usize);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Routine {
    is_counting: bool,
    readings: usize,
    playing_lists: usize,
}

impl Shortcut {
    /// Remembers the line that `passage` has just read. Returns whether it was routine.
    pub fn learn(&mut self, line: Line, passage: &mut Passage) -> bool {
        let bytes = line.text.as_bytes();
        let Some((mut routine, attempt)) = routine(line, passage) else {
            self.known.clear();
            return false;
        };
        let after_counter = (bytes.strip_prefix(&*self.counter)).filter(|rest| {
            !self.counter.is_empty() && !rest.first().is_some_and(u8::is_ascii_digit)
        });
        routine.is_counting = after_counter.is_some();
        if routine != self.routine || self.known.is_full() {
            self.known.clear();
        }
        self.routine = routine;
        self.known.insert(after_counter.unwrap_or(bytes), attempt);
        self.counter = bytes[..counter_end(line.text, passage.task.start.disks())].to_vec();
        count_up(&mut self.counter);
        true
    }

    /// Plays the known lines that follow `line`, the one just learned, and counts them.
    pub fn pass(&mut self, lines: &mut Lines<impl Read>, line: u64, passage: &mut Passage) -> u64 {
        let leader = followers(passage, line).flat_map(playing).next();
        let mut track = leader.map(|list| list.replay.track.clone());
        let Self { known, counter, routine, batch } = self;
        let mut passed = 0;
        loop {
            let text = lines.ahead();
            let text = &text[..text.len().min(STRETCH_BYTES)];
            let stretch = match known.stretches.get(text) {
                Some(stretch) => stretch,
                None if routine.is_counting => {
                    split(text, batch, |line| {
                        known.get(line.strip_prefix(&**counter)?).inspect(|_| _ = count_up(counter))
                    });
                    &batch[..]
                }
                None => {
                    if split(text, batch, |line| known.get(line)) {
                        known.insert_stretch(text, batch);
                    }
                    &batch[..]
                }
            };
            let played = stretch.iter().take_while(|(step, _)| play(*step, &mut track)).count();
            lines.skip(stretch[..played].last().map_or(0, |&(_, end)| end));
            passed += played as u64;
            if played == 0 || played < stretch.len() {
                break;
            }
        }
        if passed > 0 {
            followers(passage, line).for_each(|reading| reading.repeat(passed, track.as_ref()));
            passage.count_lines(passed);
        }
        passed
    }
}

/// Most lines have 16 to 32 bytes, and as numbers they are hashed and compared without a call.
#[derive(Default)]
struct Known {
    usual: HashMap<(u128, u128, usize), Option<Attempt>>,
    others: HashMap<Box<[u8]>, Option<Attempt>>,
    stretches: HashMap<Box<[u8]>, Box<[KnownLine]>>,
}

impl Known {
    fn as_numbers(line: &[u8]) -> Option<(u128, u128, usize)> {
        let [start, end] =
            [line.first_chunk()?, line.last_chunk()?].map(|end| u128::from_ne_bytes(*end));
        (line.len() <= 32).then_some((start, end, line.len()))
    }

    fn insert(&mut self, line: &[u8], attempt: Option<Attempt>) {
        match Self::as_numbers(line) {
            Some(key) => self.usual.insert(key, attempt),
            None => self.others.insert(line.into(), attempt),
        };
    }

    fn insert_stretch(&mut self, text: &[u8], lines: &[KnownLine]) {
        if self.stretches.len() < MOST_STRETCHES {
            self.stretches.insert(text.into(), lines.into());
        }
    }

    #[inline(always)]
    fn get(&self, line: &[u8]) -> Option<Option<Attempt>> {
        match Self::as_numbers(line) {
            Some(key) => self.usual.get(&key).copied(),
            None => self.others.get(line).copied(),
        }
    }

    fn is_full(&self) -> bool {
        self.usual.len() + self.others.len() == MOST_LINES
    }

    fn clear(&mut self) {
        self.usual.clear();
        self.others.clear();
        self.stretches.clear();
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
    mut look_up: impl FnMut(&[u8]) -> Option<Option<Attempt>>,
) -> bool {
    let (mut rest, mut length) = (text, 0);
    batch.clear();
    while let Some(after) = after_line(rest, &mut length) {
        let Some(attempt) = look_up(&rest[..length]) else { return false };
        batch.push((attempt, text.len() - after.len()));
        rest = after;
    }
    true
}

/// What follows the first line of `text`, if that has ended. Corrects a guess at its `length`.
/// A CR that may be half of a line end is no end here.
#[inline(always)]
fn after_line<'t>(text: &'t [u8], length: &mut usize) -> Option<&'t [u8]> {
    let after = |length: usize| match text.get(length..)? {
        [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] => Some(after),
        _ => None,
    };
    after(*length).or_else(|| {
        *length = memchr2(b'\n', b'\r', text)?;
        after(*length)
    })
}

/// The line's move, if the line stands on its own and all who still play agree on it.
fn routine(line: Line, passage: &mut Passage) -> Option<(Routine, Option<Attempt>)> {
    let (mut routine, mut lists) = (Routine::default(), Vec::new());
    for reading in passage.readings() {
        match reading.streak(line.number) {
            Some(ROUTINE_STREAK..) => {
                routine.readings += 1;
                reading.lists().all(|list| list.last.line == line.number).then_some(())?;
                lists.extend(playing(reading).map(|list| &list.replay));
            }
            Some(_) if playing(reading).next().is_some() => return None,
            _ => {}
        }
    }
    routine.playing_lists = lists.len();
    let disk = lists.iter().find_map(|replay| replay.latest?.disk);
    let attempt = lists.first().and_then(|replay| replay.latest);
    let is_routine = routine.readings > 0
        && line.text.len() <= MOST_LINE_BYTES
        && is_balanced(line.text)
        && lists.windows(2).all(|pair| pair[0].track == pair[1].track);
    is_routine.then_some((routine, attempt.map(|attempt| Attempt { disk, ..attempt })))
}

#[inline(always)]
fn play(attempt: Option<Attempt>, track: &mut Option<Track>) -> bool {
    attempt.zip(track.as_mut()).is_none_or(|(attempt, track)| track.play(attempt).is_ok())
}

fn followers<'p>(passage: &'p mut Passage, line: u64) -> impl Iterator<Item = &'p mut Reading> {
    passage.readings().filter(move |reading| reading.streak(line) >= Some(ROUTINE_STREAK))
}

fn playing(reading: &mut Reading) -> impl Iterator<Item = &List> {
    reading.lists().map(|list| &*list).filter(|list| !list.replay.has_stopped())
}

/// Whether the line leaves no move or list open, and closes none of an earlier line.
fn is_balanced(text: &str) -> bool {
    let depth = text.bytes().try_fold(0u32, |depth, byte| match byte {
        b'[' | b'{' => Some(depth + 1),
        b']' | b'}' => depth.checked_sub(1),
        _ => Some(depth),
    });
    depth == Some(0)
}

/// The end of the first number that is too large for a disk or a peg, or else 0.
fn counter_end(text: &str, disks: u32) -> usize {
    let mut end = 0;
    for part in text.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let digits = part.trim_end_matches(|c: char| !c.is_ascii_digit());
        if number(digits) > Some(disks + 9) {
            return end + digits.len();
        }
        end += part.len();
    }
    0
}
