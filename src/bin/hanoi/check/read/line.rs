//! A line of a text, and what was found in it.

use super::chars::{at_most, has_text, is_digit, is_word_char};
use crate::text::quote::excerpt;

/// The text that stands in for a line that was joined to the one before it.
///
/// It keeps the later lines' numbers, but is no line itself, as a blank one would be. No other line
/// has this text, since all line ends are `\n` by then.
pub const JOINED: &str = "\r";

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
    /// The line's text. It is empty if the line is part of another line's move: the rest of that
    /// move, or its announcement.
    pub text: &'t str,
    /// The notation of the line's moves, or `None` if it has none.
    pub notation: Option<Notation>,
    pub moves: usize,
    /// The offset at which the line's last move ends, or 0 if it has none.
    pub moves_end: u32,
    pub has_prose_move: bool,
    /// Whether the line has sentences with moves, and no other "to" or arrow.
    pub uses_every_to: bool,
    pub is_header: bool,
    /// Whether the line is a heading that only announces the next move.
    pub is_announcement: bool,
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
            moves_end: 0,
            has_prose_move: false,
            uses_every_to: false,
            is_header: false,
            is_announcement: false,
            is_paragraph_break: text.trim_start().is_empty(),
        }
    }

    /// Whether the line ends with a colon, as `**Step 1:**` does.
    pub fn is_title(&self) -> bool {
        self.text.trim_end_matches(['*', ' ']).ends_with(':')
    }

    /// Whether the line is a title, starts with `#`, or is all in bold.
    pub fn is_heading(&self) -> bool {
        self.is_title() || self.text.trim_start().starts_with('#') || self.is_bold()
    }

    /// Whether the line is like `2. **Move the largest disk**.`, with no word outside the stars.
    fn is_bold(&self) -> bool {
        let may_lead = |c: char| c.is_whitespace() || is_digit(c) || matches!(c, '.' | '*' | '-');
        let words = self.text.trim_start_matches(may_lead);
        let lead = &self.text[..self.text.len() - words.len()];
        let Some((_, after_star)) = words.split_once('*') else { return false };
        let opens = lead.trim_end_matches(|c| c != '*').ends_with("**");
        opens && after_star.starts_with('*') && !after_star.contains(is_word_char)
    }

    /// What follows the line's last move. That is all of a line without one.
    pub fn after_moves(&self) -> &'t str {
        self.text.get(self.moves_end as usize..).unwrap_or_default()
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
