//! Reads a text that is held: each line once, by the first notation that finds a move in it.

use super::announcements::lines_that_announce;
use super::known_notations::KnownNotations;
use super::learned::LearnedWording;
use super::line::{JOINED, Line, Notation, Quote};
use super::own::{Own, OwnLine};
use super::peg_words::PegWords;
use super::tables::WrittenTable;
use super::written::{Flaw, Written};
use super::{bare, objects, sentences};
use crate::text::names::Names;

/// The fewest lines with moves that show how a text is written.
const FEWEST_LINES: usize = 3;
/// The most moves that a reading holds. Each takes over 100 bytes.
const MOST_MOVES: usize = 400_000;

pub struct TooManyMoves;

/// A text's lines, and the moves that were found in them.
pub struct Reading<'t> {
    pub lines: Vec<Line<'t>>,
    /// The moves, in the order in which they stand.
    pub moves: Vec<Written>,
    text: &'t str,
}

impl<'t> Reading<'t> {
    /// Splits `text` into lines, with no move found yet.
    pub fn new(text: &'t str, first_line: u64) -> Self {
        let numbered = (first_line..).zip(text.split_terminator('\n'));
        let real = numbered.filter(|&(_, line)| line != JOINED);
        let lines = real.map(|(number, line)| Line::new(number, line)).collect();
        Self { lines, moves: Vec::new(), text }
    }

    /// Finds the moves, by trying every notation. What is learned about the text is left in `notations`.
    pub fn read(&mut self, notations: &mut KnownNotations) -> Result<(), TooManyMoves> {
        self.read_own(&mut notations.own, notations.names);
        self.read_objects(&notations.given);
        notations.table = self.read_tables(&notations.given);
        self.read_sentences(&notations.given);
        self.put_in_order()?;
        self.drop_announcements(notations.disks, &notations.given);
        for at in self.unread_outside_moves() {
            self.claim(at, Notation::Bare, bare::read(self.lines[at].text, &notations.given));
        }
        notations.wording = self.read_learned(notations.names.pegs().get(), &notations.given);
        self.put_in_order()?;
        notations.learn_numbers(&self.moves, &self.lines);
        for written in &mut self.moves {
            let notation = self.lines[written.line].notation.expect("it has a move");
            notations.name_numbers(written, notation);
        }
        Ok(())
    }

    /// Fails if moves were left out for lack of room.
    pub fn ensure_complete(&self) -> Result<(), TooManyMoves> {
        if self.moves.len() > MOST_MOVES { Err(TooManyMoves) } else { Ok(()) }
    }

    /// Sorts the moves that have been found by where they stand. Fails if some were left out.
    fn put_in_order(&mut self) -> Result<(), TooManyMoves> {
        self.ensure_complete()?;
        self.moves.sort_unstable_by_key(|written| (written.line, written.end));
        Ok(())
    }

    pub fn line_of(&self, written: &Written) -> &Line<'t> {
        &self.lines[written.line]
    }

    pub fn notation_of(&self, written: &Written) -> Notation {
        self.line_of(written).notation.expect("it has a move")
    }

    pub fn quote(&self, written: &Written) -> Quote {
        self.line_of(written).quote(written.end)
    }

    /// The text from the line at this index on.
    pub fn text_from(&self, at: usize) -> &'t str {
        &self.text[self.offset_of(at)..]
    }

    /// The offset in the text at which the line at this index starts.
    fn offset_of(&self, at: usize) -> usize {
        self.lines[at].text.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// Records `moves` as those of the line at this index, as far as there is room.
    pub fn claim(
        &mut self,
        at: usize,
        notation: Notation,
        moves: impl IntoIterator<Item = Written>,
    ) {
        let line = &mut self.lines[at];
        let room = MOST_MOVES + 1 - self.moves.len();
        for written in moves.into_iter().take(room) {
            line.notation = Some(notation);
            line.moves += 1;
            line.moves_end = written.end;
            line.uses_every_to = written.uses_every_to;
            line.has_prose_move |= written.is_prose;
            self.moves.push(Written { line: at, ..written });
        }
    }

    /// Records a move that takes so many `lines` as that of the `first`, and empties the others.
    fn claim_labelled(&mut self, first: usize, lines: usize, written: Written) {
        self.claim(first, Notation::Labelled, [written]);
        let end = self.lines[first].number + lines as u64;
        for line in self.lines[first + 1..].iter_mut().take_while(|line| line.number < end) {
            line.text = &line.text[..0];
        }
    }

    fn read_own(&mut self, own: &mut Own, names: &Names) {
        for at in 0..self.lines.len() {
            match own.read(self.lines[at].text, names) {
                Some(OwnLine::Header) => self.lines[at].is_header = true,
                Some(OwnLine::Move(notation, written)) => self.claim(at, notation, [written]),
                None => {}
            }
        }
    }

    fn read_objects(&mut self, given: &PegWords) {
        let mut at = 0;
        // The latest line with an object, and whether its objects may be moves.
        let mut examined: Option<(usize, bool)> = None;
        for span in objects::spans(self.text) {
            while at + 1 < self.lines.len() && self.offset_of(at + 1) <= span.start {
                at += 1;
            }
            if examined.is_none_or(|(line, _)| line != at) {
                let line = &self.lines[at];
                let is_free = line.moves == 0 && !objects::stand_beside_a_sentence(line.text);
                examined = Some((at, is_free));
            }
            let object = &self.text[span.clone()];
            let end = span.end - self.offset_of(at);
            if examined == Some((at, true))
                && let Some(written) = objects::read(object, given, end)
            {
                self.claim_labelled(at, object.split('\n').count(), written);
            }
        }
    }

    /// Reads the rows under each table's header, and returns the last table that was begun.
    fn read_tables(&mut self, given: &PegWords) -> Option<WrittenTable> {
        let mut table: Option<WrittenTable> = None;
        let mut open_headers = 0;
        for at in 0..self.lines.len() {
            if !self.lines[at].is_unread() {
                continue;
            }
            if let Some(table) = table.as_ref().filter(|_| open_headers > 0) {
                let row = table.row(self.text_from(at), given);
                if let Some(mut written) = row.written {
                    if open_headers > 1 {
                        written.flaw = Some(Flaw::TwoHeaders);
                    }
                    self.claim_labelled(at, row.lines, written);
                    continue;
                }
                if !row.is_aligned {
                    open_headers = 0;
                }
            }
            if let Some(found) = WrittenTable::under(self.lines[at].text) {
                self.lines[at].is_header = true;
                table = Some(found);
                open_headers += 1;
            }
        }
        table
    }

    fn read_sentences(&mut self, given: &PegWords) {
        for at in 0..self.lines.len() {
            let line = &self.lines[at];
            if line.is_unread() && !line.is_header {
                self.claim(at, Notation::Sentence, sentences::read(line.text, given));
            }
        }
    }

    /// Takes back the move of each heading that only announces it, and empties that line.
    fn drop_announcements(&mut self, disks: u32, given: &PegWords) {
        for at in lines_that_announce(&self.moves, &self.lines, disks, given) {
            let line = &mut self.lines[at];
            line.text = &line.text[..0];
            line.notation = None;
            line.moves = 0;
            line.is_announcement = true;
        }
        self.moves.retain(|written| !self.lines[written.line].is_announcement);
    }

    /// Learns a wording from the unread lines, and reads them by it.
    ///
    /// A wording counts only if it has over half as many moves as were read without it.
    fn read_learned(&mut self, pegs: usize, given: &PegWords) -> Option<LearnedWording> {
        let unread = self.unread_outside_moves();
        let texts = Vec::from_iter(unread.iter().map(|&at| self.lines[at].text));
        let fewest = FEWEST_LINES.max(self.moves.len() / 2 + 1);
        let wording = LearnedWording::learn(&texts, fewest, pegs, given)?;
        for (at, text) in unread.into_iter().zip(texts) {
            self.claim(at, Notation::Learned, wording.read(text, given));
        }
        Some(wording)
    }

    /// The indexes of the lines that have no move yet, and may still be read as bare or learned
    /// moves.
    ///
    /// Once a few lines have moves, a line between the first and the last of them is a picture or a
    /// trace, and is not tried. If there is such a line for each line with moves, the program draws
    /// after every move. Then no line is tried, since it may draw before and after the list too.
    fn unread_outside_moves(&self) -> Vec<usize> {
        let all = 0..self.lines.len();
        let read = Vec::from_iter(all.clone().filter(|&at| self.lines[at].moves > 0));
        let unread = all.filter(|&at| self.lines[at].is_unread());
        if read.len() < FEWEST_LINES {
            return unread.collect();
        }
        let among_moves = read[0]..read[read.len() - 1];
        let (among, outside): (Vec<_>, _) = unread.partition(|at| among_moves.contains(at));
        let has_pictures = among.len() >= read.len();
        if has_pictures { Vec::new() } else { outside }
    }
}
