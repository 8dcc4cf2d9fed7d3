//! Finds answer blocks, which are what the writer marked as the answer: `<answer>…</answer>`,
//! `moves = […]` or `\boxed{…}`.

use std::borrow::Cow;

use super::code::{outside_comments, up_to_closing};
use super::marks::{Mark, marks_in};
use super::passage::Passage;
use crate::check::outcome::Unreadable;
use crate::check::read::chars::after_prefix;

/// The most bytes that are read again because blocks overlap, as blocks that are never closed do.
/// The limit keeps the time linear.
const MOST_OVERLAPPING_BYTES: usize = 8 << 20;

pub struct AnswerBlock<'t> {
    pub end: End,
    /// The block's text, from just after its mark. A block that is never closed runs to the end of
    /// the text.
    pub body: Passage<'t>,
    /// The text after the block.
    pub rest: Passage<'t>,
}

/// What closes a block.
#[derive(Clone, Copy)]
pub enum End {
    Tag,
    Brace,
    Bracket,
}

/// Returns the answer blocks of a `passage`, from the one that opens last to the first. One may lie
/// inside another.
pub fn blocks_from_last(
    passage: Passage<'_>,
) -> impl Iterator<Item = Result<AnswerBlock<'_>, Unreadable>> {
    let mut openings = Vec::new();
    let mut onwards = passage;
    for (mark, place) in marks_in(passage.text) {
        let end = match mark {
            Mark::AnswerStarts => End::Tag,
            Mark::BoxStarts => End::Brace,
            Mark::ListStarts => End::Bracket,
            Mark::DraftStarts | Mark::DraftEnds => continue,
        };
        let passed = passage.text.len() - onwards.text.len();
        onwards = onwards.after(place.end - passed);
        openings.push((end, onwards));
    }
    let mut bytes_left = passage.text.len() + MOST_OVERLAPPING_BYTES;
    openings.into_iter().rev().map(move |(end, onwards)| {
        let length = end.find_in(onwards.text).unwrap_or(onwards.text.len());
        bytes_left = bytes_left.checked_sub(length).ok_or(Unreadable::UnclosedBlocks)?;
        Ok(AnswerBlock { end, body: onwards.before(length), rest: onwards.after(length) })
    })
}

impl End {
    /// Returns how much of `text` is in the block, or `None` if the block does not end there.
    pub fn find_in(self, text: &str) -> Option<usize> {
        match self {
            Self::Tag => {
                let mut tags = text.match_indices('<').map(|(at, _)| at);
                tags.find(|&at| after_prefix(&text[at..], "</answer>").is_some())
            }
            Self::Brace => up_to_closing(text.char_indices(), ['{', '}'], 1),
            Self::Bracket => up_to_closing(outside_comments(text), ['[', ']'], 0),
        }
    }

    /// Returns the part of a block's `body` that may hold moves. In `moves = […]`, comments are
    /// left out.
    pub fn content(self, body: &str) -> Cow<'_, str> {
        match self {
            Self::Bracket => outside_comments(body).map(|(_, c)| c).collect(),
            Self::Tag | Self::Brace => body.into(),
        }
    }
}
