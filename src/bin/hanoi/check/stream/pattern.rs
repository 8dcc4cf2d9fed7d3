//! What the head of a long text shows of its list. The later moves are held to that.

use foldhash::HashSet;

use crate::check::doubts::vocabulary::{Vocabulary, peg_words, vocabulary};
use crate::check::lists::{List, gaps_are_usual};
use crate::check::meaning::Meaning;
use crate::check::read::line::{Line, Notation};
use crate::check::read::peg_words::PegWords;
use crate::check::read::reading::Reading;
use crate::puzzle::Task;

pub struct Pattern {
    pub notation: Notation,
    pub first_line: u64,
    pub has_pictures: bool,
    /// The most lines from one move to the next.
    pub longest_gap: u64,
    /// How many numbers a move may have beside it.
    pub widths: HashSet<usize>,
    first_wording: Vocabulary,
    all_wordings: Vocabulary,
    pegs: PegWords,
}

pub enum Likeness {
    /// It is worded as the first line is.
    Same,
    Near,
    HasNewWord,
}

impl Pattern {
    pub fn of(list: List, head: &Reading, meaning: &Meaning, task: &Task) -> Self {
        let pegs = peg_words(meaning, task);
        let lines = list.chunk_by(|one, next| one.line == next.line);
        let wording_of = |moves: List| vocabulary(head.line_of(&moves[0]).text, &pegs);
        let gaps = list.windows(2).map(|pair| (pair[1].line - pair[0].line) as u64);
        Self {
            notation: head.notation_of(&list[0]),
            first_line: head.line_of(&list[0]).number,
            has_pictures: gaps_are_usual(head, list),
            longest_gap: gaps.max().unwrap_or(0),
            widths: list.iter().map(|written| written.numbers.len()).collect(),
            first_wording: wording_of(list),
            all_wordings: lines.flat_map(wording_of).collect(),
            pegs,
        }
    }

    pub fn likeness(&self, line: &Line) -> Likeness {
        let wording = vocabulary(line.text, &self.pegs);
        if wording == self.first_wording && !line.is_title() {
            Likeness::Same
        } else if wording.difference(&self.all_wordings).any(|new| new.is_word()) {
            Likeness::HasNewWord
        } else {
            Likeness::Near
        }
    }
}
