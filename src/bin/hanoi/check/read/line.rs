//! A line of a text, and what was found in it.

use super::chars::{at_most, has_text};
use crate::text::quote::excerpt;

/// The kind of writing by which a line's moves were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    Labelled,
    Sentence,
    Bare,
    Learned,
}

pub struct Line<'t> {
    /// The line's number in the whole input, from 1.
    pub number: u64,
    /// The line's text. It is empty if the line is the rest of a move that an earlier line began.
    pub text: &'t str,
    /// The notation of the line's moves, or `None` if it has none.
    pub notation: Option<Notation>,
    pub moves: usize,
    pub has_prose_move: bool,
    pub is_header: bool,
    /// Whether the line is blank in the input, and not merely emptied by a move over several lines.
    pub is_paragraph_break: bool,
}

/// A line as a message shows it.
#[derive(Clone, Debug)]
pub struct Quote {
    pub line: u64,
    pub text: String,
}

impl Notation {
    /// Whether the notation's moves are phrases, which a line end may cut in two.
    pub fn is_worded(self) -> bool {
        matches!(self, Self::Sentence | Self::Learned)
    }
}

impl<'t> Line<'t> {
    pub fn new(number: u64, text: &'t str) -> Self {
        Self {
            number,
            text,
            notation: None,
            moves: 0,
            has_prose_move: false,
            is_header: false,
            is_paragraph_break: text.trim_start().is_empty(),
        }
    }

    /// Whether the line ends with a colon, as `**Step 1:**` does.
    pub fn is_title(&self) -> bool {
        self.text.trim_end_matches(['*', ' ']).ends_with(':')
    }

    /// Whether the line has text, but no move.
    pub fn is_unread(&self) -> bool {
        self.moves == 0 && has_text(self.text)
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }

    /// Quotes the line for a message. A long line is cut to what lies around the offset `at`.
    pub fn quote(&self, at: u32) -> Quote {
        let at = at_most(self.text, at as usize).len();
        Quote { line: self.number, text: excerpt(self.text, at) }
    }
}
