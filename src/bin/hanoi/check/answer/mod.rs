//! Step 1: the part of a text that is the answer.

pub mod cleaning;
pub mod marks;

use std::borrow::Cow;

use crate::check::read::bare::without_comment;
use crate::check::read::sentences;
use marks::{Mark, marks_in};

/// A part of the input.
#[derive(Clone, Copy)]
pub struct Passage<'t> {
    pub text: &'t str,
    pub first_line: u64,
}

/// What the writer marked as an answer.
pub struct Block<'t> {
    mark: Mark,
    /// From just after the mark to the end of the text.
    pub onwards: Passage<'t>,
    /// How far off the next `</answer>` is.
    answer_end: Option<usize>,
}

impl<'t> Passage<'t> {
    pub fn whole(text: &'t str) -> Self {
        Self { text, first_line: 1 }
    }

    /// From this offset on.
    pub fn after(self, offset: usize) -> Self {
        let (before, text) = self.text.split_at(offset);
        Self { text, first_line: self.first_line + line_ends_in(before) }
    }

    /// Up to this offset.
    pub fn before(self, offset: usize) -> Self {
        Self { text: &self.text[..offset], ..self }
    }

    pub fn last_line(self) -> u64 {
        self.first_line + line_ends_in(self.text)
    }

    /// The line of the first `...`.
    pub fn ellipsis_line(self) -> Option<u64> {
        ellipsis_in(self.text).map(|offset| self.before(offset).last_line())
    }
}

fn line_ends_in(text: &str) -> u64 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64
}

/// The offset of the first `...` or `…`.
pub fn ellipsis_in(text: &str) -> Option<usize> {
    [text.find("..."), text.find('…')].into_iter().flatten().min()
}

/// What follows the last draft, up to any draft that never ends.
pub fn without_drafts(text: &str) -> Passage<'_> {
    let mut start = 0;
    let mut end = None;
    for (mark, place) in marks_in(text) {
        match mark {
            Mark::DraftEnds => (start, end) = (place.end, None),
            Mark::DraftStarts => end = end.or(Some(place.start)),
            _ => {}
        }
    }
    Passage::whole(text).before(end.unwrap_or(text.len())).after(start)
}

/// In the order in which they open. One may lie inside another.
pub fn blocks(passage: Passage<'_>) -> Vec<Block<'_>> {
    let marks = marks_in(passage.text);
    let mut answer_ends = marks.iter().filter(|(mark, _)| *mark == Mark::AnswerEnds).peekable();
    let mut blocks = Vec::new();
    let mut onwards = passage;
    for (mark, place) in marks.iter().filter(|(mark, _)| mark.starts_block()) {
        let passed = passage.text.len() - onwards.text.len();
        onwards = onwards.after(place.end - passed);
        while answer_ends.next_if(|(_, end)| end.start < place.end).is_some() {}
        let answer_end = answer_ends.peek().map(|(_, end)| end.start - place.end);
        blocks.push(Block { mark: *mark, onwards, answer_end });
    }
    blocks
}

impl<'t> Block<'t> {
    /// One that is never closed runs to the end.
    pub fn body(&self) -> Passage<'t> {
        let text = self.onwards.text;
        let length = match self.mark {
            Mark::BoxStarts => length_to_closing(text, ['{', '}'], 1),
            Mark::ListStarts => length_to_closing(text, ['[', ']'], 0),
            _ => self.answer_end,
        };
        self.onwards.before(length.unwrap_or(text.len()))
    }

    /// The text of its `body` that may hold moves: in a list, comments do not.
    pub fn content(&self, body: Passage<'t>) -> Cow<'t, str> {
        if self.mark != Mark::ListStarts {
            return body.text.into();
        }
        Vec::from_iter(body.text.split('\n').map(without_comment)).join("\n").into()
    }
}

/// `depth` brackets are open where `text` starts. Those in comments do not count.
fn length_to_closing(text: &str, [opening, closing]: [char; 2], mut depth: usize) -> Option<usize> {
    let mut is_comment = false;
    for (offset, c) in text.char_indices() {
        is_comment = c != '\n' && (is_comment || c == '#' || text[offset..].starts_with("//"));
        if !is_comment {
            depth += usize::from(c == opening);
            depth -= usize::from(c == closing);
        }
        if depth == 0 {
            return Some(offset + 1);
        }
    }
    None
}

/// Whether several lines are JSON records, each with a whole answer in it.
pub fn is_results_file(text: &str) -> bool {
    let has_block = |line| marks_in(line).iter().any(|(mark, _)| mark.starts_block());
    let records = text.lines().filter(|line| line.starts_with("{\""));
    records.filter(|line| has_block(line) || sentences::count(line) > 1).nth(1).is_some()
}
