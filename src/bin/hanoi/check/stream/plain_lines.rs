//! Reads the lines of a long free text, which must be one plain list.
//!
//! From the first move to the last, each line is blank or is written like a line of the head, and
//! steps count up by one. A few closing lines may follow. Anything else is refused.

use foldhash::HashSet;

use super::{LineReader, MOST_OTHER_LINES, may_be_cut};
use crate::check::answer::cleaning::without_terminal_codes;
use crate::check::answer::ensure_no_mark;
use crate::check::answer::passage::Passage;
use crate::check::answer::wrapping::ensure_no_wrapped_line;
use crate::check::doubts::breaks::may_have_half_a_move;
use crate::check::doubts::placeholders;
use crate::check::doubts::word_set::{WordSet, word_set};
use crate::check::lists::List;
use crate::check::outcome::Unreadable;
use crate::check::outcome::cause::Cause;
use crate::check::read::bare::without_comment;
use crate::check::read::chars::has_text;
use crate::check::read::known_notations::KnownNotations;
use crate::check::read::line::{Line, Notation, Quote};
use crate::check::read::own::is_own_header;
use crate::check::read::peg_words::PegWords;
use crate::check::read::reading::Reading;
use crate::check::read::written::Written;
use crate::check::referee::Referee;

/// The reader for a plain list. It requires each line to be written like those of the head.
pub struct PlainLines<'a> {
    notations: KnownNotations<'a>,
    pegs: PegWords,
    notation: Notation,
    first_line: u64,
    first_step: Option<u64>,
    wordings: HashSet<WordSet>,
    /// Whether the moves' lines are titles or headings, as the head's last move shows. They must
    /// all be alike in this, since a title among plain lines may start a new list, and a heading
    /// may only announce a move.
    emphasis: Emphasis,
    move_looks: HashSet<MoveLook>,
    has_line_of_several: bool,
    /// Whether `hanoi` could have printed every line so far. Such lines need no comparing.
    is_all_own: bool,
    /// The last move that followed a blank line or a header, with the number of moves before it.
    pub last_paragraph: Option<(Quote, u64)>,
    /// The doubt about the first line with a placeholder, which applies if the list fails.
    pub placeholder: Option<Unreadable>,
    /// The lines after the last move, up to the last that is not blank.
    pub closing: String,
}

/// Whether a line is a title, and whether it is any kind of heading.
type Emphasis = (bool, bool);

/// How many numbers stand beside a move, and whether it is in prose.
type MoveLook = (usize, bool);

impl<'a> PlainLines<'a> {
    /// Makes the reader for the `list` that begins in the `head`, and has these `pegs`.
    pub fn new(notations: KnownNotations<'a>, list: List, head: &Reading, pegs: PegWords) -> Self {
        let by_line = list.chunk_by(|one, next| one.line == next.line);
        let lines: Vec<&Line> = by_line.map(|moves| head.line_of(&moves[0])).collect();
        Self {
            notations,
            notation: head.notation_of(&list[0]),
            first_line: head.line_of(&list[0]).number,
            first_step: list[0].step,
            wordings: lines.iter().map(|line| wording_of(line, &pegs)).collect(),
            emphasis: emphasis_of(lines[lines.len() - 1]),
            move_looks: list.iter().map(move_look).collect(),
            has_line_of_several: lines.iter().any(|line| line.moves > 1),
            pegs,
            is_all_own: true,
            last_paragraph: None,
            placeholder: None,
            closing: String::new(),
        }
    }

    /// Whether a `line` with this many `moves` is written like a line of the head.
    fn is_like_the_head(&self, line: &Line, moves: usize) -> bool {
        // A first line that is read in pieces has its prompt in only one of them.
        if self.is_all_own || line.number == self.first_line {
            return true;
        }
        let has_usual_number = moves == 1 || self.has_line_of_several;
        let has_usual_wording = self.wordings.contains(&wording_of(line, &self.pegs));
        has_usual_number && has_usual_wording && emphasis_of(line) == self.emphasis
    }

    /// Whether a line's `text`, in which these `moves` were read, may have part of another.
    fn may_have_part_of_a_move(&self, text: &str, moves: &[Written]) -> bool {
        let uses_every_to = moves.first().is_some_and(|written| written.uses_every_to);
        let may_be_wrapped = self.notation.is_worded() && !uses_every_to;
        has_open_bracket(text)
            || may_be_wrapped && may_have_half_a_move(text, &self.notations.given)
    }

    /// Keeps a `line` without a move, since it may be one of the closing lines.
    fn keep(&mut self, line: &Line, last_move_line: u64) -> Result<(), Unreadable> {
        let place = (line.number - last_move_line) as usize;
        let kept = self.closing.lines().count();
        let is_another_piece = place <= kept;
        if is_another_piece || place > MOST_OTHER_LINES {
            return refuse(Cause::OddLine, line);
        }
        let blank_lines = place - kept - 1;
        self.closing += &"\n".repeat(blank_lines);
        self.closing += line.text;
        self.closing += "\n";
        Ok(())
    }
}

impl LineReader for PlainLines<'_> {
    fn read(&mut self, raw: &Line, referee: &mut Referee) -> Result<Vec<Written>, Unreadable> {
        ensure_no_wrapped_line(Passage::of_line(raw))?;
        let text = without_terminal_codes(raw.text);
        let line = Line::new(raw.number, &text);
        // A comment would run on past the cut, and a colour's code would shift it.
        if may_be_cut(raw.text) && without_comment(&text).len() < raw.text.len() {
            return refuse(Cause::SplitMove, raw);
        }
        let own = self.notations.read_own(&text);
        if line.is_blank() {
            return Ok(Vec::new());
        }
        // A list that was resumed repeats its header.
        if is_own_header(&text) {
            referee.coverage.add_other_text();
            return Ok(Vec::new());
        }
        let is_own = own.is_some();
        let found = own.or_else(|| self.notations.read_other(&text));
        if !is_own {
            self.is_all_own = false;
            ensure_no_mark(Passage::of_line(&line), |_| true)?;
            let moves = found.as_ref().map_or(&[][..], |(_, moves)| moves);
            if self.may_have_part_of_a_move(&text, moves) {
                return refuse(Cause::SplitMove, &line);
            }
        }
        let Some((notation, moves)) = found else {
            self.keep(&line, referee.coverage.last)?;
            if has_text(&text) {
                referee.coverage.add_other_text();
            }
            return Ok(Vec::new());
        };
        if !self.closing.is_empty() {
            let between = Passage { text: &self.closing, first_line: referee.coverage.last + 1 };
            let blank_bytes = self.closing.len() - self.closing.trim_start().len();
            return Err(Unreadable::at(Cause::OddLine, between.quote(blank_bytes)));
        }
        if notation != self.notation || !self.is_like_the_head(&line, moves.len()) {
            return refuse(Cause::OtherForm, &line);
        }
        if self.placeholder.is_none() {
            self.placeholder = placeholders::in_line(&line, &moves, referee.disks());
        }
        Ok(moves)
    }

    fn admit(
        &mut self,
        written: &Written,
        line: &Line,
        referee: &Referee,
    ) -> Result<(), Unreadable> {
        let taken = referee.taken();
        let next_step = self.first_step.map(|first| first.saturating_add(taken));
        if let Some(flaw) = written.flaw {
            return refuse(Cause::Flawed(flaw), line);
        }
        if written.step != next_step {
            return refuse(Cause::StepOutOfOrder, line);
        }
        if !self.move_looks.contains(&move_look(written)) {
            return refuse(Cause::OtherForm, line);
        }
        if taken > 0 && line.number > referee.coverage.last + 1 {
            self.last_paragraph = Some((line.quote(0), taken));
        }
        Ok(())
    }
}

fn wording_of(line: &Line, pegs: &PegWords) -> WordSet {
    // The last line of a list often lacks the comma that the others end with.
    let text = line.text.trim_end().trim_end_matches(',');
    word_set(text, pegs)
}

fn emphasis_of(line: &Line) -> Emphasis {
    (line.is_title(), line.is_heading())
}

fn move_look(written: &Written) -> MoveLook {
    (written.numbers.len(), written.is_prose)
}

/// Whether the last bracket in `text` is an opening one, as in `[1, A,`.
fn has_open_bracket(text: &str) -> bool {
    let up_to_last_bracket = text.trim_end_matches(|c| !"()[]{}".contains(c));
    up_to_last_bracket.ends_with(['(', '[', '{'])
}

fn refuse<T>(cause: Cause, line: &Line) -> Result<T, Unreadable> {
    Err(Unreadable::at(cause, line.quote(0)))
}
