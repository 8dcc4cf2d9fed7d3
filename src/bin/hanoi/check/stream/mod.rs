//! Plays one list as it is read: an exact format for `strict`, and for `long` a text that is too
//! long to hold.
//!
//! Each has its own [`LineReader`]. `known_lines` plays the lines that recur, without that reader.

mod known_lines;
pub mod long;
mod plain_lines;
pub mod strict;
mod template_lines;

use std::io::Read;

use crate::check::outcome::Unreadable;
use crate::check::outcome::cause::Cause;
use crate::check::read::chars::at_most;
use crate::check::read::line::Line;
use crate::check::read::written::Written;
use crate::check::referee::Referee;
use crate::io::Lines;
use known_lines::KnownLines;

/// The longest line that is read whole. A longer one is read in pieces, since its words take many
/// times its size.
pub const MOST_PIECE_BYTES: usize = 512 << 10;
/// How many lines or moves are still read after an illegal move in a long text.
///
/// They may show that the list was a draft or a first try. There is a limit so that an endless
/// input ends.
const LOOK_AHEAD: u64 = 400_000;
/// How many lines may stand before a plain list, and how many after it.
const MOST_OTHER_LINES: usize = 30;

/// A reader that finds the moves in each line, and refuses a line that may not stand there.
pub trait LineReader {
    /// How many lines or moves this reader still looks at after an illegal move.
    const LOOK_AHEAD: u64 = LOOK_AHEAD;

    /// Returns the moves in a line, or in a piece of a very long one.
    fn read(&mut self, line: &Line, referee: &mut Referee) -> Result<Vec<Written>, Unreadable>;

    /// Returns the piece of a line that is read first.
    fn piece<'t>(&self, text: &'t str) -> &'t str {
        first_piece(text)
    }

    /// Fails if a move may not stand here. It is called before the `referee` takes the move, but
    /// not for a line that recurs.
    fn admit(&mut self, _: &Written, _: &Line, _: &Referee) -> Result<(), Unreadable> {
        Ok(())
    }
}

/// Plays `input`, which starts on `first_line` of the text.
pub fn play<R: LineReader>(
    input: impl Read,
    first_line: u64,
    reader: &mut R,
    referee: &mut Referee,
) -> Result<(), Unreadable> {
    let mut lines = Lines::new(input);
    let mut known = KnownLines::new(referee.disks());
    let mut number = first_line;
    while !referee.is_past_fault_by(R::LOOK_AHEAD, number)
        && let Some(text) = lines.next()?
    {
        if play_line(text, number, reader, referee, &mut known)? {
            number += known.play(&mut lines, referee);
            referee.coverage.add_move(number);
        }
        number += 1;
    }
    Ok(())
}

/// Reads and plays one line. Returns whether the line is now one of the `known` lines.
fn play_line<R: LineReader>(
    text: &str,
    number: u64,
    reader: &mut R,
    referee: &mut Referee,
    known: &mut KnownLines,
) -> Result<bool, Unreadable> {
    let mut rest = text;
    loop {
        let line = Line::new(number, reader.piece(rest));
        let mut moves = reader.read(&line, referee)?;
        let is_cut = line.text.len() < rest.len();
        if is_cut && moves.len() > 1 {
            // The cut may have changed the last move, so that is read again with the next piece.
            moves.pop();
        }
        for written in &moves {
            reader.admit(written, &line, referee)?;
            let refusal = |cause| Unreadable::at(cause, line.quote(written.end));
            if !referee.knows_names_in(written) {
                return Err(refusal(Cause::OtherForm));
            }
            let attempt = referee.take(written, &line);
            let attempt = attempt.ok_or_else(|| refusal(Cause::NoDiskOrSource))?;
            if referee.is_past_fault_by(R::LOOK_AHEAD, number) {
                return Ok(false);
            }
            if moves.len() == 1 && line.text.len() == text.len() {
                return Ok(known.learn(text, written, attempt));
            }
        }
        if !is_cut {
            return Ok(false);
        }
        let end = moves.last().map_or(line.text.len(), |written| written.end as usize);
        rest = &rest[at_most(line.text, end).len()..];
    }
}

/// Returns all of `text` if it is short enough, and else its start up to a closing bracket or a
/// space.
pub fn first_piece(text: &str) -> &str {
    if text.len() <= MOST_PIECE_BYTES {
        return text;
    }
    let most = at_most(text, MOST_PIECE_BYTES);
    let is_late = |&at: &usize| may_be_cut(&most[..at]);
    let last = most.rfind([']', ')', '}']).filter(is_late).or(most.rfind(' ').filter(is_late));
    last.map_or(most, |at| &most[..=at])
}

/// Whether `text` is long enough to be a piece that another piece follows.
fn may_be_cut(text: &str) -> bool {
    text.len() > MOST_PIECE_BYTES / 2
}
